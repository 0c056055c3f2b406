use rand::{rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{
    chart::Chart,
    gunner::{self, is_by_a_hit, is_on_pattern, shot_rng},
    shooter,
    waters::Waters,
};
use crate::battleship::{Cell, RuleSet, choice::choice};

choice! {
    /// How well the computer shoots.
    Level {
        /// Searches cells of one colour, and follows up a hit by the odds.
        Medium = "medium",
        /// Shoots at random, and beside a hit.
        Easy = "easy",
        /// Always shoots by the odds, weighted towards the places where a fleet hides best.
        Hard = "hard",
    }
}

/// The medium level leaves its search pattern for a cell that is at least this likely: 1 in 5.
const WORTH_A_SHOT: u32 = 5;

impl Level {
    /// The seeds below this stand for all that the hard level can do, each equally likely.
    pub const HARD_SEEDS: u64 = (shooter::SHOOTERS * shooter::SYMMETRIES) as u64;

    /// The cells of a turn of so many `shots`, under any rules. One `seed` serves a whole game.
    pub fn turn(self, chart: &Chart, seed: u64, shots: usize) -> Vec<Cell> {
        let rules = chart.rules();
        if rules.set() == RuleSet::Classroom && rules.ships_may_touch() && shots == 1 {
            return self.aim(chart.waters(), seed).into_iter().collect();
        }
        gunner::turn(self, chart, seed, shots)
    }

    /// The next shot at the classroom fleet, while any cell is left.
    pub fn aim(self, waters: Waters, seed: u64) -> Option<Cell> {
        let (hits, _) = waters.masks();
        let mut rng = shot_rng(seed, waters.unknown().count());
        let reasoned = match self {
            Self::Easy => None,
            Self::Medium => checkerboard(waters, seed, &mut rng),
            Self::Hard => shooter::aim(waters, (seed % Self::HARD_SEEDS) as usize),
        };
        // Also for a peer whose answers fit no fleet, where reasoning gets nowhere.
        reasoned
            .or_else(|| waters.unknown().filter(|&cell| is_by_a_hit(hits, cell)).choose(&mut rng))
            .or_else(|| waters.unknown().choose(&mut rng))
    }
}

/// Follows up a hit, and otherwise tries the cells of one colour, on which every ship has to lie.
fn checkerboard(waters: Waters, seed: u64, rng: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let heat = waters.heat();
    let likeliest = heat.likeliest(waters).filter(|&cell| heat.at(cell) > 0)?;
    if heat.at(likeliest) * WORTH_A_SHOT >= heat.layouts() {
        return Some(likeliest);
    }
    let on_pattern = |cell: &Cell| is_on_pattern(*cell, seed);
    let open = waters.unknown().filter(on_pattern).filter(|&cell| heat.at(cell) > 0);
    open.choose(rng).or(Some(likeliest))
}
