//! Single ways of losing a game, each of which the page has to survive.

use shared::{
    RoomRoute, Route,
    battleship::{Cell, Fleet},
};
use state::{
    Effect, News, Standing,
    battleship::{Intent, Screen},
    home::{self, Home},
};

use super::{network::Network, relay::PATIENCE};
use crate::tab::{Browser, Tab};

const ADA: usize = 0;
const BOB: usize = 1;
/// Ada's second tab.
const SPARE: usize = 2;

fn cell(index: usize) -> Cell {
    Cell::all().nth(index).unwrap()
}

fn press(net: &mut Network, tab: usize, intent: Intent) {
    net.act(tab, intent);
    net.flush();
}

fn invited() -> (Network, Browser, String) {
    let ada = Browser::default();
    let mut net = Network::new(1, &[&ada, &Browser::default(), &ada]);
    net.tabs[BOB].name = "Bob".parse().unwrap();
    press(&mut net, ADA, Intent::Invite);
    let link = net.address(ADA).unwrap();
    net.open(BOB, Some(&link));
    net.flush();
    (net, ada, link)
}

fn playing() -> (Network, Browser, String) {
    let (mut net, ada, link) = invited();
    press(&mut net, BOB, Intent::Ready);
    (net, ada, link)
}

fn offers(net: &Network, tab: usize) -> Vec<&str> {
    let page = net.page(tab);
    let prompted = page.alert.iter().flat_map(|alert| &alert.offers);
    page.offers.iter().chain(prompted).map(|offer| offer.label.as_str()).collect()
}

fn export(home: &mut Tab<Home>) -> String {
    home.act(home::Intent::Export);
    let Some(Effect::Download(_, file)) = home.effects.pop_back() else { panic!() };
    file
}

#[test]
fn a_tab_writes_nothing_while_its_game_stands_still() {
    let (mut net, ada, link) = playing();
    let writes = ada.writes();
    let (&socket, _) = net.sockets.iter().find(|(_, socket)| socket.tab == ADA).unwrap();
    net.tell(ADA, socket, News::Message(r#"{"type":"pong"}"#.into()));
    net.cut(socket);
    net.reload(SPARE, Some(&link));
    net.settle();
    net.home(&ada);
    assert_eq!(ada.writes(), writes);
}

#[test]
fn in_a_shared_browser_a_new_tab_gets_the_hosts_seat_and_each_old_one_its_own() {
    let (mut net, _, link) = invited();
    net.reload(SPARE, Some(&link));
    net.flush();
    assert!(net.page(SPARE).notes[0].contains("your own invitation"));
    press(&mut net, SPARE, Intent::OtherSeat);
    press(&mut net, SPARE, Intent::Ready);
    for (tab, standing) in [(ADA, Standing::Waiting), (SPARE, Standing::YourTurn)] {
        net.reload(tab, None);
        net.flush();
        assert_eq!(net.battle(tab).standing, Some(standing));
    }
}

#[test]
fn ships_placed_for_an_invitation_or_a_rematch_outlast_a_reload() {
    let ((mut net, _, link), fleet) = (invited(), Fleet::all().nth(999).unwrap().ships());
    for _ in ["the invitation", "the rematch"] {
        net.act(BOB, Intent::SetFleet(fleet.into()));
        net.reload(BOB, Some(&link));
        net.flush();
        assert_eq!(net.page(BOB).fleet().unwrap().ships, fleet);
        [Intent::Ready, Intent::Resign, Intent::Again]
            .into_iter()
            .for_each(|i| press(&mut net, BOB, i));
        assert_ne!(net.page(BOB).fleet().map(|own| &own.ships[..]), Some(&fleet[..]));
    }
}

#[test]
fn a_new_invitation_has_a_new_fleet_but_a_cancelled_one_gives_its_fleet_back() {
    let mut net = Network::new(1, &[&Browser::default()]);
    let fleet = net.page(ADA).fleet().cloned();
    [Intent::Invite, Intent::Leave].into_iter().for_each(|intent| press(&mut net, ADA, intent));
    assert_eq!(net.page(ADA).screen, Screen::Setup(fleet.clone().unwrap()));
    [Intent::Invite, Intent::NewGame].into_iter().for_each(|intent| press(&mut net, ADA, intent));
    assert_ne!(net.page(ADA).fleet().cloned(), fleet);
}

#[test]
fn a_friend_who_stays_away_can_be_left_and_both_are_told_the_truth() {
    let (mut net, ada, _) = playing();
    assert!(net.page(ADA).alert.as_ref().unwrap().text.contains("within 2 minutes"));
    press(&mut net, ADA, Intent::Leave);
    assert!(!net.battle(ADA).is_over);
    net.relay.now += i64::from(PATIENCE);
    net.settle();
    assert!(offers(&net, ADA).contains(&"Leave without a loss"));
    press(&mut net, ADA, Intent::Leave);
    assert_eq!(net.battle(ADA).headline, "You left: Bob stayed away");
    assert_eq!(net.battle(BOB).headline, "Ada left: you stayed away");
    assert!(net.page(BOB).notes.contains(&"Ada has left.".into()));
    assert_eq!(net.home(&ada).machine.statistics, []);
}

#[test]
fn a_resignation_made_offline_outlasts_a_reload_and_leaves_a_way_out() {
    let (mut net, _, link) = playing();
    net.cut_all(ADA);
    net.act(ADA, Intent::Resign);
    assert_eq!(offers(&net, ADA), ["New game"]);
    net.reload(ADA, Some(&link));
    net.flush();
    assert_eq!(net.battle(BOB).headline, "You won: Ada resigned");
}

#[test]
fn a_program_can_be_resigned_to_offline_and_a_paused_tab_offers_only_the_way_back() {
    let mut net = Network::new(1, &[&Browser::default()]);
    [Intent::SetAddress("4100".into()), Intent::Connect]
        .into_iter()
        .for_each(|i| press(&mut net, ADA, i));
    net.cut_all(ADA);
    net.act(ADA, Intent::Resign);
    assert!(net.battle(ADA).is_over && net.sockets.is_empty());
    [Intent::Again, Intent::Resign].into_iter().for_each(|intent| press(&mut net, ADA, intent));
    let socket = *net.sockets.keys().next().unwrap();
    net.tell(ADA, socket, News::Message(r#"{"type":"replaced"}"#.into()));
    assert_eq!(offers(&net, ADA), ["New game", "Play here"]);
}

#[test]
fn a_link_to_a_peer_or_a_friend_in_a_new_tab_erases_nothing() {
    let (mut net, ada, link) = playing();
    net.act(SPARE, Intent::QuickGame);
    net.act(SPARE, Intent::Shoot(vec![cell(0)]));
    net.act(SPARE, Intent::Visit(Route::Peer("lab:4100".into())));
    net.act(SPARE, Intent::Visit(Route::room("f".repeat(32))));
    net.flush();
    assert!(net.page(SPARE).alert.as_ref().unwrap().text.contains("no such game"));
    press(&mut net, BOB, Intent::Shoot(vec![cell(0)]));
    let games = net.home(&ada).machine.games;
    assert_eq!(
        (games.len(), &games[0].href.to_string(), games[0].standing),
        (2, &link, Standing::YourTurn)
    );
}

#[test]
fn importing_adds_games_once_and_never_sets_one_back() {
    let ((mut net, ada, _), other) = (playing(), Browser::default());
    let early = export(&mut net.home(&ada));
    press(&mut net, BOB, Intent::Resign);
    [Intent::QuickGame, Intent::Resign].into_iter().for_each(|intent| net.act(SPARE, intent));
    let mut here = net.home(&ada);
    let (late, mut there) = (export(&mut here), other.tab::<Home>(0));
    for (file, news) in [(&late, "2 games, 2"), (&late, "2 games, 0"), (&early, "1 game, 0")] {
        there.act(home::Intent::Import(Ok(file.clone())));
        assert_eq!(there.machine.imported, Some(Ok(format!("Imported {news} of them new here."))));
        assert_eq!(there.machine.statistics, here.machine.statistics);
        assert_eq!(there.machine.results, here.machine.results);
    }
}

#[test]
fn a_wrong_file_gets_a_clear_message_and_changes_nothing() {
    let (mut net, ada, _) = playing();
    net.act(SPARE, Intent::QuickGame);
    let (file, other) = (export(&mut net.home(&ada)), Browser::default());
    for (text, cause) in [
        (String::new(), "not a file of Pegboard's"),
        (r#"{"format":"else","version":1}"#.into(), "not a file of Pegboard's"),
        (file[..file.len() / 2].into(), "cut short"),
        (file.replace(r#""shots":[]"#, r#""shots":[0,0,0]"#), "damaged"),
        (file.replace("pegboard-games-1", "pegboard-games-2"), "later release"),
    ] {
        let mut home = other.tab::<Home>(0);
        home.act(home::Intent::Import(Ok(text)));
        assert!(home.machine.imported.unwrap().unwrap_err().contains(cause), "{cause}");
        assert_eq!(other.writes(), 0);
    }
}

#[test]
fn a_private_link_that_was_cut_short_says_so() {
    let (mut net, _, link) = playing();
    net.tabs[SPARE] = Browser::default().tab(9);
    let (room, key) = (link, Some("5cd368".into()));
    press(&mut net, SPARE, Intent::Visit(Route::Room(RoomRoute { key, ..RoomRoute::new(room) })));
    assert!(net.page(SPARE).alert.as_ref().unwrap().text.contains("cut short"));
}

#[test]
fn a_match_keeps_its_result_and_an_address_once_the_rematch_is_on() {
    let (mut net, ada, link) = playing();
    press(&mut net, BOB, Intent::Resign);
    [ADA, BOB].into_iter().for_each(|tab| press(&mut net, tab, Intent::Again));
    let results = net.home(&ada).machine.results;
    assert_eq!(
        (&results[0].href.to_string(), results[0].standing),
        (&format!("{link}?round=0"), Standing::Won)
    );
    net.reload(ADA, Some(&results[0].href.to_string()));
    net.settle();
    assert_eq!(net.battle(ADA).headline, "You won: Bob resigned");
    net.act(ADA, Intent::ShowRound(1));
    net.settle();
    assert!(net.page(ADA).fleet().is_some());
}
