//! `/ws/battleship`: games against a program on TCP, and between two scripts. A socket opens or
//! finds a game, and the game's task does the rest.

mod callers;
mod dial;
mod friends;
mod link;
mod options;
mod player;
mod policy;
mod ports;
mod program;
mod registry;
mod socket;

pub(crate) use self::{
    callers::{Call, Callers},
    dial::dial,
    link::Link,
    options::Options,
    socket::{Proxy, serve},
};
