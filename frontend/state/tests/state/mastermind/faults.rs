//! Ways in which a game, a row or a result could go astray, one at a time.

use shared::mastermind::{Board, Mode};
use state::{
    Effect,
    mastermind::{Edit, Intent, Results, Stage},
};

use super::lab::Lab;
use crate::tab::Browser;

#[test]
fn a_double_tap_starts_one_game() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    let taps = [Intent::StartOver, Intent::Choose(Mode::Super), Intent::Choose(Mode::Daily)];
    for (intent, games) in taps.into_iter().zip(2..) {
        lab.act(0, intent);
        lab.reply(0);
        lab.upstream(0);
        lab.press(0, intent);
        let id = lab.game(0).id;
        lab.reload(0);
        lab.settle();
        assert_eq!((lab.relay.games.len(), lab.game(0).id), (games, id));
    }
}

#[test]
fn two_waiting_tabs_share_one_daily() {
    let (mut lab, browser) = (Lab::new(1), Browser::default());
    lab.relay.is_full = true;
    lab.open(&browser, Some(Mode::Daily));
    lab.open(&browser, Some(Mode::Daily));
    lab.settle();
    lab.make_room();
    lab.settle();
    assert_eq!((lab.relay.games.len(), lab.game(0).id), (1, lab.game(1).id));
}

#[test]
fn a_late_ending_stays_off_another_board() {
    let (mut lab, _) = Lab::playing(Mode::Daily);
    lab.win(0);
    lab.press(0, Intent::Choose(Mode::Super));
    for mode in [Mode::Super, Mode::Daily, Mode::Super] {
        lab.act(0, Intent::Choose(mode));
        while lab.reply(0) {}
    }
    lab.settle();
    let page = lab.page(0);
    assert_eq!((page.ending(), page.statistics.games, page.stage()), (None, 0, Stage::Seated));
}

#[test]
fn one_socket_serves_every_mode() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    Mode::ALL.iter().for_each(|&mode| lab.tabs[0].act(Intent::Choose(mode)));
    let reconnects = |effect: &Effect| matches!(effect, Effect::Open(..) | Effect::Close(_));
    assert!(!lab.tabs[0].effects.iter().any(reconnects));
}

#[test]
fn a_win_in_another_tab_counts_once() {
    let (mut lab, browser) = Lab::playing(Mode::Classic);
    lab.miss(0);
    lab.open(&browser, None);
    lab.settle();
    lab.win(1);
    lab.press(1, Intent::StartOver);
    lab.win(1);
    lab.press(0, Intent::GoOn);
    assert_eq!((lab.page(0).is_won(), lab.page(0).statistics.games), (true, 2));
}

#[test]
fn a_guess_made_in_line_or_offline_is_played() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    lab.miss(0);
    lab.relay.is_full = true;
    lab.reload(0);
    lab.settle();
    lab.miss(0);
    assert_eq!(lab.page(0).stage(), Stage::Waiting(1));
    lab.make_room();
    lab.settle();
    assert_eq!(lab.page(0).rows().len(), 2);

    lab.cut(0);
    lab.submit(0, lab.wrong(0));
    lab.press(0, Intent::Choose(Mode::Super));
    lab.press(0, Intent::Choose(Mode::Classic));
    assert_eq!(lab.page(0).rows().len(), 3);
}

#[test]
fn the_row_and_its_holds_outlast_a_reload_and_another_mode() {
    let (mut lab, browser) = Lab::playing(Mode::Classic);
    lab.act(0, Intent::Edit(Edit::Place { hole: Some(1), peg: 3 }));
    lab.act(0, Intent::Edit(Edit::Hold(None)));
    let (game, writes) = (lab.game(0), browser.writes());
    assert!(game.draft.is_held(1));
    lab.reload(0);
    lab.settle();
    assert_eq!(browser.writes(), writes, "nothing has changed");
    lab.press(0, Intent::Choose(Mode::Super));
    lab.press(0, Intent::Choose(Mode::Classic));
    assert_eq!(lab.game(0), game);
}

#[test]
fn the_devices_date_gives_no_second_daily() {
    let (mut lab, _) = Lab::playing(Mode::Daily);
    lab.win(0);
    for now in [i64::MAX, 0, -1] {
        lab.tabs[0].now = now;
        lab.press(0, Intent::Leave);
        lab.press(0, Intent::Enter { game: None, mode: Some(Mode::Daily) });
        lab.press(0, Intent::StartOver);
        assert_eq!((lab.relay.games.len(), lab.page(0).is_won()), (1, true));
    }
}

#[test]
fn an_unfinished_daily_outlasts_midnight() {
    let (mut lab, browser) = Lab::playing(Mode::Daily);
    lab.miss(0);
    lab.next_day();
    let tab = lab.open(&browser, Some(Mode::Daily));
    lab.settle();
    assert_eq!((lab.page(tab).rows().len(), lab.page(tab).is_past_daily()), (1, true));
    lab.win(tab);
    lab.press(tab, Intent::StartOver);
    assert!(!lab.page(tab).is_past_daily());
    lab.win(tab);
    let page = lab.page(tab);
    assert_eq!(page.statistics.streak_on(page.scores.today()), 2);
}

#[test]
fn an_open_page_follows_the_relays_clock_and_counts() {
    let (mut lab, _) = Lab::playing(Mode::Daily);
    lab.win(0);
    let day = lab.game(0).day.unwrap();
    assert_eq!(lab.page(0).scores.minutes_left_of(day), Some(23 * 60));
    let other = lab.open(&Browser::default(), Some(Mode::Daily));
    lab.settle();
    lab.win(other);
    lab.next_day();
    lab.fire_timers(0);
    lab.settle();
    let page = lab.page(0);
    assert_eq!((page.is_past_daily(), page.scores.minutes_left_of(day)), (true, None));
    assert!(matches!(&page.scores.results, Some(Results::Daily(results)) if results.lost == 2));
}

#[test]
fn giving_up_asks_first_shows_the_secret_and_counts_once() {
    let (mut lab, _) = Lab::playing(Mode::Custom);
    lab.miss(0);
    lab.press(0, Intent::StartOver);
    assert!(lab.page(0).is_confirming());
    lab.press(0, Intent::Confirm(false));
    lab.press(0, Intent::Confirm(true));
    assert_eq!((lab.page(0).rows().len(), lab.page(0).ending()), (1, None));

    lab.act(0, Intent::PlayBoard(Board::SUPER));
    lab.act(0, Intent::Confirm(true));
    for _ in 0..2 {
        lab.reload(0);
        lab.settle();
        assert_eq!(lab.page(0).ending().unwrap().secret, lab.secret(0));
        assert_eq!((lab.page(0).statistics.games, lab.page(0).statistics.won()), (1, 0));
    }
    lab.press(0, Intent::StartOver);
    assert_eq!(lab.page(0).board(), Board::SUPER);
}

#[test]
fn a_record_is_announced_only_while_it_stands() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    lab.miss(0);
    lab.win(0);
    assert!(lab.page(0).play.as_ref().unwrap().place.is_some());
    for (record, announced) in [(2, Some(None)), (1, None)] {
        lab.relay.record = Some(record);
        lab.reload(0);
        lab.settle();
        assert_eq!(lab.page(0).new_record(), announced);
        assert_eq!(lab.page(0).play.as_ref().unwrap().place, None);
    }
}

#[test]
fn a_relay_that_lost_rows_or_games_can_be_played_on() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    let id = lab.game(0).id;
    let backup = lab.relay.games[&id].game.clone();
    lab.miss(0);
    lab.relay.games.get_mut(&id).unwrap().game = backup;
    lab.miss(0);
    lab.press(0, Intent::Guess);
    assert_eq!(lab.page(0).rows(), lab.relay.games[&id].game.rows());
    assert_eq!(lab.page(0).rows().len(), 1);

    lab.relay.games.clear();
    lab.reload(0);
    lab.settle();
    assert!(lab.page(0).problem().unwrap().contains("no longer has"));
    lab.win(0);
    assert_eq!(lab.page(0).statistics.games, 1);
}
