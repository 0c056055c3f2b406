//! Mastermind against the relay, which keeps the secret and scores each guess.
//!
//! [`Mastermind`] chooses which game is on the board, and `Play` plays that one. The browser keeps
//! each [`Game`] under its id, which is also its token on the relay.

mod archive;
mod choice;
mod coach;
mod connection;
mod draft;
mod game;
mod listing;
mod machine;
mod migrate;
mod play;
pub mod race;
mod scores;
mod shelf;
mod slow;
mod statistics;
mod view;

pub use self::{
    archive::Archive,
    coach::Coach,
    draft::{Draft, Edit},
    game::{Ending, Game},
    listing::{guesses, list, mode_name},
    machine::{Intent, Mastermind},
    migrate::migrate,
    play::{Play, Stage},
    scores::{Results, Scores},
    slow::Slow,
    statistics::{Best, Statistics},
};
