//! How everyone did on each day's puzzle.

use rusqlite::{Connection, Result, params};
use shared::{
    KeyHash,
    mastermind::{
        Board,
        message::{DailyResults, Day},
    },
};

use super::bests::PlayerKind;

/// Only a player's first game of a day counts as a person's.
pub(in crate::mastermind) fn count_daily(
    db: &Connection,
    day: Day,
    won_in: Option<u8>,
    by: PlayerKind,
    player: Option<KeyHash>,
) -> Result<()> {
    let is_first = |player: KeyHash| {
        let mut note = db.prepare_cached("INSERT OR IGNORE INTO daily_players VALUES (?, ?)")?;
        note.execute(params![day.0, player.0]).map(|added| added > 0)
    };
    let counts = player.map_or(Ok(by == PlayerKind::People), is_first)?;
    db.prepare_cached(
        "INSERT INTO daily_counts VALUES (?1, ?2, 1, ?3)
         ON CONFLICT DO UPDATE SET games = games + 1, people = people + ?3",
    )?
    .execute(params![day.0, won_in.unwrap_or(0), counts])
    .map(drop)
}

/// The programs' are all those that do not count as people's.
pub(in crate::mastermind) fn daily_results(
    db: &Connection,
    day: Day,
    by: Option<PlayerKind>,
) -> Result<DailyResults> {
    let mut query = db.prepare_cached(
        "SELECT coalesce(sum(games), 0), coalesce(sum(people), 0) FROM daily_counts WHERE day = ? AND guesses = ?",
    )?;
    let mut games = |guesses: u8| {
        let (all, people): (u32, u32) =
            query.query_row(params![day.0, guesses], |row| row.try_into())?;
        Ok(match by {
            None => all,
            Some(PlayerKind::People) => people,
            Some(PlayerKind::Programs) => all.saturating_sub(people),
        })
    };
    Ok(DailyResults {
        day,
        lost: games(0)?,
        won: (1..=Board::CLASSIC.tries()).map(games).collect::<Result<_>>()?,
    })
}
