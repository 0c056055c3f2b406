//! Battleship: the rules, the TCP protocol, and the messages of `/ws/battleship`.
//!
//! A game is a [`Fleet`] and a [`Log`]. [`Turns`] follows the log and knows which message is due;
//! [`Player`] adds the fleet, and [`Session`] adds the bytes of a TCP peer.

mod address;
mod cell;
mod fleet;
mod friend;
mod log;
pub mod message;
mod player;
mod report;
mod settings;
mod strategy;
mod turns;
mod waters;
mod wire;

pub use address::{Address, BadAddress};
pub use cell::{Cell, Point};
pub use fleet::{BadFleet, Fleet, Ship};
pub use friend::{Commitment, Reveal, Verification};
pub use log::{Entry, Event, Log, Move, Note};
pub use player::Player;
pub use report::{Report, Rule, Verdict};
pub use settings::{Base, Defeat, Fix, Framing, Role, Settings, TurnOrder};
pub use strategy::Level;
#[cfg(any(test, feature = "train"))]
pub use strategy::train;
pub use turns::{Due, Illegal, Outcome, Shot, Side, Turns};
pub use waters::{Heat, Waters};
pub use wire::Session;
