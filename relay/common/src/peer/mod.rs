//! Playing a Battleship program on TCP: the one driver, for the proxy, the bot and the check.

mod callers;
mod connection;
mod dial;
mod pace;

pub use self::{
    callers::{CallerEvent, Callers},
    connection::{PeerConnection, millis},
    dial::dial,
    pace::Delivery,
};
