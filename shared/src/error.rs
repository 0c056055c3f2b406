use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// Why the relay refused something, for programs to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    BadMessage,
    BadName,
    BadBoard,
    BadGuess,
    BadAddress,
    /// The message needs a game, and this socket has none.
    NoGame,
    /// The token or invitation has expired, or was never valid.
    UnknownGame,
    GameOver,
    /// The guess names a row other than the next one.
    WrongRow,
    OutOfTurn,
    InvitationUsed,
    /// The destination policy forbids the address.
    Forbidden,
    Unreachable,
    NoPort,
    /// The client, or the whole relay, is past one of its limits.
    Limit,
    /// The database did not take the change.
    Storage,
    /// A code from a later release.
    #[serde(other)]
    Other,
}

/// The body of an `error` message on either socket: nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    code: ErrorCode,
    message: String,
}

impl Refusal {
    /// `message` is for a person, and names the cause and the cure.
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn code(&self) -> ErrorCode {
        self.code
    }
}
