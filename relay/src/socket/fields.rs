//! What every feature reads alike in a client's message, and refuses alike.

use serde::Deserialize;
use serde_json::Value;
use shared::{ErrorCode, Name, Refusal, mastermind::Board};

/// The name in a client's message, which is optional.
pub(crate) fn player_name(name: Option<String>) -> Result<Name, Refusal> {
    name.unwrap_or_default().parse().map_err(|error| Refusal::new(ErrorCode::BadName, error))
}

pub(crate) fn idle() -> Refusal {
    Refusal::new(ErrorCode::Limit, "This socket was idle with no game. Open a new one.")
}

pub(super) fn unreadable(problem: &str) -> Refusal {
    let problem = problem.trim_end_matches('.');
    let message = format!(
        "Cannot read that message: {problem}. Send JSON text with a \"type\" and its fields."
    );
    Refusal::new(ErrorCode::BadMessage, message)
}

/// A board that breaks the rules makes its whole message unreadable, but has a code of its own.
pub(super) fn bad_board(text: &str) -> Option<Refusal> {
    let message: Value = serde_json::from_str(text).ok()?;
    let board = message.pointer("/board").or(message.pointer("/game/board"))?;
    let error = Option::<Board>::deserialize(board).err()?;
    Some(Refusal::new(ErrorCode::BadBoard, error))
}
