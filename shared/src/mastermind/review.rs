use serde::{Deserialize, Serialize};

use super::{Advice, BadRows, Board, Row, Solver, solver::conflict};

/// One row of a game, beside best play. Losses and luck are in guesses, on average.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RowReview {
    /// For the position before the row. It names the player's guess if that was as good as any.
    pub best: Advice,
    /// The earlier rows, numbered from 1, by which the guess could not be the secret.
    pub contradicts: Vec<u8>,
    /// What the guess cost over the best one.
    pub loss: f32,
    /// What this answer saved against the guess's average answer; negative for bad luck.
    pub luck: f32,
    /// How many codes were possible after the row.
    pub left: u32,
}

/// Reviews `row`, which was played after the `earlier` ones.
pub fn review(board: Board, earlier: &[Row], row: Row) -> Result<RowReview, BadRows> {
    let guess = board.code(row.guess().pegs())?;
    let mut solver = Solver::new(board, earlier)?;
    let left = solver.candidates().iter().filter(|&&code| row.fits(code)).count() as u32;
    if left == 0 {
        return Err(conflict(board, &[earlier, &[row]].concat()));
    }
    let (mut best, total) = (solver.best(), solver.total(guess)?);
    if total <= best.total {
        best.guess = guess;
    }
    let expected = total as f32 / best.candidates as f32;
    Ok(RowReview {
        best,
        contradicts: (1..=u8::MAX)
            .zip(earlier)
            .filter(|(_, r)| !r.fits(guess))
            .map(|(n, _)| n)
            .collect(),
        loss: total.saturating_sub(best.total) as f32 / best.candidates as f32,
        luck: expected - 1.0 - solver.total_after(row) as f32 / left as f32,
        left,
    })
}
