//! What a tab showed last, so that it comes back to the same.

use serde::{Deserialize, Serialize};
use shared::{
    Token,
    mastermind::{Board, Mode},
};

use super::game::Game;
use crate::storage::{Area, Storage};

const KEY: &str = "mastermind";

/// The kind of game. Format 1 stored these very fields.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Choice {
    pub(super) mode: Mode,
    pub(super) custom: Board,
}

impl Default for Choice {
    fn default() -> Self {
        Self { mode: Mode::Classic, custom: Board::CLASSIC }
    }
}

impl Choice {
    pub(super) fn load(storage: &dyn Storage) -> Self {
        let load = |area| storage.load(area, KEY);
        load(Area::Tab).or_else(|| load(Area::Browser)).unwrap_or_default()
    }

    /// For this tab, and for whichever opens next.
    pub(super) fn save(self, storage: &mut dyn Storage) {
        for area in [Area::Tab, Area::Browser] {
            storage.save(area, KEY, &self);
        }
    }

    pub(super) fn board(self) -> Board {
        match self.mode {
            Mode::Custom => self.custom,
            mode => mode.board().unwrap_or(Board::CLASSIC),
        }
    }
}

/// This tab's game of that mode.
pub(super) fn shown(storage: &dyn Storage, mode: Mode) -> Option<Game> {
    Game::load(storage, storage.get(Area::Tab, &shown_key(mode))?.parse().ok()?)
}

pub(super) fn set_shown(storage: &mut dyn Storage, mode: Mode, id: Token) {
    storage.set(Area::Tab, &shown_key(mode), Some(id.to_string()));
}

fn shown_key(mode: Mode) -> String {
    format!("mastermind.shown.{}", mode.id())
}
