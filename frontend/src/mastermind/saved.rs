//! What Mastermind keeps in the browser. The games themselves are on the relay.

use serde::{Deserialize, Serialize};
use shared::{
    Token,
    mastermind::{Board, Mode, message::Day},
};

use super::state::Played;
use crate::browser::{self, storage};

const CHOICE: &str = "mastermind";

/// The kind of game that the page shows.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Choice {
    pub(super) mode: Mode,
    pub(super) custom: Board,
}

/// The way back to the latest game of one mode, so that changing modes loses none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub(super) token: Token,
    pub(super) day: Option<Day>,
    pub(super) finished: bool,
}

/// The player's own results in one mode.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Statistics {
    pub(super) games: u32,
    /// How many were won in one guess, in two, and so on.
    pub(super) wins: Vec<u32>,
    streak: u32,
    pub(super) longest_streak: u32,
    pub(super) best: Option<Best>,
    /// The game that was counted last, since a reload replays its ending.
    last_game: Option<Token>,
    last_day: Option<Day>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) guesses: u8,
    pub(super) millis: u32,
    pub(super) game: Token,
}

pub(super) fn today() -> Day {
    Day::at(browser::now())
}

impl Choice {
    pub(super) fn load() -> Self {
        let saved = storage::load_for_tab(CHOICE).or_else(|| storage::load(CHOICE));
        saved.unwrap_or(Self { mode: Mode::Classic, custom: Board::CLASSIC })
    }

    pub(super) fn save(self) {
        storage::save_for_tab(CHOICE, &self);
    }

    pub(super) fn board(self) -> Board {
        if self.mode == Mode::Custom {
            self.custom
        } else {
            self.mode.board().unwrap_or(Board::CLASSIC)
        }
    }
}

impl Bookmark {
    /// An earlier day's puzzle is left behind.
    pub(super) fn load(mode: Mode) -> Option<Self> {
        let (key, current) =
            (key("game", mode), |mark: &Self| mark.day.is_none_or(|day| day >= today()));
        storage::load_for_tab(&key).filter(current).or_else(|| storage::load(&key).filter(current))
    }

    pub(super) fn save(self, mode: Mode) {
        storage::save_for_tab(&key("game", mode), &self);
    }
}

impl Statistics {
    pub(super) fn load(mode: Mode) -> Self {
        storage::load(&key("statistics", mode)).unwrap_or_default()
    }

    /// Counts a game that has ended, or that the player gives up.
    pub(super) fn count(game: &Played) -> Self {
        let mut all = Self::load(game.mode);
        if all.last_game == Some(game.token)
            || game.day.is_some_and(|day| Some(day) <= all.last_day)
        {
            return all;
        }
        all.streak = all.streak_on(game.day.unwrap_or(today()));
        (all.games, all.last_game, all.last_day) =
            (all.games.saturating_add(1), Some(game.token), game.day);
        match game.ending.filter(|ending| ending.won) {
            Some(ending) => all.add_win(Best {
                guesses: game.rows.len() as u8,
                millis: ending.millis,
                game: game.token,
            }),
            None => all.streak = 0,
        }
        storage::save(&key("statistics", game.mode), &all);
        all
    }

    /// A day that was missed ends a streak of daily puzzles.
    pub(super) fn streak_on(&self, day: Day) -> u32 {
        if self.last_day.is_some_and(|last| day.0.saturating_sub(last.0) > 1) {
            0
        } else {
            self.streak
        }
    }

    fn add_win(&mut self, win: Best) {
        let guesses = usize::from(win.guesses.max(1));
        self.wins.resize(self.wins.len().max(guesses), 0);
        self.wins[guesses - 1] += 1;
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        if self.best.is_none_or(|best| (win.guesses, win.millis) < (best.guesses, best.millis)) {
            self.best = Some(win);
        }
    }
}

fn key(what: &str, mode: Mode) -> String {
    format!("mastermind.{}.{what}", mode.id())
}
