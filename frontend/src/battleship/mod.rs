//! Draws Battleship's [`Page`](client::battleship::Page), whoever the opponent is.

mod art;
mod bar;
mod grid;
mod lobby;
mod page;
mod parts;
mod placement;
mod play;
mod program;
mod prompts;
mod protocol;
mod replay;
mod result;
mod rules;
mod scene;
mod setup;
mod statistics;
pub(crate) mod words;

pub(crate) use self::{art::Picture, grid::Axes, page::BattleshipPage, statistics::AllStatistics};
