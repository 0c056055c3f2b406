//! Clocks run out whether or not anyone is in the room. One timer waits for the earliest in the database.

use std::{sync::Arc, time::Duration};

use futures::future::join_all;
use rusqlite::{Connection, Result, params};
use shared::{Token, millis_between};

use super::{live::LiveRooms, stored};
use crate::store::now;

const AT_ONCE: u32 = 64;
/// After the database has failed, or for a room that does not load.
const RETRY_MILLIS: u32 = 5000;

/// It never ends.
pub(super) async fn keep_ringing(rooms: &Arc<LiveRooms>) {
    loop {
        let pause = match ring_those_due(rooms).await {
            Ok(Some(next)) => millis_between(now(), next),
            Ok(None) => u32::MAX,
            Err(_) => RETRY_MILLIS,
        };
        let _ = tokio::time::timeout(
            Duration::from_millis(pause.into()),
            rooms.alarm_was_set.notified(),
        )
        .await;
    }
}

/// Gives when to look again.
async fn ring_those_due(rooms: &Arc<LiveRooms>) -> Result<Option<i64>, shared::Refusal> {
    let earliest = rooms.store.read(earliest).await?;
    let ring = async |id: Token| match rooms.get(id).look_at_the_clock().await {
        Ok(()) => Ok(()),
        Err(_) => {
            rooms.store.write(move |db| set(db, id, Some(now() + i64::from(RETRY_MILLIS)))).await
        }
    };
    let due = earliest.iter().filter(|(_, alarm)| *alarm <= now()).map(|(id, _)| ring(*id));
    join_all(due).await.into_iter().collect::<Result<(), _>>()?;
    Ok(earliest.first().map(|(_, alarm)| *alarm))
}

fn earliest(db: &Connection) -> Result<Vec<(Token, i64)>> {
    db.prepare_cached("SELECT id, alarm FROM rooms WHERE alarm NOTNULL ORDER BY alarm LIMIT ?")?
        .query_map([AT_ONCE], |row| Ok((row.get::<_, [u8; 16]>(0)?.into(), row.get(1)?)))?
        .collect()
}

pub(super) fn set(db: &Connection, id: Token, alarm: Option<i64>) -> Result<()> {
    db.prepare_cached("UPDATE rooms SET alarm = ? WHERE id = ?")?
        .execute(params![alarm, id.as_bytes()])
        .map(drop)
}

/// For the rooms from before there were clocks. The time of their last move stays as it is.
pub(crate) fn start_all(db: &Connection) -> Result<()> {
    let ids: Vec<[u8; 16]> = db
        .prepare("SELECT id FROM rooms")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_>>()?;
    for id in ids.into_iter().map(Token::from) {
        let Some(mut room) = stored::replay(db, id)? else { continue };
        if let Some(event) = room.start_clock(now()) {
            stored::add_to_chain(db, id, &event)?;
        }
        set(db, id, room.deadline())?;
    }
    Ok(())
}
