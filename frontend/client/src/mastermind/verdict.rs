//! What the reviews of a game's rows add up to.

use shared::mastermind::{Row, RowReview};

use crate::{Quality, quality};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// For each row.
    pub qualities: Vec<Quality>,
    /// In percent.
    pub accuracy: u32,
    /// The index of the worst mistake. With none, that of the row that ruled out most.
    pub turning_point: usize,
}

impl Verdict {
    /// `None` until there is a review for each row.
    pub fn of(rows: &[Row], reviews: &[RowReview]) -> Option<Self> {
        if rows.is_empty() || rows.len() != reviews.len() {
            return None;
        }
        let shares: Vec<f32> =
            rows.iter().zip(reviews).map(|(&row, review)| share(row, review)).collect();
        let qualities: Vec<Quality> = shares.iter().copied().map(Quality::of).collect();
        let left = |n: usize| reviews[n].left as f32 / reviews[n].best.candidates as f32;
        let worst = (0..rows.len()).min_by(|&a, &b| shares[a].total_cmp(&shares[b]));
        let sharpest = (0..rows.len()).min_by(|&a, &b| left(a).total_cmp(&left(b)));
        Some(Self {
            turning_point: worst.filter(|&n| qualities[n].is_mistake()).or(sharpest)?,
            accuracy: quality::percent(shares.iter().sum::<f32>() / rows.len() as f32),
            qualities,
        })
    }
}

/// A guess that wastes a whole try has none of the best one's worth.
fn share(row: Row, review: &RowReview) -> f32 {
    if review.best.guess == row.guess() {
        return 1.0;
    }
    // Late in a game a useless guess loses little on average, since the tries run out anyway.
    if review.left == review.best.candidates && !row.wins() {
        return 0.0;
    }
    let wins = review.best.candidates.saturating_sub(review.lost);
    // A guess that wins was no mistake, whatever its odds were.
    let least = if row.wins() { quality::GOOD } else { 0.0 };
    ((1.0 - review.loss) * wins as f32 / review.best.wins().max(1) as f32).clamp(least, 1.0)
}
