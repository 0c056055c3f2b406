//! The settings for a program, and its log.

use shared::battleship::{
    Cell,
    tcp::{Base, Fix, Settings},
};
use state::battleship::{Habits, Intent, Preferences};

use super::network::Network;
use crate::tab::Browser;

fn setup() -> Network {
    Network::new(1, &[&Browser::default()])
}

fn press<const N: usize>(net: &mut Network, intents: [Intent; N]) {
    for intent in intents {
        net.act(0, intent);
        net.flush();
    }
}

fn types(net: &mut Network, address: &str) {
    (0..=address.len()).for_each(|end| net.act(0, Intent::SetAddress(address[..end].into())));
}

fn preferences(net: &Network) -> &Preferences {
    net.tabs[0].machine.preferences()
}

fn played_with(net: &Network) -> Habits {
    net.tabs[0].machine.wire().unwrap().habits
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
    press(&mut net, [Intent::SetHabits(from_one())]);
    types(&mut net, "lab");
    press(&mut net, [Intent::Connect]);
    net.reload(0, None);
    types(&mut net, "lab:4100");
    press(&mut net, [Intent::Connect]);
    assert_eq!(played_with(&net), from_one());
    press(&mut net, [Intent::NewGame]);
    for (address, habits) in [("old:4100", Habits::default()), ("LAB 4100", from_one())] {
        types(&mut net, address);
        assert_eq!(preferences(&net).habits(), habits);
    }
    press(&mut net, [Intent::SetHabits(Habits::default())]);
    types(&mut net, "lab:4100");
    assert_eq!(preferences(&net).habits(), Habits::default());
}

#[test]
fn host_keeps_settings_of_its_own_whatever_address_is_typed() {
    let (mut net, host) = (setup(), || Intent::Host(String::new()));
    types(&mut net, "lab:4100");
    press(&mut net, [Intent::SetHabits(from_one()), Intent::Connect, Intent::NewGame, host()]);
    assert_eq!(played_with(&net), Habits::default());
    press(&mut net, [Intent::NewGame, Intent::SetHabits(row_first())]);
    for _ in 0..2 {
        press(&mut net, [host()]);
        assert_eq!(played_with(&net), row_first());
        press(&mut net, [Intent::NewGame]);
        assert_eq!(preferences(&net).habits(), from_one());
    }
}

#[test]
fn a_link_to_another_peer_brings_up_its_settings() {
    let (mut net, link) = (setup(), || Intent::Visit(shared::Route::Peer("lab:4100".into())));
    press(&mut net, [Intent::SetHabits(from_one()), link()]);
    assert_eq!(preferences(&net).habits(), Habits::default());
    press(&mut net, [Intent::SetHabits(row_first()), link()]);
    assert_eq!(preferences(&net).habits(), row_first());
}

#[test]
fn row_first_moves_no_ship_and_the_saved_log_says_what_the_page_does() {
    let mut net = setup();
    let fleet = net.page(0).fleet().cloned().unwrap();
    press(&mut net, [Intent::SetHabits(row_first()), Intent::SetAddress("4100".into())]);
    assert_eq!(net.page(0).fleet(), Some(&fleet));
    press(&mut net, [Intent::Connect, Intent::Resign, Intent::Again]);
    assert_eq!(net.battle(0).grids[0].ships, fleet.ships);
    press(&mut net, [Intent::Shoot(vec![Cell::new(3, 7).unwrap()])]);
    let wire = net.tabs[0].machine.wire().unwrap();
    assert_eq!(wire.meaning(&wire.log.entries()[2]), "shot at D8 (7,3)");
    for (entry, line) in wire.log.entries().iter().zip(wire.text().lines()) {
        assert!(line.ends_with(&wire.meaning(entry)), "{line}");
    }
}
