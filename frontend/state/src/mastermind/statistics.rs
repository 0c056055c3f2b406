//! The player's own results in one mode.

use serde::{Deserialize, Serialize};
use shared::{
    Token,
    mastermind::{Board, message::Day},
};

use super::game::Game;

/// Format 1 stored these very fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub games: u32,
    /// How many were won in one guess, in two, and so on.
    pub wins: Vec<u32>,
    pub longest_streak: u32,
    pub best: Option<Best>,
    streak: u32,
    /// Of the latest daily puzzle.
    pub(super) last_day: Option<Day>,
    /// Only format 1 wrote it.
    #[serde(skip_serializing)]
    pub(super) last_game: Option<Token>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub guesses: u8,
    pub millis: u32,
    pub game: Token,
}

impl Statistics {
    pub fn won(&self) -> u32 {
        self.wins.iter().fold(0, |sum, &wins| sum.saturating_add(wins))
    }

    /// A day that was missed ends a streak of daily puzzles.
    pub fn streak_on(&self, day: Option<Day>) -> u32 {
        match self.last_day.zip(day) {
            Some((last, day)) if day.0.saturating_sub(last.0) > 1 => 0,
            _ => self.streak,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.wins.len() <= (*Board::TRIES.end()).into() && self.won() <= self.games
    }

    /// Adds a finished game to all but the streaks.
    pub(super) fn count(&mut self, game: &Game) {
        self.games = self.games.saturating_add(1);
        if let Some(ending) = game.ending.filter(|_| game.is_won()) {
            let guesses = game.rows.len();
            self.add_wins(guesses - 1, 1);
            self.offer(Best { guesses: guesses as u8, millis: ending.millis, game: game.id });
        }
    }

    /// Games come in the order of play.
    pub(super) fn extend_streak(&mut self, game: &Game) {
        if game.day.is_none() || game.day > self.last_day {
            let streak = self.streak_on(game.day).saturating_add(1);
            (self.streak, self.last_day) = (if game.is_won() { streak } else { 0 }, game.day);
            self.longest_streak = self.longest_streak.max(self.streak);
        }
    }

    /// Adds other games to all but the current streak.
    pub(super) fn add(&mut self, other: &Self) {
        self.games = self.games.saturating_add(other.games);
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        other.wins.iter().enumerate().for_each(|(index, &wins)| self.add_wins(index, wins));
        other.best.into_iter().for_each(|best| self.offer(best));
    }

    pub(super) fn take_streak(&mut self, from: &Self) {
        (self.streak, self.last_day) = (from.streak, from.last_day);
        self.longest_streak = self.longest_streak.max(from.longest_streak);
    }

    fn add_wins(&mut self, index: usize, wins: u32) {
        self.wins.resize(self.wins.len().max(index + 1), 0);
        self.wins[index] = self.wins[index].saturating_add(wins);
    }

    fn offer(&mut self, win: Best) {
        if self.best.is_none_or(|best| (win.guesses, win.millis) < (best.guesses, best.millis)) {
            self.best = Some(win);
        }
    }
}
