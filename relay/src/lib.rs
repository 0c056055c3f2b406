//! Pegboard's one binary: the page, the Mastermind server, rooms, the Battleship proxy, and the
//! command-line tools. Its interface is its flags, routes and messages, not this library.
//!
//! Each group of modules uses only those below it.

// These wire things together.
mod cli;
mod routes;

// A player's view of the features.
mod players;

// The features, none of which knows another.
mod mastermind;
mod proxy;
mod rooms;

// The ground, which knows no feature.
mod history;
mod limits;
mod log;
mod metrics;
mod network;
mod platform;
mod socket;
mod store;

pub use cli::run;
