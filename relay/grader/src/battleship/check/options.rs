//! What a check is asked to do, and what it says while it runs.

use std::{net::SocketAddr, time::Duration};

use shared::battleship::{Fleet, tcp::Side};

use crate::{
    battleship::{PeerTarget, Verbosity},
    program::Launch,
};

#[derive(Clone)]
pub(crate) struct Check {
    pub(crate) target: PeerTarget,
    /// Who is to lose each game, unless the check is strict.
    pub(crate) losers: &'static [Side],
    pub(crate) strict: bool,
    pub(crate) timeout: Duration,
    pub(crate) peer_fleet: Option<Fleet>,
    pub(crate) shows_fleet: bool,
    pub(crate) seed: u64,
    pub(crate) verbosity: Verbosity,
    /// `None` for a program that someone else starts.
    pub(crate) launch: Option<Launch>,
}

/// What the person at the other end needs to know before a game.
pub(crate) enum Event {
    Listening(SocketAddr),
    /// The cells of the check's own ships.
    Fleet(String),
}
