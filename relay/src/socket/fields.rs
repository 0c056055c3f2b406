//! What every feature reads alike in a client's message, and refuses alike.

use serde::Deserialize;
use serde_json::Value;
use shared::{ErrorCode, Name, Refusal, mastermind::Board};

/// The name in a client's message, which is optional.
pub(crate) fn player_name(name: Option<String>) -> Result<Name, Refusal> {
    name.unwrap_or_default().parse().map_err(|error| Refusal::new(ErrorCode::BadName, error))
}

/// For a type of message that `shared` has and this relay does not serve.
pub(crate) fn unknown_message() -> Refusal {
    Refusal::new(ErrorCode::BadMessage, "This relay does not know that message.")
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

/// A board of a size that does not exist makes its whole message unreadable, but is its own mistake.
/// Too few colours for no repeats is not one of these, since clients know that as `bad_message`.
pub(super) fn misshapen_board(text: &str) -> Option<Refusal> {
    let mut message: Value = serde_json::from_str(text).ok()?;
    let path =
        ["/board", "/game/board"].into_iter().find(|path| message.pointer(path).is_some())?;
    let board = message.pointer_mut(path)?;
    board.as_object_mut()?.insert("repeats".into(), true.into());
    Board::deserialize(&*board).err().map(|error| Refusal::new(ErrorCode::BadBoard, error))
}
