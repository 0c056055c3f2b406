//! What becomes of solo games when their player takes a name, is merged or forgotten, or brings old
//! browser storage.

use rusqlite::{Connection, Result, params};
use shared::{
    KeyHash, Name, Token,
    player::{
        Kind,
        message::{Claim, Overlap},
    },
};

use super::{games, scores};
use crate::{
    history::{identity::player_of, lines, lines::Line},
    store::system_time,
};

/// Games in play take the name when they end.
pub(crate) fn rename(db: &Connection, player: KeyHash, name: &Name) -> Result<()> {
    db.prepare_cached("UPDATE games SET name = ?2 WHERE finished AND owner = ?1 AND name != ?2")?
        .execute(params![player.0, name.as_str()])
        .map(drop)
}

/// Before their histories are merged. The two get one line on each list.
pub(crate) fn merge(db: &Connection, into: KeyHash, from: KeyHash) -> Result<()> {
    let had_lines = scores::unlist_player(db, from)?;
    for change in [
        "UPDATE OR IGNORE daily_players SET player = ?1
         WHERE player = ?2 AND day IN (SELECT day FROM games WHERE player = ?2 AND day NOTNULL)",
        "UPDATE games SET player = ?1 WHERE token IN (SELECT room FROM history WHERE player = ?2) AND +player = ?2",
    ] {
        db.prepare_cached(change)?.execute([into.0, from.0])?;
    }
    if had_lines { scores::list_player(db, into) } else { Ok(()) }
}

/// Deletes the game if it is the player's, with its win.
pub(crate) fn delete(db: &Connection, player: KeyHash, token: Token) -> Result<()> {
    let Some(game) = games::load(db, token)?.filter(|game| game.player == Some(player)) else {
        return Ok(());
    };
    for table in ["wins", "removed_wins", "games"] {
        db.prepare_cached(&format!("DELETE FROM {table} WHERE id = ?"))?.execute([game.id])?;
    }
    db.prepare_cached("DELETE FROM daily_players WHERE day = ? AND player = ?")?
        .execute(params![game.solo.day.map(|day| day.0), player.0])
        .map(drop)
}

/// Browser storage 1 and 2 had a game's token as its only key. From here on it takes its player's.
pub(crate) fn claim(db: &Connection, player: KeyHash, Claim { room, counts }: Claim) -> Result<()> {
    let Some(game) = games::load(db, room)?.filter(|game| !game.needs_key) else { return Ok(()) };
    let is_theirs = game.player.is_none_or(|owner| owner == player);
    if is_theirs {
        scores::relist(db, game.id, || {
            db.prepare_cached("UPDATE games SET player = ?, needs_key = 1 WHERE id = ?")?
                .execute(params![player.0, game.id])
        })?;
    }
    // Another browser may have begun a game that this one finished.
    if (is_theirs || (counts && game.solo.is_over())) && lines::find(db, player, room)?.is_none() {
        let line = game.line(last_move(db, game.id)?);
        lines::write(
            db,
            player,
            Kind::Mastermind,
            &Line { record: line.record.filter(|_| counts), ..line },
        )?;
    }
    Ok(())
}

/// Takes the games that a browser's totals hold out of the statistics.
pub(crate) fn uncount(db: &Connection, player: KeyHash, overlap: &Overlap) -> Result<()> {
    let browser = KeyHash::from(overlap.browser);
    if player_of(db, browser)? != player {
        return Ok(());
    }
    let played: Vec<Token> = db
        .prepare_cached("SELECT token FROM games WHERE finished AND owner = ? AND browser = ? AND mode = ? ORDER BY ended, id")?
        .query_map(params![player.0, browser.0, overlap.mode.id()], |row| row.get::<_, [u8; 16]>(0).map(Token::from))?
        .collect::<Result<_>>()?;
    let held = played.into_iter().filter(|token| !overlap.except.contains(token));
    held.take(overlap.games as usize).try_for_each(|token| lines::uncount(db, player, token))
}

/// For the games from before there were histories.
pub(crate) fn write_all_lines(db: &Connection) -> Result<()> {
    let mut tokens = db.prepare("SELECT token FROM games WHERE player NOTNULL")?;
    for token in tokens.query_map([], |row| row.get::<_, [u8; 16]>(0))? {
        if let Some(game) = games::load(db, token?.into())? {
            game.write_line(db, last_move(db, game.id)?)?;
        }
    }
    Ok(())
}

/// In Unix milliseconds, as the relay's clock was when such games were played.
fn last_move(db: &Connection, id: i64) -> Result<i64> {
    db.prepare_cached("SELECT coalesce(ended, min(touched, ?)) FROM games WHERE id = ?")?
        .query_row([system_time(), id], |row| row.get(0))
}
