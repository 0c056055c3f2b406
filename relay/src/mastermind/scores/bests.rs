//! The lists of people and of programs, on which a player has one line. The database's triggers keep them.

use rusqlite::{Connection, OptionalExtension, Result, params};
use serde::Deserialize;
use shared::{
    KeyHash,
    mastermind::{
        Mode,
        message::{Day, Place, Ranking, Win},
    },
};

use super::wins::{ALL_TIME, SHOWN, ladder, week, win};

/// Counting the lines ahead takes a step for each, which a crowd would wait for, so a win behind more gets no place.
const PLACES: u32 = 100;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlayerKind {
    Programs,
    People,
}

fn list(mode: Mode, by: PlayerKind) -> i64 {
    2 * ladder(mode) + i64::from(by == PlayerKind::People)
}

pub(super) fn record(db: &Connection, mode: Mode) -> Result<Option<u8>> {
    db.prepare_cached("SELECT min(score) >> 32 FROM bests WHERE list = ? AND day = ?")?
        .query_row([list(mode, PlayerKind::People), ALL_TIME.into()], |row| row.get(0))
}

/// Where a new win would stand among the people's lines, the player's own among them.
pub(super) fn place(db: &Connection, mode: Mode, today: Day, score: i64) -> Result<Option<Place>> {
    let list = list(mode, PlayerKind::People);
    let all_time: u32 = db
        .prepare_cached("SELECT count(*) + 1 FROM (SELECT 1 FROM bests WHERE list = ? AND day = ? AND score <= ? LIMIT ?)")?
        .query_row(params![list, ALL_TIME, score, PLACES], |row| row.get(0))?;
    if all_time > PLACES {
        return Ok(None);
    }
    // A day at a time, so that each is a range of the index.
    let week = db
        .prepare_cached(
            "WITH RECURSIVE days (day) AS (SELECT ?2 UNION ALL SELECT day + 1 FROM days WHERE day < ?3)
             SELECT count(DISTINCT owner) + 1 FROM days CROSS JOIN bests USING (day) WHERE list = ?1 AND score <= ?4",
        )?
        .query_row(params![list, week(today).start(), today.0, score], |row| row.get(0))?;
    Ok(Some(Place { all_time, week }))
}

pub(in crate::mastermind) fn ranking(
    db: &Connection,
    mode: Mode,
    by: PlayerKind,
    player: Option<KeyHash>,
    today: Day,
) -> Result<Ranking> {
    let mut query = db.prepare_cached(
        "SELECT id, name, bests.score, wins.day, hex(bests.owner), coalesce(player = ?, 0)
         FROM bests CROSS JOIN wins USING (id) CROSS JOIN games USING (id)
         WHERE list = ? AND bests.day = ? ORDER BY bests.score, bests.id LIMIT ?",
    )?;
    let mut ranking = Ranking::default();
    // Whoever is among the best of several days is among the best of one of them.
    for (days, shown) in
        [(ALL_TIME..=ALL_TIME, &mut ranking.all_time), (week(today), &mut ranking.week)]
    {
        let mut lines: Vec<(Win, String, bool)> = Vec::new();
        for day in days {
            let values = params![player.map(|player| player.0), list(mode, by), day, SHOWN as u32];
            let found = query.query_map(values, |row| Ok((win(row)?, row.get(4)?, row.get(5)?)))?;
            lines.extend(found.collect::<Result<Vec<_>>>()?);
        }
        lines.sort_by_key(|(win, ..)| (win.guesses, win.millis, win.id));
        let mut owners = Vec::new();
        for (win, owner, is_yours) in lines {
            if owners.len() < SHOWN && !owners.contains(&owner) {
                ranking.yours.extend(is_yours.then_some(win.id));
                owners.push(owner);
                shown.push(win);
            }
        }
    }
    ranking.record = ranking.all_time.first().map(|win| win.guesses);
    Ok(ranking)
}

/// Lists a game's win anew after a `change` to it, which may say whose line it is on.
pub(in crate::mastermind) fn relist(
    db: &Connection,
    id: i64,
    change: impl FnOnce() -> Result<usize>,
) -> Result<()> {
    let win: Option<(i64, i64, i64, i64)> = db
        .prepare_cached("DELETE FROM wins WHERE id = ? RETURNING id, ladder, day, score")?
        .query_row([id], |row| row.try_into())
        .optional()?;
    change()?;
    win.map_or(Ok(()), |win| {
        db.prepare_cached("INSERT INTO wins VALUES (?, ?, ?, ?)")?.execute(win).map(drop)
    })
}

/// Takes all of a player's lines off the lists, and leaves their wins. Gives whether they had any.
pub(crate) fn unlist_player(db: &Connection, player: KeyHash) -> Result<bool> {
    db.prepare_cached(
        "DELETE FROM bests WHERE (list, day, owner) IN (SELECT list, day, owner FROM contenders WHERE finished AND owner = ?)",
    )?
    .execute([player.0])
    .map(|lines| lines > 0)
}

/// Gives a player the best of their wins on each list.
pub(in crate::mastermind) fn list_player(db: &Connection, player: KeyHash) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO bests SELECT list, day, owner, score, id FROM contenders WHERE finished AND owner = ? ORDER BY score, id
         ON CONFLICT DO UPDATE SET score = excluded.score, id = excluded.id WHERE excluded.score < score",
    )?
    .execute([player.0])
    .map(drop)
}
