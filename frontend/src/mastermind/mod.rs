//! Mastermind against the relay.

mod board;
mod controller;
mod custom;
mod hands;
mod page;
mod pegs;
mod result;
mod review;
mod rules;
mod scores;
mod words;

pub(crate) use self::{controller::Mastermind, page::MastermindPage, pegs::picture};
