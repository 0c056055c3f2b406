//! For boards too large to search: looks one guess ahead, and judges each part by its size alone.

use super::{
    scorer::{Scorer, WIN},
    symmetry::Symmetry,
};
use crate::mastermind::Code;

pub(super) struct Estimate {
    guesses: Vec<Code>,
    candidates: Scorer,
    /// [`total`] for each size up to the number of candidates.
    totals: Vec<u32>,
}

/// About what best play needs for `size` candidates: a curve through the exact totals of the
/// classic board's positions, and never less than any play needs.
pub(super) fn total(size: usize) -> u32 {
    let fitted = size as f32 * (1.1 + 0.43 * (size as f32).ln());
    (fitted.round() as u32).max((2 * size as u32).saturating_sub(1))
}

impl Estimate {
    pub(super) fn new(guesses: Vec<Code>, candidates: &[Code]) -> Self {
        let totals = (0..=candidates.len()).map(total).collect();
        Self { guesses, candidates: Scorer::new(candidates), totals }
    }

    pub(super) fn best(&self, symmetry: &Symmetry) -> (u32, Option<Code>) {
        let guesses = self.guesses.iter().copied().filter(|&guess| symmetry.is_first(guess));
        guesses.map(|guess| (self.total(guess), Some(guess))).min().unwrap_or_default()
    }

    fn total(&self, guess: Code) -> u32 {
        let (count, mut sizes) = (self.totals.len() - 1, [0; WIN + 1]);
        let answers = self.candidates.answers(guess).flatten().take(count);
        answers.for_each(|answer| sizes[usize::from(answer)] += 1);
        count as u32 + sizes[..WIN].iter().map(|&size| self.totals[size]).sum::<u32>()
    }
}
