//! Mastermind against the relay.

mod board;
mod controller;
mod draft;
mod hands;
mod page;
mod pegs;
mod result;
mod review;
mod saved;
mod scores;
mod state;
mod words;

pub(crate) use self::{controller::Mastermind, page::MastermindPage, pegs::picture};
