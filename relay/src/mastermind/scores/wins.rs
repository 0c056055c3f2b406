//! Every ranked win, whoever made it.

use std::ops::RangeInclusive;

use rusqlite::{Connection, Params, Result, Row, params};
use shared::{
    Name,
    mastermind::{
        Mode,
        message::{Day, Leaderboard, Place, Win},
    },
};

pub(super) const SHOWN: usize = 10;
const WEEK: u32 = 7;
/// The `day` under which `win_counts` counts every day.
pub(super) const ALL_TIME: u32 = 0;
pub(super) const WINS: &str = "SELECT id, name, score, wins.day FROM wins JOIN games USING (id)";

pub(super) fn score(guesses: u8, millis: u32) -> i64 {
    i64::from(guesses) << 32 | i64::from(millis)
}

/// 0 for a mode with no leaderboard.
pub(super) fn ladder(mode: Mode) -> i64 {
    match mode {
        Mode::Classic => 1,
        Mode::Super => 2,
        _ => 0,
    }
}

/// The table's `of_its_day`, for any day.
fn counted_at(mode: Mode, day: u32, score: i64) -> i64 {
    1 << 62 | ladder(mode) << 57 | i64::from(day) << 37 | score
}

pub(super) fn week(today: Day) -> RangeInclusive<u32> {
    today.0.saturating_sub(WEEK - 1).max(ALL_TIME + 1)..=today.0
}

pub(super) fn record(db: &Connection, mode: Mode) -> Result<Option<u8>> {
    db.prepare_cached("SELECT min(score) >> 32 FROM wins WHERE ladder = ?")?
        .query_row([ladder(mode)], |row| row.get(0))
}

pub(super) fn add(db: &Connection, id: i64, mode: Mode, today: Day, score: i64) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO wins VALUES (?, ?, ?, ?)")?;
    insert.execute(params![id, ladder(mode), today.0, score]).map(drop)
}

/// Where a new win would stand: behind any earlier one with the same score.
pub(super) fn place(db: &Connection, mode: Mode, today: Day, score: i64) -> Result<Place> {
    let mut counts = db.prepare_cached(
        "SELECT coalesce(sum(wins), 0) FROM levels CROSS JOIN win_counts
         WHERE bucket >= (?1 >> above) << (above - shift) AND bucket < ?1 >> shift",
    )?;
    let mut ahead =
        |day: u32| counts.query_row([counted_at(mode, day, score + 1)], |row| row.get::<_, u32>(0));
    Ok(Place {
        all_time: ahead(ALL_TIME)? + 1,
        week: week(today).map(ahead).sum::<Result<u32>>()? + 1,
    })
}

pub(crate) fn leaderboard(db: &Connection, mode: Mode, today: Day) -> Result<Leaderboard> {
    let all_time = best(db, "ladder = ?", [ladder(mode)])?;
    // Each day's best come straight off the index, where a range of days would need sorting.
    let mut recent = Vec::new();
    for day in week(today) {
        recent.extend(best(db, "ladder = ? AND wins.day = ?", params![ladder(mode), day])?);
    }
    recent.sort_by_key(|win| (win.guesses, win.millis, win.id));
    recent.truncate(SHOWN);
    Ok(Leaderboard { record: all_time.first().map(|win| win.guesses), all_time, week: recent })
}

fn best(db: &Connection, filter: &'static str, values: impl Params) -> Result<Vec<Win>> {
    let mut query =
        db.prepare_cached(&format!("{WINS} WHERE {filter} ORDER BY score, id LIMIT {SHOWN}"))?;
    query.query_map(values, win)?.collect()
}

pub(super) fn win(row: &Row<'_>) -> Result<Win> {
    let (id, name, score, day): (i64, String, i64, u32) = row.try_into()?;
    Ok(Win {
        id,
        name: Name::clean(&name),
        guesses: (score >> 32) as u8,
        millis: score as u32,
        day: Day(day),
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_place_is_what_counting_the_wins_ahead_gives() {
        let mut db = Connection::open_in_memory().unwrap();
        crate::store::file::migrate(&mut db).unwrap();
        db.pragma_update(None, "foreign_keys", false).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for id in 0..3000 {
            let (mode, day) = ([Mode::Classic, Mode::Super][id as usize % 2], 20_000 + id / 200);
            let guesses = rng.random_range(1..=12);
            let millis = u32::MAX >> rng.random_range(0..32) ^ rng.random_range(0..2);
            let place = place(&db, mode, Day(day), score(guesses, millis)).unwrap();
            add(&db, id.into(), mode, Day(day), score(guesses, millis)).unwrap();
            let count =
                "SELECT count(*), sum(day > ? - 7) FROM wins WHERE ladder = ? AND score <= ?";
            let values = params![day, ladder(mode), score(guesses, millis)];
            let counted = db.query_row(count, values, |row| row.try_into()).unwrap();
            assert_eq!((place.all_time, place.week), counted);
            if id % 5 == 0 {
                db.execute("DELETE FROM wins WHERE id = ?", [rng.random_range(0..=id)]).unwrap();
            }
        }
    }
}
