//! The relay's own clock, which times games and decides when they expire, and the calendar.
//!
//! The system's clock can jump either way, at any moment or between two starts. So the relay's
//! counts only the time for which it has run, and is saved in the database. Only dates come from the
//! system's, and they are right again as soon as it is.

use std::{
    sync::OnceLock,
    time::{Duration, Instant, SystemTime},
};

use rusqlite::{Connection, Result};
use shared::mastermind::message::Day;

pub(super) const SAVE_EVERY: Duration = Duration::from_secs(30);
/// A reading, and when it was taken.
static START: OnceLock<(i64, Instant)> = OnceLock::new();

/// In milliseconds. It never goes back, and never jumps.
pub(crate) fn now() -> i64 {
    let (reading, taken) = START.get_or_init(|| (system_time(), Instant::now()));
    reading.saturating_add(taken.elapsed().as_millis() as i64)
}

/// In Unix milliseconds. It is for dates, and never for how long something took.
pub(crate) fn system_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

/// Never day 0, which the leaderboards use for all time, though a machine with no battery starts there.
pub(crate) fn today() -> Day {
    Day::at(system_time()).max(Day(1))
}

/// Goes on from the saved reading. Each commit saves it, so no stored move is later.
pub(super) fn resume(db: &Connection) -> Result<()> {
    let reading = db.query_row("SELECT reading FROM clock", [], |row| row.get(0))?;
    START.get_or_init(|| (reading, Instant::now()));
    save(db)
}

pub(super) fn save(db: &Connection) -> Result<()> {
    db.prepare_cached("UPDATE clock SET reading = ?, system = ?")?
        .execute([now(), system_time()])?;
    Ok(())
}
