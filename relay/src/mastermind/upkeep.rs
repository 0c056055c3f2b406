//! What the server does to the stored games unasked: across a restart, and as they grow old.

use rusqlite::{Connection, Params, Result, Row, params};
use shared::{KeyHash, Token, mastermind::message::Day};

use super::seats::seat_token;
use crate::history::lines;

/// Keeps one round of deleting short, since guesses wait behind it.
const AT_ONCE: u32 = 2000;

/// The seats of the unfinished games with a move in the last `idle` milliseconds of play, if anyone was waiting.
pub(super) fn in_play(db: &Connection, idle: i64) -> Result<Vec<Token>> {
    let mut query = db.prepare(
        "WITH unfinished AS (SELECT token, iif(needs_key, player, NULL) AS player, touched FROM line CROSS JOIN games WHERE has_waiters AND NOT finished)
         SELECT token, player FROM unfinished WHERE touched > (SELECT max(touched) FROM unfinished) - ?",
    )?;
    let games = query.query_map([idle], token_and_player)?;
    games.map(|game| game.map(|(token, player)| player.map_or(token, seat_token))).collect()
}

pub(super) fn note_line(db: &Connection, has_waiters: bool) -> Result<()> {
    db.prepare_cached("UPDATE line SET has_waiters = ?")?.execute([has_waiters]).map(drop)
}

pub(super) fn expire(db: &Connection, before: i64) -> Result<usize> {
    let which = "id IN (SELECT id FROM games WHERE NOT finished AND started < ?1 AND touched < ?1 LIMIT ?2)";
    delete(db, which, params![before, AT_ONCE])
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
    let which = "id > ? AND id <= ? AND finished AND touched < ?
        AND NOT EXISTS (SELECT * FROM wins WHERE wins.id = games.id)
        AND NOT EXISTS (SELECT * FROM removed_wins WHERE removed_wins.id = games.id)";
    Ok((delete(db, which, params![after, last, before])?, last))
}

fn delete(db: &Connection, which: &'static str, values: impl Params) -> Result<usize> {
    let deleted: Vec<_> = db
        .prepare_cached(&format!("DELETE FROM games WHERE {which} RETURNING token, player"))?
        .query_map(values, token_and_player)?
        .collect::<Result<_>>()?;
    for &(token, player) in &deleted {
        player.map(|player| lines::unlist(db, player, token)).transpose()?;
    }
    Ok(deleted.len())
}

fn token_and_player(row: &Row<'_>) -> Result<(Token, Option<KeyHash>)> {
    let (token, player): ([u8; 16], Option<[u8; 32]>) = row.try_into()?;
    Ok((token.into(), player.map(KeyHash)))
}
