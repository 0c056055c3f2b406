//! Battleship against the computer, a friend, or a program on TCP.

mod art;
mod controller;
mod game;
mod grid;
mod lobby;
mod page;
mod placement;
mod play;
mod preferences;
mod prompts;
mod review;
mod setup;
mod state;
mod table;
mod wire_log;
mod words;

pub(crate) use self::{art::picture, controller::Battleship, page::BattleshipPage};
