//! One game, as the browser stores it.

use serde::{Deserialize, Serialize};
use shared::{
    Route, Token,
    mastermind::{Board, Code, Feedback, Mode, Row, message::Day},
};

use super::draft::Draft;
use crate::storage::{Area, Storage};

const PREFIX: &str = "mastermind.game.";
/// In the year 4707. A browser cannot write the date of every later day.
const LAST_DAY: Day = Day(1_000_000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: Token,
    pub mode: Mode,
    pub board: Board,
    /// Of a daily puzzle, once the relay has begun it.
    pub day: Option<Day>,
    pub rows: Vec<Row>,
    pub draft: Draft,
    pub ending: Option<Ending>,
    pub(super) phase: Phase,
    /// The draft is a guess that awaits its feedback.
    pub(super) sent: bool,
    /// Only a game that has one counts in the statistics.
    pub(super) serial: Option<Serial>,
    /// Orders the games: the device's clock at the last move, but never running backwards.
    pub(super) touched: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    /// The relay may not have it yet.
    New,
    Playing,
    GivingUp,
    /// A game from format 1 has no [`Ending`] until the relay has replayed it.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub secret: Code,
    pub millis: u32,
}

/// A browser numbers each game at the first move that it makes there. So totals can say which games
/// they hold without listing them, and a game that is only looked at does not count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Serial {
    pub(super) browser: Token,
    pub(super) number: u32,
}

impl Game {
    pub(super) fn new(id: Token, mode: Mode, board: Board, phase: Phase) -> Self {
        Self {
            id,
            mode,
            board,
            day: None,
            rows: Vec::new(),
            draft: Draft::new(board),
            ending: None,
            phase,
            sent: false,
            serial: None,
            touched: 0,
        }
    }

    pub fn address(&self) -> Route {
        Route::Mastermind { game: Some(self.id), mode: None }
    }

    pub fn is_won(&self) -> bool {
        self.ending.is_some() && self.rows.last().is_some_and(|row| row.wins())
    }

    pub fn was_given_up(&self) -> bool {
        self.ending.is_some() && !self.is_won() && self.rows.len() < self.board.tries().into()
    }

    pub(super) fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// A guess has gone to the relay.
    pub(super) fn has_begun(&self) -> bool {
        self.serial.is_some() || !self.rows.is_empty()
    }

    /// It is in play, and the player would miss it.
    pub(super) fn has_work(&self) -> bool {
        !self.is_over() && (self.has_begun() || !self.draft.is_empty())
    }

    /// It is as good as a new game on this board.
    pub(super) fn is_untouched(&self, board: Board) -> bool {
        self.phase == Phase::New && !self.has_work() && self.board == board
    }

    /// Storage and imported files can hold anything.
    pub(super) fn is_sound(&self) -> bool {
        let board = self.board;
        let fits = |row: &Row| {
            let Feedback { black, white } = row.feedback();
            board.code(row.guess().pegs()).is_ok() && black.saturating_add(white) <= board.pegs()
        };
        self.draft.fits(board)
            && self.rows.len() <= board.tries().into()
            && self.rows.iter().all(fits)
            && self.day <= Some(LAST_DAY)
            && (self.ending.is_none() || self.is_over())
    }

    pub(super) fn load(storage: &dyn Storage, id: Token) -> Option<Self> {
        storage.load(Area::Browser, &key(id)).filter(|game: &Self| game.id == id && game.is_sound())
    }

    pub(super) fn save(&self, storage: &mut dyn Storage) {
        storage.save(Area::Browser, &key(self.id), self);
    }

    pub(super) fn remove(&self, storage: &mut dyn Storage) {
        storage.set(Area::Browser, &key(self.id), None);
    }
}

/// The game that is stored under `key`.
pub(super) fn id_in(key: &str) -> Option<Token> {
    key.strip_prefix(PREFIX)?.parse().ok()
}

fn key(id: Token) -> String {
    format!("{PREFIX}{id}")
}
