//! Playing a program on TCP: the one driver, for the proxy, the bot and the check.

mod callers;
mod dial;
mod endpoint;
mod link;
mod pace;
mod play;

pub(crate) use self::{
    callers::{Call, Callers},
    dial::dial,
    endpoint::{Contact, Endpoint, Way, dial_patiently, listen},
    link::{Link, millis},
    pace::Delivery,
    play::{Narrator, Voice, play},
};
