//! What the page asks of its web worker. Each question is JSON text, and so is each answer.

use serde::{Deserialize, Serialize};

use crate::{
    battleship::{Cell, Level},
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
    /// The question has no answer, or is from a later release.
    #[serde(other)]
    None,
}
