//! How the computer shoots. It sees only the answers to its own shots.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{Cell, Waters};

impl Waters {
    /// The next shot. One `seed` serves a whole game.
    pub fn aim(self, seed: u64) -> Option<Cell> {
        let heat = self.heat();
        let best = heat.at(heat.likeliest(self)?);
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(self.unknown().count() as u64));
        self.unknown().filter(|&cell| heat.at(cell) == best).choose(&mut rng)
    }
}
