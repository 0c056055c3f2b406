//! How a game stands, and how it ended, for one player.

use serde::{Deserialize, Serialize};

use crate::{
    battleship::{engine::Level, referee::RuleSet},
    mastermind::{Mode, message::Day},
    puzzle::PuzzleKind,
};

/// In the order of a player's list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// The game waits for this player.
    YourTurn,
    /// It waits for someone else.
    Waiting,
    /// They won, or came first.
    Won,
    /// They lost, or did not come first.
    Lost,
    /// It is over, with neither a win nor a loss for them.
    Done,
}

/// A finished game, as the statistics count it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// A solo game.
    Mastermind {
        /// What it counts for.
        mode: Mode,
        /// The guesses of a win.
        won_in: Option<u8>,
        /// How long it took.
        millis: u32,
    },
    /// One match.
    Battleship {
        /// What it counts for.
        set: RuleSet,
        /// The computer's, or `None` against a friend.
        level: Option<Level>,
        /// Whether the player won.
        won: bool,
        /// The player's shots, if they sank the whole fleet.
        sank_in: Option<u8>,
    },
    /// One puzzle.
    Puzzle {
        /// What it counts for.
        kind: PuzzleKind,
        /// Of a daily puzzle.
        day: Option<Day>,
        /// False if it was given up, or its guess was wrong.
        solved: bool,
    },
}

impl Standing {
    /// Whether there is more to play.
    pub fn is_open(self) -> bool {
        self <= Self::Waiting
    }

    /// [`Won`](Self::Won) or [`Lost`](Self::Lost).
    pub fn decided(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }

    /// [`YourTurn`](Self::YourTurn) or [`Waiting`](Self::Waiting).
    pub fn open(is_due: bool) -> Self {
        if is_due { Self::YourTurn } else { Self::Waiting }
    }
}
