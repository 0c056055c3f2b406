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
/// So much of a stop counts, which takes the clock past whatever it had reached since its last save.
const LONGEST_STOP_MILLIS: i64 = 2 * SAVE_EVERY.as_millis() as i64;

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

/// Goes on from the saved reading.
pub(super) fn resume(db: &Connection) -> Result<()> {
    let (reading, saved_at): (i64, i64) =
        db.query_row("SELECT reading, system FROM clock", [], |row| row.try_into())?;
    let stopped_for = match system_time().saturating_sub(saved_at) {
        millis @ 0..LONGEST_STOP_MILLIS => millis,
        _ => LONGEST_STOP_MILLIS,
    };
    START.get_or_init(|| (reading.saturating_add(stopped_for), Instant::now()));
    save(db)
}

pub(super) fn save(db: &Connection) -> Result<()> {
    db.prepare_cached("UPDATE clock SET reading = ?, system = ?")?
        .execute([now(), system_time()])?;
    Ok(())
}
