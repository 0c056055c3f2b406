//! Rooms in the database, each as the list of its events.

use rusqlite::{
    Connection, Error, OptionalExtension, Result, Row, params,
    types::{FromSqlError, ValueRef},
};
use shared::{
    Token,
    room::{Event, Room, RoomCode},
};

/// Keeps one round of expiry short, since moves wait behind it.
const EXPIRE_AT_ONCE: u32 = 100;
/// The kinds of room that [`delete`] takes.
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
pub(super) struct StoredRoom {
    pub(super) room: Room,
    pub(super) code: Option<RoomCode>,
    last_event: i64,
}

pub(super) fn create(
    db: &Connection,
    id: Token,
    room: Room,
    opening: &Event,
    now: i64,
) -> Result<StoredRoom> {
    let code = loop {
        let code = RoomCode::random(&mut rand::rng());
        if find(db, code)?.is_none() {
            break code;
        }
    };
    let last_event = insert_event(db, None, opening)?;
    db.prepare_cached(
        "INSERT INTO rooms (id, code, last_event, opened, touched, has_replay) VALUES (?1, ?2, ?3, ?4, ?4, ?5)",
    )?
    .execute(params![id.as_bytes(), code.to_string(), last_event, now, room.has_replay()])?;
    Ok(StoredRoom { room, code: Some(code), last_event })
}

/// `stored.room` has the `events` already. `None` if the database no longer has the room as it was before.
pub(super) fn append(
    db: &Connection,
    id: Token,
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
    // These two are indexed, and so are written only when they change.
    if !stored.room.takes_players(now) && stored.code.take().is_some() {
        db.prepare_cached("UPDATE rooms SET code = NULL WHERE number = ?")?.execute([number])?;
    }
    if !had_replay && stored.room.has_replay() {
        db.prepare_cached("UPDATE rooms SET has_replay = 1 WHERE number = ?")?.execute([number])?;
    }
    Ok(Some(stored))
}

fn insert_event(db: &Connection, previous: Option<i64>, event: &Event) -> Result<i64> {
    let json = serde_json::to_string(event).map_err(|e| Error::ToSqlConversionFailure(e.into()))?;
    db.prepare_cached("INSERT INTO room_events (previous, event) VALUES (?, ?)")?
        .insert(params![previous, json])
}

pub(super) fn find(db: &Connection, code: RoomCode) -> Result<Option<Token>> {
    let mut query = db.prepare_cached("SELECT hex(id) FROM rooms WHERE code = ?")?;
    Ok(query.query_row([code.to_string()], |row| Ok(parse(row))).optional()?.flatten())
}

pub(super) fn load(db: &Connection, id: Token) -> Result<Option<StoredRoom>> {
    let found = db
        .prepare_cached("SELECT code, last_event FROM rooms WHERE id = ?")?
        .query_row([id.as_bytes()], |row| Ok((parse(row), row.get(1)?)))
        .optional()?;
    let Some((code, last_event)) = found else { return Ok(None) };
    let read = |json: ValueRef<'_>| serde_json::from_slice(json.as_bytes().ok()?).ok();
    let events: Option<Vec<Event>> = db
        .prepare_cached(&format!("{CHAIN} SELECT event FROM chain ORDER BY number"))?
        .query_map([last_event], |row| row.get_ref(0).map(read))?
        .collect::<Result<_>>()?;
    let damaged = || FromSqlError::Other("this room's events are damaged".into());
    Ok(Some(StoredRoom {
        room: events.and_then(Room::replay).ok_or_else(damaged)?,
        code,
        last_event,
    }))
}

/// Deletes some of the rooms of one kind with no event since `before`, and gives their ids.
pub(super) fn delete(db: &Connection, kind: &'static str, before: i64) -> Result<Vec<Token>> {
    let expired: Vec<(Option<Token>, i64)> = db
        .prepare_cached(&format!(
            "DELETE FROM rooms WHERE number IN
             (SELECT number FROM rooms WHERE {kind} AND opened < ?1 AND touched < ?1 LIMIT ?2)
             RETURNING hex(id), last_event"
        ))?
        .query_map(params![before, EXPIRE_AT_ONCE], |row| Ok((parse(row), row.get(1)?)))?
        .collect::<Result<_>>()?;
    let mut delete_events = db.prepare_cached(&format!(
        "{CHAIN} DELETE FROM room_events WHERE number IN (SELECT number FROM chain)"
    ))?;
    for (_, last_event) in &expired {
        delete_events.execute([last_event])?;
    }
    Ok(expired.into_iter().filter_map(|(id, _)| id).collect())
}

/// The id or code in the first column.
fn parse<T: std::str::FromStr>(row: &Row<'_>) -> Option<T> {
    row.get_ref(0).ok()?.as_str().ok()?.parse().ok()
}
