//! What happens in a room. The relay stores each [`Event`] as JSON, so these shapes only ever grow.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    battleship::{Cell, Rules, Ship},
    name::Name,
    token::Token,
};

/// The game that a room is opened for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    Battleship(Rules),
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    Place(Vec<Ship>),
    Shoot(Vec<Cell>),
    Resign,
    Rematch,
    /// Without a loss: before the first shot, after the last, or when the other has stayed away.
    Leave,
}

/// One change that a room has accepted. A room is the replay of its events.
#[derive(Clone, Serialize, Deserialize)]
pub struct Event {
    /// Unix milliseconds.
    pub(super) at: i64,
    pub(super) change: Change,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    Opened { game: Kind, patience: u32, key: KeyHash, name: Name },
    Joined { key: KeyHash, name: Name },
    Renamed { seat: usize, name: Name },
    Acted { seat: usize, action: Action },
}

/// A key is random and long, so a plain hash keeps it from whoever reads the database.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct KeyHash(#[serde(with = "hex")] [u8; 32]);

impl From<Token> for KeyHash {
    fn from(key: Token) -> Self {
        Self(Sha256::digest(key.as_bytes()).into())
    }
}
