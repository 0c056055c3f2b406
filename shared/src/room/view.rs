use serde::{Deserialize, Serialize};

use super::locator::Code;
use crate::{battleship::SeriesView, name::Name, token::Token};

/// All that one viewer may know of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    pub room: Token,
    /// Only while the room takes players.
    pub code: Option<Code>,
    /// The room's address, as other devices can reach it.
    pub link: String,
    /// The viewer's place in `players`, unless they only watch.
    pub you: Option<usize>,
    /// How many of the viewer's actions the room has taken.
    pub acted: u32,
    pub players: Vec<PlayerView>,
    pub game: GameView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerView {
    pub name: Name,
    /// They have a socket in the room.
    pub here: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameView {
    Battleship(SeriesView),
}

/// What a view shows beside the room's own state, which only the relay knows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub(super) id: Token,
    pub(super) code: Option<Code>,
    pub(super) link: &'a str,
    pub(super) is_here: &'a dyn Fn(usize) -> bool,
    pub(super) now: i64,
}

impl<'a> Scene<'a> {
    /// `is_here` is asked about each seat, and `now` is in Unix milliseconds.
    pub fn new(
        id: Token,
        code: Option<Code>,
        link: &'a str,
        is_here: &'a dyn Fn(usize) -> bool,
        now: i64,
    ) -> Self {
        Self { id, code, link, is_here, now }
    }
}
