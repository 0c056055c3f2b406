use serde::{Deserialize, Serialize};
use shared::Route;

/// A line of "Your games" on the home page.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// The game's address.
    pub href: Route,
    /// Such as "Battleship against Bob".
    pub title: String,
    /// Such as "Guess 3 of 8", or "Won in 31 shots".
    pub detail: String,
    pub standing: Standing,
    /// The last move, in Unix milliseconds on the device's clock. It only orders the list.
    pub touched: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    YourTurn,
    /// For the other side, or for a friend to take the invitation.
    Waiting,
    Won,
    Lost,
    /// Over, with no winner.
    Stopped,
}

impl Standing {
    pub fn is_over(self) -> bool {
        self > Self::Waiting
    }
}
