//! The Mastermind server: a socket takes a seat, and the database decides each guess.

pub(crate) mod games;
mod lines;
mod options;
pub(crate) mod ownership;
mod room;
pub(crate) mod scores;
mod seats;
mod server;
mod session;
mod socket;
mod upkeep;

pub(crate) use self::{
    lines::serve_lines,
    options::Options,
    room::{SoloVisit, look},
    server::Mastermind,
    socket::serve,
};
