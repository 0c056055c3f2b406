//! The Mastermind server: a socket takes a seat, and the store decides each guess.

mod seats;
mod socket;
pub(crate) mod store;

pub(crate) use self::{seats::Seats, socket::serve, store::Store};
