//! The game in sentences, for the status and for screen readers.

use shared::mastermind::{COLOUR_NAMES, Code, Feedback, Mode, Row, message::Day};
use state::mastermind::{Game, Mastermind as State, Stage, guesses};

/// What the stylesheet draws on each colour.
const SYMBOLS: [&str; 8] =
    ["circle", "triangle", "square", "diamond", "star", "cross", "bar", "heart"];

pub(super) fn colour(peg: u8) -> &'static str {
    COLOUR_NAMES.get(usize::from(peg).wrapping_sub(1)).unwrap_or(&"")
}

/// Such as "1, red circle".
pub(super) fn palette_entry(peg: u8) -> String {
    let symbol = SYMBOLS.get(usize::from(peg).wrapping_sub(1)).unwrap_or(&"");
    format!("{peg}, {} {symbol}", colour(peg))
}

pub(super) fn code(code: Code) -> String {
    code.pegs().iter().map(|&peg| colour(peg)).collect::<Vec<_>>().join(", ")
}

pub(super) fn row(number: usize, row: Row) -> String {
    let Feedback { black, white } = row.feedback();
    format!("Row {number}: {}; {black} black, {white} white.", code(row.guess()))
}

/// Such as "42.5 s", "3:07" or "24 h 0 min".
pub(super) fn duration(millis: u32) -> String {
    match millis / 1000 {
        seconds @ ..60 => format!("{seconds}.{} s", millis % 1000 / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => hours(seconds / 60),
    }
}

/// Such as "2026-12-24".
pub(super) fn date(day: Day) -> String {
    let time = String::from(js_sys::Date::new(&(day.start() as f64).into()).to_iso_string());
    time.get(..10).unwrap_or_default().into()
}

pub(super) fn hours(minutes: u32) -> String {
    format!("{} h {} min", minutes / 60, minutes % 60)
}

pub(super) fn headline(state: &State) -> String {
    let (rows, tries) = (state.rows().len(), state.board().tries().into());
    match (state.ending(), state.stage()) {
        _ if state.is_won() => format!("You won in {}", guesses(rows)),
        _ if state.game().is_some_and(Game::was_given_up) => "You lost: you gave up".into(),
        (Some(_), _) => "You lost".into(),
        (_, Stage::Seated) => format!("Guess {} of {tries}", (rows + 1).min(tries)),
        (_, Stage::Waiting(place)) => format!("Waiting: you are number {place} in line"),
        (_, Stage::Offline) => "Reconnecting…".into(),
        (_, Stage::Replaced | Stage::Unseated | Stage::Refused) => "Paused".into(),
        (_, Stage::Asking) => "Setting up the board…".into(),
    }
}

/// The line under the headline.
pub(super) fn detail(state: &State) -> String {
    let board = state.board();
    match (state.new_record(), state.stage(), state.record()) {
        (Some(Some(old)), ..) => {
            format!("A new record! The old record was {}.", guesses(old.into()))
        }
        (Some(None), ..) => "A new record! Nobody had won here before.".into(),
        _ if state.is_best_of_week() => "That is the best win of the week!".into(),
        (_, Stage::Waiting(_), _) if state.awaits_feedback() => {
            "Your guess goes in as soon as you have a seat.".into()
        }
        (_, Stage::Waiting(_), _) => "Every seat is taken. Your game starts by itself.".into(),
        (_, Stage::Offline, _) => "The relay cannot be reached. No guess is lost.".into(),
        (.., Some(record)) => format!("The record is {}.", guesses(record.into())),
        (_, stage, None) if stage != Stage::Seated => String::new(),
        _ => match state.mode() {
            Mode::Daily if state.is_past_daily() => "The puzzle of an earlier day.".into(),
            Mode::Archive => format!(
                "The puzzle of {}.",
                state.game().and_then(|game| game.day).map(date).unwrap_or_default()
            ),
            Mode::Daily => "Today, everybody has the same secret.".into(),
            Mode::Practice => "With hints, and for no record.".into(),
            Mode::Custom => format!(
                "{} colours, {}.",
                board.colours(),
                if board.repeats() { "with repeats" } else { "no repeats" }
            ),
            _ => "No record yet: the first win sets it.".into(),
        },
    }
}

/// What a screen reader hears of the latest row.
pub(super) fn news(state: &State) -> String {
    latest(state.rows(), state.ending().map(|ending| ending.secret))
}

pub(super) fn latest(rows: &[Row], secret: Option<Code>) -> String {
    let last = rows.last().map(|&last| row(rows.len(), last)).unwrap_or_default();
    match secret.filter(|_| !rows.iter().any(|row| row.wins())) {
        Some(secret) => format!("{last} The secret was {}.", code(secret)),
        None => last,
    }
}
