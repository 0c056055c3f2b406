//! What happens in a room. The relay stores each [`Event`] as JSON, so these shapes only ever grow.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    battleship::{Cell, Ship, referee::Rules},
    mastermind::{
        Code,
        race::{ChallengeRules, RaceRules},
    },
    name::Name,
    token::Token,
};

/// The game that a room is opened for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameKind {
    /// A series of matches between two.
    Battleship(Rules),
    /// Mastermind in rounds, on one secret at a time.
    Race(RaceRules),
    /// One Mastermind secret, for each friend to play when they like.
    Challenge(ChallengeRules),
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The whole fleet.
    Place(Vec<Ship>),
    /// One cell, or a salvo.
    Shoot(Vec<Cell>),
    /// Lose the match, or give up on the secret.
    Resign,
    /// Ask for another match.
    Rematch,
    /// Without a loss: before the first shot, after the last, or when the other has stayed away.
    Leave,
    /// One colour for each peg, from 1.
    Guess(Vec<u8>),
    /// Begin the next round of a race. This and the rest are its host's.
    Start,
    /// End the round that is on.
    End,
    /// Set the next round's secret, or leave it to the relay again.
    Secret(Option<Code>),
    /// Whether the host races too.
    Race(bool),
    /// Whether to keep further players out.
    Lock(bool),
    /// Take the player with this index out of the race, and out of its standings.
    Remove(usize),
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
    Opened {
        game: GameKind,
        patience: u32,
        key: KeyHash,
        name: Name,
    },
    Joined {
        key: KeyHash,
        name: Name,
    },
    Renamed {
        seat: usize,
        name: Name,
    },
    Acted {
        seat: usize,
        action: Action,
        /// The secret of a `start`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drawn: Option<Code>,
    },
}

/// A key is random and long, so a plain hash keeps it from whoever reads the database.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct KeyHash(#[serde(with = "hex")] [u8; 32]);

impl From<Token> for KeyHash {
    fn from(key: Token) -> Self {
        Self(Sha256::digest(key.as_bytes()).into())
    }
}
