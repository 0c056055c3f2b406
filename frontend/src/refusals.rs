//! What went wrong, in the player's words.

use client::Failure;
use shared::{ErrorCode, Reason, Refusal};

pub(crate) const ENGINE_FAILED: &str =
    "The engine did not load. Check your connection, and try again.";

/// Where the relay's message has details that no code carries, it is that message.
pub(crate) fn refusal(refusal: &Refusal) -> String {
    match (refusal.reason(), refusal.code()) {
        (Some(Reason::Cancelled), _) => {
            "This invitation was cancelled. Ask your friend for a new link."
        }
        (Some(Reason::Locked), _) => "The host has locked this race. Ask them to unlock it.",
        (Some(Reason::Removed), _) => {
            "The host has removed you from this race. You can still watch it."
        }
        (Some(Reason::NobodyRacing), _) => {
            "Nobody is racing yet. Wait for a player, or race yourself."
        }
        (Some(Reason::RoomFull), _) => "This room is full. Ask its host to open another.",
        (Some(Reason::TooManyRematches), _) => {
            "This room has had all the rematches that it can keep. Open a new one."
        }
        (Some(Reason::TooManyTabs), _) => {
            "You have this game open too many times. Close it in another tab."
        }
        (Some(Reason::TooManyWatchers), _) => {
            "Too many people are watching. The page keeps trying."
        }
        (Some(Reason::TooManyWrongCodes), _) => {
            "Too many wrong codes from your network. Wait a minute, or use the link."
        }
        (Some(Reason::LineFull), _) => {
            "Every seat is taken, and the line is full. The page keeps trying."
        }
        (_, ErrorCode::UnknownGame) => NO_SUCH_GAME,
        (_, ErrorCode::InvitationUsed) => INVITATION_TAKEN,
        (_, ErrorCode::Storage) => {
            "The relay's database failed, so nothing changed. Try again in a moment."
        }
        _ => return refusal.to_string(),
    }
    .into()
}

pub(crate) const NO_SUCH_GAME: &str = "There is no such game. Check the link or the code: a code stops working once \
    the game or the race is over, and an abandoned game expires.";
pub(crate) const INVITATION_TAKEN: &str = "Someone else has taken this invitation. You can watch.";

pub(crate) fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Unreachable => {
            "That needs the relay, which cannot be reached. Check your connection, and try again."
                .into()
        }
        Failure::Refused(refused) => refusal(refused),
    }
}
