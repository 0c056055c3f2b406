//! What the server does to the stored games unasked: across a restart, and as they grow old.

use rusqlite::{Connection, Result, params};
use shared::{Token, mastermind::message::Day};

/// Keeps one round of deleting short, since guesses wait behind it.
const AT_ONCE: u32 = 2000;

/// The unfinished games with a move in the last `idle` milliseconds of play, if anyone was waiting.
pub(super) fn in_play(db: &Connection, idle: i64) -> Result<Vec<Token>> {
    let mut query = db.prepare(
        "WITH unfinished AS (SELECT token, touched FROM line CROSS JOIN games WHERE has_waiters AND NOT finished)
         SELECT hex(token) FROM unfinished WHERE touched > (SELECT max(touched) FROM unfinished) - ?",
    )?;
    let tokens = query.query_map([idle], |row| row.get::<_, String>(0))?;
    Ok(tokens.filter_map(|token| token.ok()?.parse().ok()).collect())
}

pub(super) fn note_line(db: &Connection, has_waiters: bool) -> Result<()> {
    db.prepare_cached("UPDATE line SET has_waiters = ?")?.execute([has_waiters]).map(drop)
}

pub(super) fn expire(db: &Connection, before: i64) -> Result<usize> {
    db.prepare_cached(
        "DELETE FROM games WHERE id IN
         (SELECT id FROM games WHERE NOT finished AND started < ?1 AND touched < ?1 LIMIT ?2)",
    )?
    .execute(params![before, AT_ONCE])
}

/// Deletes those of the next few games after id `after` that ended before `before` and are no ranked
/// win. Gives how many, and the id to go on from unless these were the last.
pub(super) fn prune(db: &Connection, after: i64, before: i64) -> Result<(usize, Option<i64>)> {
    let last: Option<i64> = db
        .prepare_cached(
            "SELECT max(id) FROM (SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?)",
        )?
        .query_row(params![after, AT_ONCE], |row| row.get(0))?;
    if last.is_none() {
        // Yesterday's puzzle can still be finished today.
        db.execute("DELETE FROM daily_players WHERE day < ? - 1", [Day::at(before).0])?;
    }
    let mut delete = db.prepare_cached(
        "DELETE FROM games WHERE id > ? AND id <= ? AND finished AND touched < ?
         AND NOT EXISTS (SELECT * FROM wins WHERE wins.id = games.id)
         AND NOT EXISTS (SELECT * FROM removed_wins WHERE removed_wins.id = games.id)",
    )?;
    Ok((delete.execute(params![after, last, before])?, last))
}
