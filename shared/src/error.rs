use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// Why the relay refused something, for programs to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    /// The message cannot be read, or is not one for this game.
    BadMessage,
    /// The name is missing where one is needed, is too long, or has a control character.
    BadName,
    /// The board, the archive's day, a race's rules or a fleet is not allowed.
    BadBoard,
    /// The guess, secret or shot is not allowed.
    BadGuess,
    /// The peer's host and port cannot be read.
    BadAddress,
    /// The message needs a game, and this socket has none.
    NoGame,
    /// The token or invitation has expired, or was never valid.
    UnknownGame,
    /// The game or the round has ended.
    GameOver,
    /// The guess names a row other than the next one.
    WrongRow,
    /// The move is not due now.
    OutOfTurn,
    /// Someone else has taken the seat.
    InvitationUsed,
    /// The destination policy forbids the address.
    Forbidden,
    /// The peer's host was not found, or took no connection.
    Unreachable,
    /// The relay cannot open a port to listen on.
    NoPort,
    /// The client, or the whole relay, is past one of its limits.
    Limit,
    /// The database did not take the change.
    Storage,
    /// A code that this page does not know, since the relay was upgraded while it was open.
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

    /// The kind of cause. The words for a person are its `Display`.
    pub fn code(&self) -> ErrorCode {
        self.code
    }
}
