//! What the components read.

use shared::mastermind::{Board, Mode, Row};

use super::{
    draft::Draft,
    game::{Ending, Game},
    machine::Mastermind,
    play::Stage,
};

impl Mastermind {
    pub fn rows(&self) -> &[Row] {
        self.game().map_or(&[], |game| &game.rows)
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.game().map(|game| &game.draft)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game()?.ending
    }

    pub fn is_won(&self) -> bool {
        self.game().is_some_and(Game::is_won)
    }

    pub fn is_confirming(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.is_confirming)
    }

    pub fn address(&self) -> Option<shared::Route> {
        self.game().map(Game::address)
    }

    pub fn mode(&self) -> Mode {
        self.choice.mode
    }

    pub fn board(&self) -> Board {
        self.game().map_or(self.choice.board(), |game| game.board)
    }

    /// The board of the next custom game.
    pub fn custom_board(&self) -> Board {
        self.choice.custom
    }

    pub fn stage(&self) -> Stage {
        let waiting_for_day = if self.scores.failed { Stage::Offline } else { Stage::Asking };
        self.play.as_ref().map_or(waiting_for_day, |play| play.stage)
    }

    pub fn problem(&self) -> Option<&str> {
        self.play.as_ref()?.problem.as_deref()
    }

    pub fn record(&self) -> Option<u8> {
        self.play.as_ref()?.record.into_iter().chain(self.scores.record()).min()
    }

    /// The record before this game's, if it set one that still stands.
    pub fn new_record(&self) -> Option<Option<u8>> {
        let play = self.play.as_ref()?;
        play.record_beaten.filter(|_| self.record().map(usize::from) == Some(play.game.rows.len()))
    }

    /// The game has just beaten every win of the last seven days.
    pub fn is_best_of_week(&self) -> bool {
        self.play.as_ref().and_then(|play| play.place).is_some_and(|place| place.week == 1)
    }

    /// The game is a daily puzzle whose day has passed.
    pub fn is_past_daily(&self) -> bool {
        self.game().and_then(|game| game.day).is_some_and(|day| Some(day) < self.scores.today())
    }

    /// The player has pressed Guess, and the relay has yet to answer.
    pub fn awaits_feedback(&self) -> bool {
        self.game().is_some_and(|game| game.sent)
    }
}
