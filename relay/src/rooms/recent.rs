//! The last few large rooms that were in use. To replay a long race takes a good part of a second, and
//! each of its players' lists and each look from outside would do that.

use std::{collections::VecDeque, sync::Mutex};

use common::lock;
use shared::{Token, room::Room};

const KEPT: usize = 16;

/// Each with the number of its last event, the newest first.
static ROOMS: Mutex<VecDeque<(Token, i64, Room)>> = Mutex::new(VecDeque::new());

/// Only for a room as it has been committed.
pub(super) fn keep(id: Token, last_event: i64, room: Room) {
    forget(id);
    let mut rooms = lock(&ROOMS);
    rooms.push_front((id, last_event, room));
    rooms.truncate(KEPT);
}

pub(super) fn forget(id: Token) {
    lock(&ROOMS).retain(|(kept, ..)| *kept != id);
}

pub(super) fn find(id: Token, last_event: i64) -> Option<Room> {
    lock(&ROOMS)
        .iter()
        .find(|(kept, last, _)| (*kept, *last) == (id, last_event))
        .map(|(.., room)| room.clone())
}
