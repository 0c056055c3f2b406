//! Mastermind, alone or together.

mod archive;
mod board;
mod controller;
mod custom;
mod desk;
mod hands;
mod page;
mod pegs;
mod race;
mod result;
mod review;
mod rules;
mod scores;
mod together;
pub(crate) mod words;

pub(crate) use self::{page::solo_page, pegs::picture, race::race_page};
