//! Format 1, the bound on storage, and moving to another device.

use serde_json::{Value, json};
use shared::mastermind::Mode;
use state::{
    Area, Standing, Storage,
    mastermind::{Archive, Intent, list, migrate},
};

use super::lab::Lab;
use crate::tab::Browser;

fn export(lab: &Lab, tab: usize) -> Value {
    serde_json::to_value(Archive::read(&lab.tabs[tab].storage)).unwrap()
}

fn import(lab: &mut Lab, tab: usize, file: &Value) {
    let archive: Archive = serde_json::from_value(file.clone()).unwrap();
    archive.merge_into(&mut lab.tabs[tab].storage);
    lab.reload(tab);
    lab.settle();
}

/// Games, wins, streak and longest streak.
fn figures(lab: &Lab, tab: usize) -> [u32; 4] {
    let own = &lab.page(tab).statistics;
    [own.games, own.won(), own.streak_on(None), own.longest_streak]
}

fn win_games(lab: &mut Lab, tab: usize, games: usize) {
    for _ in 0..games {
        lab.press(tab, Intent::StartOver);
        lab.win(tab);
    }
}

#[test]
fn format_1_migrates_whole_and_once() {
    let dump =
        include_str!("../../../../../tests/released/af570dd/storage/mastermind-in-play.json");
    let dump: Value = serde_json::from_str(dump).unwrap();
    let mut tab = Browser::default().tab::<state::mastermind::Mastermind>(1);
    // The second time, as if by a tab that had read the same values.
    for _ in 0..2 {
        for (area, name) in [(Area::Browser, "local"), (Area::Tab, "session")] {
            for (key, text) in dump[name].as_object().unwrap() {
                tab.storage.set(area, &key["pegboard.".len()..], text.as_str().map(String::from));
            }
        }
        tab.with(|_, world| migrate(world));
        let listed = list(&tab.storage);
        assert_eq!(listed.iter().filter(|game| game.standing == Standing::YourTurn).count(), 5);
        assert_eq!(Archive::read(&tab.storage).len(), 5 + 7);
    }
    tab.act(Intent::Enter { game: None, mode: None });
    let page = &tab.machine;
    assert_eq!(
        page.address().unwrap().to_string(),
        "/mastermind?game=55cdb27793584cd91269e327e8467a5a"
    );
    assert_eq!((page.statistics.games, page.statistics.longest_streak), (4, 2));
    assert_eq!(page.custom_board().colours(), 5);
}

#[test]
fn storage_stays_bounded_and_the_statistics_exact_on_a_clock_that_runs_backwards() {
    let (mut lab, browser) = Lab::playing(Mode::Classic);
    lab.miss(0);
    let old = lab.game(0).id;
    lab.open(&browser, None);
    lab.settle();
    // Its game is open in the other tab, so this leaves that one in play.
    win_games(&mut lab, 0, 1);
    let first = lab.game(0).id;
    for game in 2..=80 {
        lab.tabs[0].now -= 1000;
        lab.press(0, Intent::StartOver);
        lab.miss(0);
        if game == 41 { lab.give_up(0) } else { lab.win(0) }
    }
    assert_eq!(figures(&lab, 0), [80, 79, 39, 40]);
    assert!(lab.tabs[0].storage.keys().len() < 40);

    lab.press(0, Intent::Enter { game: Some(first), mode: None });
    assert_eq!((lab.page(0).is_won(), figures(&lab, 0)), (true, [80, 79, 39, 40]));
    lab.press(0, Intent::Enter { game: Some(old), mode: None });
    lab.win(0);
    assert_eq!(figures(&lab, 0), [81, 80, 40, 40]);
}

#[test]
fn merging_back_and_forth_counts_nothing_twice_and_sets_no_game_back() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    lab.miss(0);
    let (shared, early) = (lab.game(0).id, export(&lab, 0));
    let phone = lab.open(&Browser::default(), Some(Mode::Super));
    import(&mut lab, phone, &early);
    lab.press(phone, Intent::Choose(Mode::Classic));
    lab.win(phone);
    import(&mut lab, phone, &early);
    assert_eq!((lab.game(phone).id, lab.page(phone).is_won()), (shared, true));
    lab.press(0, Intent::GoOn);

    // Enough for each to fold games that the other has whole.
    for round in 1..=2 {
        for tab in [0, phone] {
            win_games(&mut lab, tab, 35);
        }
        for (from, to) in [(0, phone), (phone, 0), (0, phone), (0, 0)] {
            let file = export(&lab, from);
            import(&mut lab, to, &file);
        }
        for tab in [0, phone] {
            import(&mut lab, tab, &early);
            assert_eq!(figures(&lab, tab)[..2], [1 + 70 * round; 2]);
            assert!(list(&lab.tabs[tab].storage).iter().all(|game| game.standing.is_over()));
            assert!(lab.tabs[tab].storage.keys().len() < 70);
        }
    }
}

#[test]
fn a_file_with_any_number_changed_is_refused_or_harmless() {
    let (mut lab, _) = Lab::playing(Mode::Classic);
    win_games(&mut lab, 0, 31);
    lab.press(0, Intent::Choose(Mode::Daily));
    lab.miss(0);
    let mut file = export(&lab, 0);
    file["games"].as_array_mut().unwrap().truncate(2);
    let mut refused = 0;
    for path in numbers(&file, "") {
        for extreme in [json!(0), json!(255), json!(u32::MAX), json!(i64::MAX), json!(i64::MIN)] {
            let mut file = file.clone();
            *file.pointer_mut(&path).unwrap() = extreme;
            if serde_json::from_value::<Archive>(file.clone()).is_err() {
                refused += 1;
                continue;
            }
            let (mut lab, _) = Lab::playing(Mode::Classic);
            import(&mut lab, 0, &file);
            lab.win(0);
            assert!(list(&lab.tabs[0].storage).len() <= Archive::read(&lab.tabs[0].storage).len());
            lab.press(0, Intent::Choose(Mode::Daily));
            lab.win(0);
        }
    }
    assert!(refused > 0);
}

/// The JSON pointer of each number.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, value| numbers(value, &format!("{path}/{key}"));
    match value {
        Value::Number(_) => vec![path.into()],
        Value::Array(all) => all.iter().enumerate().flat_map(|(n, one)| within(&n, one)).collect(),
        Value::Object(all) => all.iter().flat_map(|(key, one)| within(key, one)).collect(),
        _ => Vec::new(),
    }
}
