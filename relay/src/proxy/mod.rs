//! `/ws/battleship`: games against a program on TCP. A socket opens or finds a game, and the game's
//! task does the rest.

mod options;
mod player;
mod policy;
mod ports;
mod program;
mod registry;
mod socket;

pub(crate) use self::{
    options::Options,
    socket::{Proxy, serve},
};
