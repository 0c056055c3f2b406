//! What the page asks of its web worker. Each question is JSON text, and so is each answer.

use serde::{Deserialize, Serialize};

use crate::{
    battleship::{Cell, Chart, Level},
    mastermind::{Advice, Board, Hint, Row, RowReview},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Question {
    Advice {
        board: Board,
        rows: Vec<Row>,
    },
    /// The advice, with its reason.
    Hint {
        board: Board,
        rows: Vec<Row>,
    },
    Review {
        board: Board,
        earlier: Vec<Row>,
        row: Row,
    },
    /// The computer's next shot, given the answers to its earlier ones.
    Shot {
        level: Level,
        seed: u32,
        answers: Vec<(Cell, bool)>,
    },
    /// The computer's next turn of `shots` cells, under any rules.
    Turn {
        level: Level,
        seed: u32,
        chart: Chart,
        shots: usize,
    },
    Chances(Chart),
    QrCode(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// The worker's first message. Questions sent before it would be lost.
    Ready,
    Advice(Advice),
    Hint(Hint),
    Review(RowReview),
    Shot {
        cell: Cell,
    },
    Turn {
        cells: Vec<Cell>,
    },
    /// Of a ship on each cell, row by row, in millionths. Only a certainty is 0 or a million.
    Chances {
        cells: Vec<u32>,
        exact: bool,
    },
    /// An SVG path of the dark modules, in a square that includes the clear border.
    QrCode {
        side: u32,
        path: String,
    },
    /// The question has no answer, or is from a later release.
    #[serde(other)]
    None,
}
