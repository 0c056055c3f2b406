//! The game in sentences, for the status and for screen readers.

use client::{
    mastermind::{Mistake, Solo},
    room::Connection,
};
use shared::mastermind::{
    Board, COLOUR_NAMES, Code, Feedback, Mode, NewRecord, Row, SoloView, message::Day,
};

use crate::ui::plural;

/// What the stylesheet draws on each colour.
const SYMBOLS: [&str; 8] =
    ["circle", "triangle", "square", "diamond", "star", "cross", "bar", "heart"];

pub(crate) fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Super => "Super",
        Mode::Daily => "Daily",
        Mode::Practice => "Practice",
        Mode::Custom => "Custom",
        Mode::Archive => "Archive",
    }
}

/// Such as "1 guess" or "3 guesses".
pub(crate) fn guesses(count: usize) -> String {
    plural(count, "guess", "guesses")
}

/// Empty if there is none.
pub(super) fn mistake(mistake: Option<Mistake>, board: Board) -> String {
    match mistake {
        None => String::new(),
        Some(Mistake::EmptyHoles) => format!("Fill all {} holes first.", board.pegs()),
        Some(Mistake::NoSuchColour) => format!("This board has colours 1 to {}.", board.colours()),
        Some(Mistake::RowIsFull) => {
            "The row is full. Press Guess, or choose a hole to change.".into()
        }
        Some(Mistake::RuledOut(row)) => {
            format!("Row {row} rules that out. In hard mode, a guess must fit every answer.")
        }
        Some(Mistake::Code(problem)) => problem.to_string(),
    }
}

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
pub(crate) fn date(day: Day) -> String {
    let time = String::from(js_sys::Date::new(&(day.start() as f64).into()).to_iso_string());
    time.get(..10).unwrap_or_default().into()
}

pub(super) fn hours(minutes: u32) -> String {
    format!("{} h {} min", minutes / 60, minutes % 60)
}

fn is_offline(state: &Solo) -> bool {
    state.room.as_ref().is_some_and(|room| room.connection == Connection::Down)
}

pub(super) fn headline(state: &Solo) -> String {
    let Some(game) = state.game().filter(|game| game.is_over() || !is_offline(state)) else {
        return if is_offline(state) { "Reconnecting…" } else { "Setting up the board…" }.into();
    };
    let (next, tries) = (game.guesses + 1, game.board.tries());
    match (state.watched(), game.position) {
        (Some(name), _) if game.won => format!("{name} cracked it in {}", guesses(game.guesses)),
        (Some(name), _) if game.is_over() => format!("{name} did not crack it"),
        (Some(name), _) => format!("{name} is at guess {next} of {tries}"),
        _ if game.won => format!("You won in {}", guesses(game.guesses)),
        _ if game.was_given_up() => "You lost: you gave up".into(),
        _ if game.is_over() => "You lost".into(),
        (_, Some(place)) => format!("Waiting: you are number {place} in line"),
        _ => format!("Guess {next} of {tries}"),
    }
}

/// The line under the headline.
pub(super) fn detail(state: &Solo) -> String {
    let has_guess = state.room.as_ref().is_some_and(|room| !room.outbox().is_empty());
    let Some(game) = state.game() else {
        let offline = "This game needs the relay, which cannot be reached. Practice and Custom work without it.";
        return if is_offline(state) { offline } else { "" }.into();
    };
    match (state.new_record(), game.position, state.record()) {
        _ if state.watched().is_some() => "You are watching.".into(),
        (Some(NewRecord { previous: Some(old) }), ..) => {
            format!("A new record! The old record was {}.", guesses(old.into()))
        }
        (Some(_), ..) => "A new record! Nobody had won here before.".into(),
        _ if state.place().is_some_and(|place| place.week == 1) => {
            "That is the best win of the week!".into()
        }
        _ if is_offline(state) && !game.is_over() => {
            "The relay cannot be reached. No guess is lost.".into()
        }
        (_, Some(_), _) if has_guess => "Your guess goes in as soon as you have a seat.".into(),
        (_, Some(_), _) => "Every seat is taken. Your game starts by itself.".into(),
        (.., Some(record)) => format!("The record is {}.", guesses(record.into())),
        _ => about_mode(game, state.is_past_daily()),
    }
}

fn about_mode(game: &SoloView, is_past: bool) -> String {
    match game.mode {
        Mode::Daily if is_past => "The puzzle of an earlier day.".into(),
        Mode::Daily => "Today, everybody has the same secret.".into(),
        Mode::Archive => format!("The puzzle of {}.", game.day.map(date).unwrap_or_default()),
        Mode::Practice => "With hints, and for no record.".into(),
        Mode::Custom => format!(
            "{} colours, {}.",
            game.board.colours(),
            if game.board.repeats() { "with repeats" } else { "no repeats" }
        ),
        Mode::Classic | Mode::Super => "No record yet: the first win sets it.".into(),
    }
}

/// What a screen reader hears of the latest row.
pub(super) fn news(state: &Solo) -> String {
    latest(state.rows(), state.secret())
}

pub(super) fn latest(rows: &[Row], secret: Option<Code>) -> String {
    let last = rows.last().map(|&last| row(rows.len(), last)).unwrap_or_default();
    match secret.filter(|_| !rows.iter().any(|row| row.wins())) {
        Some(secret) => format!("{last} The secret was {}.", code(secret)),
        None => last,
    }
}
