//! A player that needs nobody at the keyboard.

use common::peer::PeerConnection;
use rand::{Rng, RngExt};
use shared::battleship::{
    Fleet,
    engine::Level,
    tcp::{Defender, Illegal, Move, Side},
};

/// For one game.
pub(crate) struct Bot {
    pub(crate) fleet: Fleet,
    level: Level,
    seed: u64,
}

impl Bot {
    pub(crate) fn new(level: Level, rng: &mut impl Rng) -> Self {
        Self { fleet: Fleet::random(rng), level, seed: rng.random() }
    }

    /// Makes the move that is due.
    pub(crate) fn act(&self, connection: &mut PeerConnection) -> Result<(), Illegal> {
        let turns = connection.log().turns();
        let shot = || self.level.aim(turns.shot_mask(Side::Them), self.seed).map(Move::Shot);
        let chosen = Defender::new(turns, Side::Us, self.fleet).owed().or_else(shot);
        connection.play(chosen.ok_or(Illegal::Over)?)
    }
}
