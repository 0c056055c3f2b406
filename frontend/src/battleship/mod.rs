//! Draws Battleship's [`Page`](client::battleship::Page), whoever the opponent is.

mod art;
mod grid;
mod lobby;
mod page;
mod parts;
mod placement;
mod play;
mod program;
mod prompts;
mod review;
mod rules;
mod scene;
mod setup;
mod wire_log;
pub(crate) mod words;

pub(crate) use self::{art::picture, page::battleship_page, parts::statistics};
