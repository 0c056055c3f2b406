//! What the page asks of its web worker. Each question is JSON text, and so is each answer.

use serde::{Deserialize, Serialize};

use crate::{
    battleship::{Cell, Chart, Level},
    mastermind::{Advice, Board, Hint, Row, RowReview},
};

/// A message to the worker, which gives one [`Answer`] to each, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Question {
    /// The best next guess, within the tries that are left.
    Advice {
        /// Its tries count from the start of the game.
        board: Board,
        /// All that have been played, in order.
        rows: Vec<Row>,
    },
    /// The advice, with its reason.
    Hint {
        /// Its tries count from the start of the game.
        board: Board,
        /// All that have been played, in order.
        rows: Vec<Row>,
    },
    /// One row of a game, beside best play.
    Review {
        /// The game's.
        board: Board,
        /// The rows before `row`, in order.
        earlier: Vec<Row>,
        /// The one to review.
        row: Row,
    },
    /// The computer's next shot, given the answers to its earlier ones.
    Shot {
        /// How well to shoot.
        level: Level,
        /// The same for a whole game.
        seed: u32,
        /// On the classroom fleet. True for a hit.
        answers: Vec<(Cell, bool)>,
    },
    /// The computer's next turn of `shots` cells, under any rules.
    Turn {
        /// How well to shoot.
        level: Level,
        /// The same for a whole game.
        seed: u32,
        /// What the computer knows of the other grid.
        chart: Chart,
        /// 1, or the size of a salvo.
        shots: usize,
    },
    /// The chance of a ship on each cell.
    Chances(Chart),
    /// The QR code of this text.
    QrCode(String),
}

/// A message from the worker. Each result is named as its [`Question`] is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// The worker's first message. Questions sent before it would be lost.
    Ready,
    /// The best next guess.
    Advice(Advice),
    /// The same, with its reason.
    Hint(Hint),
    /// Of the question's `row`.
    Review(RowReview),
    /// The computer's next shot at the classroom fleet.
    Shot {
        /// One that it has not shot at.
        cell: Cell,
    },
    /// The computer's next turn.
    Turn {
        /// As many as were asked for, unless fewer are left.
        cells: Vec<Cell>,
    },
    /// Of a ship on each cell, row by row, in millionths. Only a certainty is 0 or a million.
    Chances {
        /// A hundred, by [`Cell::index`].
        cells: Vec<u32>,
        /// False where they are estimates, from a sample.
        exact: bool,
    },
    /// An SVG path of the dark modules, in a square that includes the clear border.
    QrCode {
        /// Of the square, in modules.
        side: u32,
        /// For the `d` attribute, with one unit to a module.
        path: String,
    },
    /// The question has no answer, or is from a later release.
    #[serde(other)]
    None,
}
