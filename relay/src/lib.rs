//! Pegboard's one binary: the page, the Mastermind server, the Battleship proxy, and the
//! command-line tools. Its interface is its flags, routes and messages, not this library.

mod app;
mod battleship;
mod cli;
mod limits;
mod mastermind;
mod network;
mod options;
mod web;

pub use cli::run;
