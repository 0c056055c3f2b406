//! The game in sentences, for the status and for screen readers.

use shared::mastermind::{Code, Feedback, Mode, Row};

use super::state::{Stage, State};
use crate::ui::plural;

/// Each colour, with the symbol that the stylesheet draws on it.
const COLOURS: [(&str, &str); 8] = [
    ("red", "circle"),
    ("yellow", "triangle"),
    ("blue", "square"),
    ("green", "diamond"),
    ("purple", "star"),
    ("orange", "cross"),
    ("cyan", "bar"),
    ("pink", "heart"),
];

pub(super) fn colour(peg: u8) -> &'static str {
    COLOURS.get(usize::from(peg).wrapping_sub(1)).map_or("", |(colour, _)| colour)
}

/// Such as "1, red circle".
pub(super) fn palette_entry(peg: u8) -> String {
    let symbol = COLOURS.get(usize::from(peg).wrapping_sub(1)).map_or("", |(_, symbol)| symbol);
    format!("{peg}, {} {symbol}", colour(peg))
}

pub(super) fn code(code: Code) -> String {
    code.pegs().iter().map(|&peg| colour(peg)).collect::<Vec<_>>().join(", ")
}

pub(super) fn row(number: usize, row: Row) -> String {
    let Feedback { black, white } = row.feedback();
    format!("Row {number}: {}; {black} black, {white} white.", code(row.guess()))
}

pub(super) fn guesses(count: impl Into<usize>) -> String {
    plural(count.into(), "guess", "guesses")
}

/// Such as "42.5 s" or "3:07".
pub(super) fn duration(millis: u32) -> String {
    match millis / 1000 {
        seconds @ ..60 => format!("{seconds}.{} s", millis % 1000 / 100),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

pub(super) fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Super => "Super",
        Mode::Daily => "Daily",
        Mode::Practice => "Practice",
        Mode::Custom => "Custom",
        _ => "Classic",
    }
}

pub(super) fn headline(state: &State) -> String {
    match (state.ending(), state.stage) {
        (Some(ending), _) if ending.won => format!("You won in {}", guesses(state.rows().len())),
        (Some(_), _) => "You lost".into(),
        (_, Stage::Seated) => {
            format!("Guess {} of {}", state.rows().len() + 1, state.board().tries())
        }
        (_, Stage::Waiting(place)) => format!("Waiting: you are number {place} in line"),
        (_, Stage::Offline) => "Reconnecting…".into(),
        (_, Stage::Replaced | Stage::Unseated | Stage::Refused) => "Paused".into(),
        (_, Stage::Away | Stage::Asking) => "Setting up the board…".into(),
    }
}

/// The line under the headline.
pub(super) fn detail(state: &State) -> String {
    let board = state.board();
    match (state.ending().and_then(|ending| ending.record), state.stage, state.record) {
        (Some(Some(old)), ..) => format!("A new record! The old record was {}.", guesses(old)),
        (Some(None), ..) => "A new record! Nobody had won here before.".into(),
        (_, Stage::Waiting(_), _) => "Every seat is taken. Your game starts by itself.".into(),
        (_, Stage::Offline, _) => "The relay cannot be reached. No guess is lost.".into(),
        _ if state.game.is_none() => String::new(),
        (.., Some(record)) => format!("The record is {}.", guesses(record)),
        _ => match state.choice.mode {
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
    let last = state.rows().last().map(|&last| row(state.rows().len(), last)).unwrap_or_default();
    match state.ending().filter(|ending| !ending.won) {
        Some(ending) => format!("{last} The secret was {}.", code(ending.secret)),
        None => last,
    }
}
