//! The JSON text frames of `/ws/room`. A socket serves one room.

use serde::{Deserialize, Serialize};

use super::{
    event::{Action, Kind},
    view::View,
};
use crate::{error::Refusal, name::Name, token::Token};

/// A `room` is an id, a code or a link. A `key` is chosen by the client, and stands for a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Open a new room, and enter it.
    #[non_exhaustive]
    Create { key: Token, name: Option<String>, game: Kind },
    /// Take a seat, or return to one.
    #[non_exhaustive]
    Join { room: String, key: Token, name: Option<String> },
    /// Spectate, or return to the seat of `key` if it has one. This never takes a new seat.
    #[non_exhaustive]
    Watch { room: String, key: Option<Token> },
    /// `n` is `acted` from the last view, so a resend changes nothing.
    #[non_exhaustive]
    Act { n: u32, action: Action },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// On entering, and after changes, which may be merged. Also the body of `GET /api/rooms/ID`.
    View(Box<View>),
    Error(Refusal),
    /// One that needs no answer, such as `shutdown`, or a message from a later release.
    #[serde(other)]
    Unknown,
}

impl ClientMessage {
    pub fn create(key: Token, name: &Name, game: Kind) -> Self {
        Self::Create { key, name: Some(name.to_string()), game }
    }

    pub fn join(room: String, key: Token, name: Option<&Name>) -> Self {
        Self::Join { room, key, name: name.map(Name::to_string) }
    }

    pub fn watch(room: String, key: Option<Token>) -> Self {
        Self::Watch { room, key }
    }

    pub fn act(n: u32, action: Action) -> Self {
        Self::Act { n, action }
    }
}
