//! For boards too large to search: plays every candidate out, looking one guess ahead each time.
//!
//! Its costs are those of a real way to play, so none is below the least.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    cost::{self, Choice, Cost, LOSS},
    scorer::{LANES, Scorer, WIN},
    symmetry::Symmetry,
};
use crate::mastermind::{Code, Feedback, code::MAX_PEGS};

/// About how many pairs of a guess and a candidate are scored for each later row.
const EFFORT: usize = 1 << 24;

pub(super) struct Estimate {
    guesses: Vec<Code>,
    /// How many guesses the effort allows, and a sample of that many.
    breadth: usize,
    sample: Guesses,
}

struct Guesses {
    codes: Vec<Code>,
    scorer: Scorer,
}

impl Estimate {
    pub(super) fn new(guesses: Vec<Code>, candidates: usize) -> Self {
        let breadth = EFFORT / candidates;
        Self { sample: Guesses::sample(&guesses, breadth), guesses, breadth }
    }

    /// The most promising of all guesses, or of the candidates if that turns out as well.
    pub(super) fn choose(&self, set: &[Code], symmetry: &Symmetry, tries: u8) -> Choice {
        let best_of = |codes: &[Code]| {
            let codes = codes.iter().copied().filter(|&guess| symmetry.is_first(guess));
            Guesses::new(codes.collect()).best(set, tries).1
        };
        let play = |guess| (self.play(set, guess, tries), guess);
        let possible = play(best_of(set));
        let other = Some(best_of(&self.guesses)).filter(|guess| !set.contains(guess)).map(play);
        Choice { best: other.filter(|other| other.0 < possible.0).unwrap_or(possible), possible }
    }

    pub(super) fn cost(&self, set: &[Code], tries: u8) -> Cost {
        cost::in_turn(set.len(), tries).unwrap_or_else(|| {
            let (promise, own) = Guesses::sample(set, self.breadth).best(set, tries);
            // A guess that cannot win needs two for each candidate.
            let other = (promise > 2 * set.len() as Cost).then(|| self.sample.best(set, tries));
            let guess = other.filter(|other| other.0 < promise).map_or(own, |other| other.1);
            self.play(set, guess, tries)
        })
    }

    fn play(&self, set: &[Code], guess: Code, tries: u8) -> Cost {
        let mut parts: [[Vec<Code>; MAX_PEGS + 1]; MAX_PEGS] = Default::default();
        for &code in set.iter().filter(|&&code| code != guess) {
            let Feedback { black, white } = code.score(guess);
            parts[usize::from(black)][usize::from(white)].push(code);
        }
        let costs = parts.as_flattened().iter().map(|part| self.cost(part, tries - 1));
        set.len() as Cost + costs.sum::<Cost>()
    }
}

impl Guesses {
    fn new(codes: Vec<Code>) -> Self {
        Self { scorer: Scorer::new(&codes), codes }
    }

    /// About `count` of the codes, and the same ones every time.
    fn sample(codes: &[Code], count: usize) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let drawn = codes.iter().filter(|_| rng.random_range(0..codes.len() as u32) < count as u32);
        Self::new(drawn.copied().collect())
    }

    /// The guess whose parts promise the least cost by their sizes, and that cost.
    fn best(&self, set: &[Code], tries: u8) -> (Cost, Code) {
        let pegs = set[0].pegs().len();
        let promises: Vec<Cost> = (0..=set.len()).map(|n| promise(n, pegs, tries - 1)).collect();
        let mut best = (Cost::MAX, set[0]);
        for (codes, block) in self.codes.chunks(LANES).zip(self.scorer.blocks()) {
            let sizes = &mut [[0u16; WIN + 1]; LANES][..codes.len()];
            for &candidate in set {
                for (sizes, answer) in sizes.iter_mut().zip(&block.answers(candidate)) {
                    sizes[usize::from(*answer)] += 1;
                }
            }
            for (sizes, &guess) in sizes.iter().zip(codes) {
                let parts = sizes[..WIN].iter().map(|&size| promises[usize::from(size)]);
                best = best.min((set.len() as Cost + parts.sum::<Cost>(), guess));
            }
        }
        best
    }
}

/// About what `size` candidates cost. It only ranks guesses, so a fraction of a loss may count.
fn promise(size: usize, pegs: usize, tries: u8) -> Cost {
    cost::in_turn(size, tries).unwrap_or_else(|| {
        let size = size as f32;
        // A curve through the exact totals of the classic board's positions.
        let guesses = (size * (1.1 + 0.43 * size.ln())).round().max(2.0 * size - 1.0);
        // Two tries win once for each answer, and each further try about half as many times more.
        let answers = (pegs * (pegs + 3) / 2) as f32;
        let most = answers * (answers / 2.0).powi(i32::from(tries.min(20)) - 2);
        // Up to a quarter of that, all are found. From there the wins level off.
        let (over, room) = ((size - most / 4.0).max(0.0), most * 0.75);
        guesses as Cost + (over * over / (over + room) * LOSS as f32) as Cost
    })
}
