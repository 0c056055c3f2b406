//! Fair play between two scripts on `/ws/battleship`. None of this can reach a TCP peer.

use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Side, Turns};
use crate::{
    Token,
    battleship::{Cell, Fleet},
};

/// A salted hash of a fleet, given before the first shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(#[serde(with = "hex")] [u8; 32]);

/// What a commitment was made of, shown after the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    fleet: Fleet,
    /// Without it, trying every layout would open the commitment.
    salt: Token,
}

/// What a [`Reveal`] shows of the other side's play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verification {
    /// It is the fleet that was committed to, and every answer was true.
    Honest,
    /// This is not the fleet that was committed to.
    OtherFleet,
    /// The first cell for which the answer was false.
    FalseAnswer(Cell),
}

impl Reveal {
    /// With a new salt. Keep it secret until the game is over.
    pub fn new(fleet: Fleet, rng: &mut impl CryptoRng) -> Self {
        Self { fleet, salt: Token::random(rng) }
    }

    /// As its owner gives it, which only [`Reveal::verify`] checks.
    pub fn fleet(self) -> Fleet {
        self.fleet
    }

    /// SHA-256 of the salt and then `x`, `y`, length and 1 if vertical, a byte each, for each ship.
    pub fn commitment(self) -> Commitment {
        let mut hash = Sha256::new_with_prefix(self.salt.as_bytes());
        for ship in self.fleet.ships() {
            let bow = ship.bow();
            hash.update([bow.x() as u8, bow.y() as u8, ship.length(), ship.is_vertical().into()]);
        }
        Commitment(hash.finalize().into())
    }

    /// Checks the other side's reveal against its commitment and its answers to our shots.
    pub fn verify(self, commitment: Commitment, turns: &Turns) -> Verification {
        if self.commitment() != commitment {
            return Verification::OtherFleet;
        }
        turns
            .answers(Side::Us)
            .find(|&(cell, hit)| hit != self.fleet.ship_at(cell).is_some())
            .map_or(Verification::Honest, |(cell, _)| Verification::FalseAnswer(cell))
    }
}
