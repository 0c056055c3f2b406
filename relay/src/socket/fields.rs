//! Parts of a client's message that every feature reads alike.

use shared::{ErrorCode, Name, Refusal};

/// The name in a client's message, which is optional.
pub(crate) fn player_name(name: Option<String>) -> Result<Name, Refusal> {
    name.unwrap_or_default().parse().map_err(|error| Refusal::new(ErrorCode::BadName, error))
}

/// For a type of message that `shared` has and this relay does not serve.
pub(crate) fn unknown_message() -> Refusal {
    Refusal::new(ErrorCode::BadMessage, "This relay does not know that message.")
}
