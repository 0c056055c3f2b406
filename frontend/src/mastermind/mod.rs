//! Mastermind against the relay, alone or together.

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
mod words;

pub(crate) use self::{
    controller::{Mastermind, Races},
    page::MastermindPage,
    pegs::picture,
    race::race_page,
};
