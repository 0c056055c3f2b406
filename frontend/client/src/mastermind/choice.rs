//! What a tab showed last, so that it comes back to the same.

use serde::{Deserialize, Serialize};
use shared::{
    Token,
    mastermind::{Board, Mode},
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(super) mode: Mode,
    pub(super) custom: Board,
    #[serde(default)]
    pub(super) is_hard: bool,
}

/// The latest game of one mode.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) room: Token,
    pub(crate) is_over: bool,
}

impl Default for Choice {
    fn default() -> Self {
        Self { mode: Mode::Classic, custom: Board::CLASSIC, is_hard: false }
    }
}

impl Choice {
    pub(crate) const KEY: &str = "mastermind.choice";

    pub(super) fn board(self) -> Board {
        match self.mode {
            Mode::Custom => self.custom,
            mode => mode.board().unwrap_or(Board::CLASSIC),
        }
    }
}

impl Bookmark {
    pub(crate) fn key(mode: Mode) -> String {
        format!("mastermind.latest.{}", mode.id())
    }
}
