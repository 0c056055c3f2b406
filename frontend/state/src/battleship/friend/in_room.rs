//! What one tab knows of the room that it is in.

use shared::{
    Token,
    battleship::referee::{Seat, SeriesView},
    room::{RoomRef, View},
};

use super::membership::Membership;
use crate::battleship::rules::Layout;

pub(super) struct InRoom {
    /// `None` until the relay has opened the room that was asked for.
    pub(super) room: Option<RoomRef>,
    pub(super) key: Token,
    /// From when the player asks for a seat.
    pub(super) membership: Option<Membership>,
    /// The latest. It stays on the screen while the socket is down.
    pub(super) view: Option<View>,
    /// An earlier match, shown in place of the latest.
    pub(super) earlier: Option<SeriesView>,
    /// The fleet that is being placed. It fits the room's rules from the first view on.
    pub(super) fleet: Layout,
    /// Whose waters a spectator has on the near side.
    pub(super) near: Seat,
    /// This browser has the key to the other seat too.
    pub(super) other_key: Option<Token>,
    pub(super) is_offline: bool,
    /// The relay has no such room.
    pub(super) is_gone: bool,
    /// What is left of the view's `wait`.
    pub(super) wait: Option<u32>,
    pub(super) problem: Option<String>,
}

impl InRoom {
    pub(super) fn id(&self) -> Option<Token> {
        if let Some(RoomRef::Id(id)) = self.room { Some(id) } else { None }
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        self.view.as_ref()?.you?.try_into().ok()
    }
}
