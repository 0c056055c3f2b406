//! Mastermind: the rules, and the messages of `/ws/mastermind`.

mod board;
mod code;
mod game;
pub mod message;
mod mode;

pub use board::{BadBoard, BadCode, Board};
pub use code::{Code, Feedback};
pub use game::{BadGuess, Game, Row};
pub use mode::Mode;
