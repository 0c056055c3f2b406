//! Playing a program on TCP: the one driver, for the proxy, the bot and the check.

mod callers;
mod connection;
mod dial;
mod endpoint;
mod pace;
mod play;

pub(crate) use self::{
    callers::{CallerEvent, Callers},
    connection::{PeerConnection, millis},
    dial::dial,
    endpoint::{Direction, Endpoint, PeerTarget, dial_patiently, listen},
    pace::Delivery,
    play::{LogPrinter, Verbosity, play},
};
