//! The settings for a program, and its log.

use client::battleship::{Habits, Intent, Preferences};
use shared::battleship::{
    Cell,
    tcp::{Base, Fix, Settings},
};

use crate::network::Network;

fn setup() -> Network {
    Network::new(1, &[0], "/battleship")
}

fn types(net: &mut Network, address: &str) {
    net.press(0, (0..=address.len()).map(|end| Intent::SetAddress(address[..end].into())));
}

fn preferences(net: &Network) -> &Preferences {
    net.app(0).battleship.preferences()
}

fn played_with(net: &Network) -> Habits {
    net.app(0).battleship.wire().unwrap().habits
}

fn from_one() -> Habits {
    Habits { settings: Settings::default().with(Fix::Base(Base::One)), row_first: false }
}

fn row_first() -> Habits {
    Habits { row_first: true, ..Habits::default() }
}

#[test]
fn settings_outlast_typing_and_a_wrong_address_and_go_to_the_one_that_is_played() {
    let mut net = setup();
    types(&mut net, "old:4100");
    net.press(0, [Intent::SetHabits(from_one())]);
    types(&mut net, "lab");
    net.press(0, [Intent::Connect]);
    net.load(0, "/battleship?new");
    types(&mut net, "lab:4100");
    net.press(0, [Intent::Connect]);
    assert_eq!(played_with(&net), from_one());
    net.press(0, [Intent::NewGame]);
    for (address, habits) in [("old:4100", Habits::default()), ("LAB 4100", from_one())] {
        types(&mut net, address);
        assert_eq!(preferences(&net).habits(), habits);
    }
    net.press(0, [Intent::SetHabits(Habits::default())]);
    types(&mut net, "lab:4100");
    assert_eq!(preferences(&net).habits(), Habits::default());
}

#[test]
fn host_keeps_settings_of_its_own_whatever_address_is_typed() {
    let (mut net, host) =
        (setup(), || Intent::EndProgramGameAnd(Intent::Host(String::new()).into()));
    types(&mut net, "lab:4100");
    net.press(0, [Intent::SetHabits(from_one()), Intent::Connect, Intent::NewGame, host()]);
    assert_eq!(played_with(&net), Habits::default());
    net.press(0, [Intent::NewGame, Intent::SetHabits(row_first())]);
    for _ in 0..2 {
        net.press(0, [host()]);
        assert_eq!(played_with(&net), row_first());
        net.press(0, [Intent::NewGame]);
        assert_eq!(preferences(&net).habits(), from_one());
    }
}

#[test]
fn a_link_to_another_peer_brings_up_its_settings() {
    let mut net = setup();
    for (habits, kept) in [(from_one(), Habits::default()), (row_first(), row_first())] {
        net.press(0, [Intent::SetHabits(habits)]);
        net.load(0, "/battleship?peer=lab:4100");
        assert_eq!(preferences(&net).habits(), kept);
    }
}

#[test]
fn row_first_moves_no_ship_and_the_saved_log_says_what_the_page_does() {
    let mut net = setup();
    let fleet = net.page(0).fleet().cloned().unwrap();
    net.press(0, [Intent::SetHabits(row_first()), Intent::SetAddress("4100".into())]);
    assert_eq!(net.page(0).fleet(), Some(&fleet));
    net.press(0, [Intent::Connect, Intent::Resign, Intent::Again]);
    assert_eq!(net.battle(0).fleets[0], fleet.ships);
    net.press(0, [Intent::Shoot(vec![Cell::new(3, 7).unwrap()])]);
    let wire = net.app(0).battleship.wire().unwrap();
    assert_eq!(wire.meaning(&wire.log.entries()[2]), "shot at D8 (7,3)");
    for (entry, line) in wire.log.entries().iter().zip(wire.text().lines()) {
        assert!(line.ends_with(&wire.meaning(entry)), "{line}");
    }
}
