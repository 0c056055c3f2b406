//! Solo games, and the statistics that are added up from a player's records.

use proptest::prelude::*;
use rand::seq::SliceRandom;
use shared::{
    Token,
    mastermind::{Board, Mode, Solo, SoloRules, message::Day},
    player::{Record, SavedGame, Statistics},
    room::Action,
};

use crate::{rng, seeded};

const SECRET: [u8; 4] = [1, 2, 3, 4];

fn id(n: usize) -> Token {
    format!("{n:032x}").parse().unwrap()
}

/// It takes a second, and ends `at`.
fn played(mode: Mode, day: Option<Day>, wins: bool, at: i64) -> Solo {
    let secret = Board::CLASSIC.code(&SECRET).ok();
    let mut solo =
        Solo::new(&SoloRules { hard: false, mode: Some(mode), day, secret, board: None }).unwrap();
    solo.act(&Action::Guess(vec![1, 1, 2, 2]), at - 1000).unwrap();
    solo.act(&if wins { Action::Guess(SECRET.into()) } else { Action::Resign }, at).unwrap();
    solo
}

fn daily(n: usize, day: u32, wins: bool, at: i64) -> Record {
    played(Mode::Daily, Some(Day(day)), wins, at).record(id(n), at).unwrap()
}

#[test]
fn time_runs_from_the_first_guess() {
    assert_eq!(played(Mode::Classic, None, true, 77 * 3_600_000).millis(), 1000);
}

#[test]
fn an_onlooker_sees_no_pegs_of_a_daily_until_its_day_is_over() {
    let solo = played(Mode::Daily, Some(Day(9)), true, 0);
    let (today, later) = (solo.view(false, Day(9)), solo.view(false, Day(10)));
    assert_eq!((today.rows.len(), today.secret, today.guesses), (0, None, 2));
    assert_eq!(later, solo.view(true, Day(9)));
}

#[test]
fn only_the_first_daily_of_a_day_counts_and_a_missed_day_ends_the_streak() {
    let records = vec![
        daily(0, 5, true, 10),
        daily(1, 6, false, 30),
        daily(2, 6, true, 20),
        daily(3, 8, true, 40),
    ];
    let tally = Statistics::of(records).of_mode(Mode::Daily).cloned().unwrap();
    assert_eq!((tally.games, tally.wins, tally.streak, tally.longest_streak), (3, 3, 1, 2));
    assert_eq!((tally.streak_on(Some(Day(9))), tally.streak_on(Some(Day(10)))), (1, 0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn statistics_are_those_of_counting_in_whatever_order_the_records_come(wins: Vec<bool>, seed: u64) {
        let record = |(n, &wins): (usize, &bool)| played(Mode::Classic, None, wins, n as i64).record(id(n), n as i64).unwrap();
        let mut records: Vec<Record> = wins.iter().enumerate().map(record).collect();
        records.shuffle(&mut rng(seed));
        let tally = Statistics::of(records).of_mode(Mode::Classic).cloned().unwrap_or_default();
        let runs: Vec<u32> = wins.split(|won| !won).map(|run| run.len() as u32).collect();
        prop_assert_eq!((tally.games, tally.wins), (wins.len() as u32, runs.iter().sum()));
        prop_assert_eq!((Some(&tally.streak), Some(&tally.longest_streak)), (runs.last(), runs.iter().max()));
    }

    #[test]
    fn a_saved_game_replays_to_the_same_record(wins: bool, day in 1..30_000u32, at: i32) {
        let (solo, at) = (played(Mode::Daily, Some(Day(day)), wins, at.into()), i64::from(at));
        let saved = SavedGame::of_solo(id(1), &solo, at).unwrap();
        prop_assert!(saved.is_finished_alone());
        prop_assert_eq!(saved.replay().unwrap().record_for(0, id(1), at), solo.record(id(1), at));
    }
}
