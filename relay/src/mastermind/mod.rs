//! The Mastermind server: a socket takes a seat, and the database decides each guess.

mod games;
mod options;
pub(crate) mod scores;
mod seats;
mod server;
mod socket;

pub(crate) use self::{options::Options, server::Mastermind, socket::serve};
