//! Draws Battleship's [`Page`](state::battleship::Page), whoever the opponent is.

mod art;
mod grid;
mod lobby;
mod page;
mod parts;
mod placement;
mod play;
mod program;
mod review;
mod rules;
mod scene;
mod setup;
mod wire_log;

pub(crate) use self::{
    art::picture,
    page::battleship_page,
    parts::{Battleship, statistics},
};
