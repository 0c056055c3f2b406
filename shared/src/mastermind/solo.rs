//! One player against one secret, in any mode.

use serde::{Deserialize, Serialize};

use super::{
    BadGuess, Board, Code, Game, Mode, Row,
    message::{Day, Place},
    race::Phase,
};
use crate::{ErrorCode, Refusal, millis_between};

/// What a solo game is opened with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SoloRules {
    /// Without it, a board means `custom`, and otherwise it is `classic`.
    pub mode: Option<Mode>,
    /// For the modes that have none of their own.
    pub board: Option<Board>,
    /// Of a puzzle from the archive.
    pub day: Option<Day>,
    /// Every guess must fit the earlier answers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hard: bool,
    /// Only in a game that the page referees. The relay draws its own.
    pub secret: Option<Code>,
}

/// The game, with its clock.
#[derive(Clone)]
pub struct Solo {
    /// What it counts for.
    pub mode: Mode,
    /// Of a daily puzzle, or of one from the archive.
    pub day: Option<Day>,
    game: Game,
    secret: Code,
    /// When the first guess was made. Looking at an empty board costs no time.
    began: Option<i64>,
    millis: u32,
    is_given_up: bool,
}

/// All that one viewer may know of a solo game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoloView {
    /// `lobby` while the player waits for a seat, and then `playing` or `over`.
    pub phase: Phase,
    /// What it counts for.
    pub mode: Mode,
    /// Its size and its rules.
    pub board: Board,
    /// Of a daily puzzle, or of one from the archive.
    pub day: Option<Day>,
    /// Every guess must fit the earlier answers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hard: bool,
    /// Empty for an onlooker at today's daily.
    pub rows: Vec<Row>,
    /// How many have been made.
    pub guesses: usize,
    /// Whether the last guess was the secret.
    pub won: bool,
    /// Once the game is over, but never for an onlooker at today's daily.
    pub secret: Option<Code>,
    /// From the first guess to the last move.
    pub millis: u32,
    /// The player's place in the line for a seat, from 1.
    pub position: Option<u32>,
    /// The fewest guesses in which anyone has won a ranked mode.
    pub record: Option<u8>,
    /// Where a ranked win stood when it was made.
    pub place: Option<Place>,
    /// Set if the win beat the record.
    pub new_record: Option<NewRecord>,
}

/// A win in fewer guesses than any before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRecord {
    /// `None` for the first win of all.
    pub previous: Option<u8>,
}

impl SoloRules {
    /// The mode and the board, with their defaults filled in.
    pub fn mode_and_board(&self) -> Result<(Mode, Board), Refusal> {
        let mode =
            self.mode.unwrap_or(if self.board.is_some() { Mode::Custom } else { Mode::Classic });
        match (mode.board(), self.board) {
            (Some(fixed), Some(board)) if board != fixed => {
                let message = format!(
                    "A {} game has its own board. Leave it out, or use mode \"custom\".",
                    mode.id()
                );
                Err(Refusal::new(ErrorCode::BadBoard, message))
            }
            (fixed, board) => Ok((mode, fixed.or(board).unwrap_or(Board::CLASSIC))),
        }
    }
}

impl Solo {
    /// The rules must have their secret.
    pub fn new(rules: &SoloRules) -> Result<Self, Refusal> {
        let (mode, board) = rules.mode_and_board()?;
        let secret = rules
            .secret
            .ok_or_else(|| Refusal::new(ErrorCode::BadMessage, "That game has no secret."))?;
        let game = Game::new(board, secret)
            .map_err(|error| Refusal::new(ErrorCode::BadGuess, error))?
            .with_hard_mode(rules.hard);
        let day = rules.day.filter(|day| mode.has_days() && *day <= Day::LAST);
        Ok(Self { mode, day, game, secret, began: None, millis: 0, is_given_up: false })
    }

    /// Makes a guess, or with none, gives up.
    pub fn play(&mut self, pegs: Option<&[u8]>, now: i64) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::new(ErrorCode::GameOver, BadGuess::Over));
        }
        match pegs {
            Some(pegs) => {
                self.game.guess(pegs).map_err(|error| Refusal::new(ErrorCode::BadGuess, error))?;
            }
            None => self.is_given_up = true,
        }
        self.millis = self.millis.max(millis_between(*self.began.get_or_insert(now), now));
        Ok(())
    }

    /// For a game whose moves were stored without their times.
    pub fn set_times(&mut self, first_move: i64, last_move: i64) {
        if self.moves() > 0 {
            self.began = Some(first_move);
            self.millis = millis_between(first_move, last_move);
        }
    }

    /// What it was opened with.
    pub fn rules(&self) -> SoloRules {
        SoloRules {
            mode: Some(self.mode),
            board: Some(self.game.board()),
            day: self.day,
            hard: self.game.is_hard(),
            secret: Some(self.secret),
        }
    }

    /// Its size and its rules.
    pub fn board(&self) -> Board {
        self.game.board()
    }

    /// The secret, once the game is over.
    pub fn revealed(&self) -> Option<Code> {
        self.is_over().then_some(self.secret)
    }

    /// The guesses so far, with their answers.
    pub fn rows(&self) -> &[Row] {
        self.game.rows()
    }

    /// The guesses, and one more for giving up.
    pub fn moves(&self) -> u32 {
        self.rows().len() as u32 + u32::from(self.is_given_up)
    }

    /// From the first guess to the last move.
    pub fn millis(&self) -> u32 {
        self.millis
    }

    /// Won, out of tries or given up.
    pub fn is_over(&self) -> bool {
        self.is_given_up || self.game.is_over()
    }

    /// How many guesses the win took.
    pub fn won_in(&self) -> Option<u8> {
        self.game.is_won().then(|| self.rows().len() as u8)
    }

    /// The one place that hides a solo game's secret, and from others the pegs of today's daily.
    pub fn view(&self, is_player: bool, today: Day) -> SoloView {
        let is_shown = is_player || self.day.is_none_or(|day| day < today);
        SoloView {
            phase: if self.is_over() { Phase::Over } else { Phase::Playing },
            mode: self.mode,
            board: self.game.board(),
            day: self.day,
            hard: self.game.is_hard(),
            rows: if is_shown { self.rows().into() } else { Vec::new() },
            guesses: self.rows().len(),
            won: self.game.is_won(),
            secret: self.revealed().filter(|_| is_shown),
            millis: self.millis,
            position: None,
            record: None,
            place: None,
            new_record: None,
        }
    }
}

impl SoloView {
    /// Won, out of tries or given up.
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// It ended with tries left, and no win.
    pub fn was_given_up(&self) -> bool {
        self.is_over() && !self.won && self.guesses < self.board.tries().into()
    }
}
