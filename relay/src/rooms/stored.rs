//! Rooms in the database, each as the list of its events.

use rusqlite::{
    Connection, Error, OptionalExtension, Result, Row, params,
    types::{FromSqlError, ValueRef},
};
use shared::{
    KeyHash, Name, Token,
    room::{Event, Room, RoomCode, reassign},
};

use super::{alarms, lines, recent};
use crate::{history::lines::is_taken, store::system_time};

/// Keeps one round of expiry short, since moves wait behind it.
const EXPIRE_AT_ONCE: u32 = 100;
/// The kinds of room that [`expire`] takes.
pub(super) const ABANDONED: &str = "NOT has_replay";
pub(super) const PLAYED: &str = "has_replay";
/// The events of a room, given its last.
const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT * FROM room_events WHERE number = ?
    UNION ALL
    SELECT earlier.* FROM chain JOIN room_events earlier ON earlier.number = chain.previous
    WHERE earlier.number < chain.number
)";

/// A room as the database has it.
#[derive(Clone)]
pub(crate) struct StoredRoom {
    pub(crate) room: Room,
    pub(super) code: Option<RoomCode>,
    pub(super) last_event: i64,
    /// No later than the room's deadline.
    pub(super) alarm: Option<i64>,
}

/// `room` is the replay of the `events`, whose last was `at`, in Unix milliseconds. `None` if the id is taken.
pub(crate) fn create(
    db: &Connection,
    id: Token,
    room: Room,
    events: &[Event],
    now: i64,
    at: i64,
) -> Result<Option<StoredRoom>> {
    if is_taken(db, id)? {
        return Ok(None);
    }
    let mut code = None;
    while code.is_none() && room.takes_players(now) {
        let drawn = RoomCode::random(&mut rand::rng());
        code = find(db, drawn)?.is_none().then_some(drawn);
    }
    let mut last_event = None;
    for event in events {
        last_event = Some(insert_event(db, last_event, event)?);
    }
    db.prepare_cached(
        "INSERT INTO rooms (id, code, last_event, opened, touched, has_replay, alarm) VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?6)",
    )?
    .execute(params![id.as_bytes(), code.map(String::from), last_event, now, room.has_replay(), room.deadline()])?;
    lines::write(db, id, None, &room, at)?;
    Ok(last_event.map(|last_event| StoredRoom { alarm: room.deadline(), room, code, last_event }))
}

/// `stored.room` is the room from `before`, with the `events`. `None` if the database no longer has
/// it as it was before.
pub(super) fn append(
    db: &Connection,
    id: Token,
    before: &Room,
    mut stored: StoredRoom,
    events: &[Event],
    now: i64,
) -> Result<Option<StoredRoom>> {
    let found: Option<(i64, bool)> = db
        .prepare_cached("SELECT number, has_replay FROM rooms WHERE id = ? AND last_event = ?")?
        .query_row(params![id.as_bytes(), stored.last_event], |row| row.try_into())
        .optional()?;
    let Some((number, had_replay)) = found else { return Ok(None) };
    for event in events {
        stored.last_event = insert_event(db, Some(stored.last_event), event)?;
    }
    db.prepare_cached("UPDATE rooms SET last_event = ?, touched = ? WHERE number = ?")?
        .execute([stored.last_event, now, number])?;
    lines::write(db, id, Some(before), &stored.room, system_time())?;
    // These are indexed, and so are written only when they must be.
    if let Some(deadline) =
        stored.room.deadline().filter(|&deadline| stored.alarm.is_none_or(|alarm| deadline < alarm))
    {
        stored.alarm = Some(deadline);
        alarms::set(db, id, stored.alarm)?;
    }
    // Once the seats are taken, the code still lets others watch.
    let is_over = || {
        !stored.room.takes_players(now)
            && !stored.room.standings(now).iter().any(|standing| standing.is_open())
    };
    if stored.code.is_some() && is_over() {
        stored.code = None;
        db.prepare_cached("UPDATE rooms SET code = NULL WHERE number = ?")?.execute([number])?;
    }
    if !had_replay && stored.room.has_replay() {
        db.prepare_cached("UPDATE rooms SET has_replay = 1 WHERE number = ?")?.execute([number])?;
    }
    Ok(Some(stored))
}

/// For an event that no player's list shows.
pub(super) fn add_to_chain(db: &Connection, id: Token, event: &Event) -> Result<()> {
    let last_event = insert_event(db, head(db, id)?.map(|head| head.last_event), event)?;
    db.prepare_cached("UPDATE rooms SET last_event = ? WHERE id = ?")?
        .execute(params![last_event, id.as_bytes()])
        .map(drop)
}

fn insert_event(db: &Connection, previous: Option<i64>, event: &Event) -> Result<i64> {
    db.prepare_cached("INSERT INTO room_events (previous, event) VALUES (?, ?)")?
        .insert(params![previous, json(event)?])
}

pub(super) fn find(db: &Connection, code: RoomCode) -> Result<Option<Token>> {
    let mut query = db.prepare_cached("SELECT hex(id) FROM rooms WHERE code = ?")?;
    Ok(query.query_row([code.to_string()], |row| Ok(parse(row))).optional()?.flatten())
}

pub(crate) fn load(db: &Connection, id: Token) -> Result<Option<StoredRoom>> {
    let Some(Head { code, last_event, alarm }) = head(db, id)? else { return Ok(None) };
    let damaged = || FromSqlError::Other("this room's events are damaged".into());
    Ok(Some(StoredRoom {
        room: replay_to(db, id, last_event)?.ok_or_else(damaged)?,
        code,
        last_event,
        alarm,
    }))
}

fn replay_to(db: &Connection, id: Token, last_event: i64) -> Result<Option<Room>> {
    match recent::find(id, last_event) {
        Some(room) => Ok(Some(room)),
        None => Ok(chain(db, last_event)?.and_then(|(_, events)| Room::replay(events))),
    }
}

/// Empty if the room is gone or damaged, which must not fail whatever goes through many.
pub(crate) fn events(db: &Connection, id: Token) -> Result<Vec<Event>> {
    let Some(Head { last_event, .. }) = head(db, id)? else { return Ok(Vec::new()) };
    Ok(chain(db, last_event)?.unwrap_or_default().1)
}

/// `None` if it is gone or damaged.
pub(crate) fn replay(db: &Connection, id: Token) -> Result<Option<Room>> {
    head(db, id)?.map_or(Ok(None), |head| replay_to(db, id, head.last_event))
}

/// Leaves these seats with no key and no name, from the room's start.
pub(crate) fn anonymise(db: &Connection, id: Token, seats: &[usize]) -> Result<()> {
    let Some(Head { last_event, .. }) = head(db, id)? else { return Ok(()) };
    let (numbers, before) = chain(db, last_event)?.unwrap_or_default();
    let mut after = before.clone();
    for &seat in seats {
        reassign(&mut after, seat, KeyHash::NOBODY, &Name::clean(""));
    }
    let mut update = db.prepare_cached("UPDATE room_events SET event = ? WHERE number = ?")?;
    for ((number, before), after) in numbers.iter().zip(before).zip(after) {
        if before != after {
            update.execute(params![json(&after)?, number])?;
        }
    }
    Ok(())
}

/// Deletes some of the rooms of one kind with no event since `before`. Gives their ids, and their
/// players' keys.
pub(super) fn expire(
    db: &Connection,
    kind: &'static str,
    before: i64,
) -> Result<Vec<(Token, Vec<KeyHash>)>> {
    let expired: Vec<[u8; 16]> = db
        .prepare_cached(&format!(
            "SELECT id FROM rooms WHERE {kind} AND opened < ?1 AND touched < ?1 LIMIT ?2"
        ))?
        .query_map(params![before, EXPIRE_AT_ONCE], |row| row.get(0))?
        .collect::<Result<_>>()?;
    let expire = |id: Token| {
        let keys: Vec<KeyHash> = replay(db, id)?.iter().flat_map(Room::keys).collect();
        lines::unlist(db, id, &keys)?;
        delete(db, id).map(|()| (id, keys))
    };
    expired.into_iter().map(Token::from).map(expire).collect()
}

pub(crate) fn delete(db: &Connection, id: Token) -> Result<()> {
    let Some(Head { last_event, .. }) = head(db, id)? else { return Ok(()) };
    db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id.as_bytes()])?;
    db.prepare_cached(&format!(
        "{CHAIN} DELETE FROM room_events WHERE number IN (SELECT number FROM chain)"
    ))?
    .execute([last_event])
    .map(drop)
}

/// A room's own row.
struct Head {
    code: Option<RoomCode>,
    last_event: i64,
    alarm: Option<i64>,
}

fn head(db: &Connection, id: Token) -> Result<Option<Head>> {
    db.prepare_cached("SELECT code, last_event, alarm FROM rooms WHERE id = ?")?
        .query_row([id.as_bytes()], |row| {
            Ok(Head { code: parse(row), last_event: row.get(1)?, alarm: row.get(2)? })
        })
        .optional()
}

/// The events' numbers, and the events. `None` if one cannot be read.
fn chain(db: &Connection, last_event: i64) -> Result<Option<(Vec<i64>, Vec<Event>)>> {
    let read = |json: ValueRef<'_>| serde_json::from_slice::<Event>(json.as_bytes().ok()?).ok();
    db.prepare_cached(&format!("{CHAIN} SELECT number, event FROM chain ORDER BY number"))?
        .query_map([last_event], |row| Ok(Some(row.get::<_, i64>(0)?).zip(read(row.get_ref(1)?))))?
        .collect()
}

fn json(event: &Event) -> Result<String> {
    serde_json::to_string(event).map_err(|error| Error::ToSqlConversionFailure(error.into()))
}

/// The id or code in the first column.
fn parse<T: std::str::FromStr>(row: &Row<'_>) -> Option<T> {
    row.get_ref(0).ok()?.as_str().ok()?.parse().ok()
}
