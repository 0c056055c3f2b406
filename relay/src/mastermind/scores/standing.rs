//! What a winner is told. A browser's win is measured against people's, and any other against all.

use rusqlite::{Connection, Result};
use shared::mastermind::{
    Mode,
    message::{Day, Place},
};

use super::{bests, wins};

/// How a ranked win compared with those before it.
#[derive(Clone, Copy)]
pub(in crate::mastermind) struct Standing {
    /// The record that it met.
    pub(in crate::mastermind) previous: Option<u8>,
    pub(in crate::mastermind) place: Place,
}

pub(in crate::mastermind) fn record(
    db: &Connection,
    mode: Mode,
    in_browser: bool,
) -> Result<Option<u8>> {
    if in_browser { bests::record(db, mode) } else { wins::record(db, mode) }
}

pub(in crate::mastermind) fn add_win(
    db: &Connection,
    id: i64,
    (mode, in_browser): (Mode, bool),
    today: Day,
    (guesses, millis): (u8, u32),
) -> Result<Option<Standing>> {
    let (previous, score) = (record(db, mode, in_browser)?, wins::score(guesses, millis));
    let place = match in_browser {
        true => bests::place(db, mode, today, score)?,
        false => Some(wins::place(db, mode, today, score)?),
    };
    wins::add(db, id, mode, today, score)?;
    Ok(place.map(|place| Standing { previous, place }))
}
