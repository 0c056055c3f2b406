use serde::{Deserialize, Serialize};

use super::{
    Advice, BadRows, Board, Row, Solver,
    solver::{conflict, cost},
};

/// One row of a game, beside best play. Losses and luck are in guesses, on average.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// For how many of the candidates the tries run out after this guess, with best play.
    #[serde(default)]
    pub lost: u32,
}

/// Reviews `row`, which was played after the `earlier` ones, within the board's tries.
pub fn review(board: Board, earlier: &[Row], row: Row) -> Result<RowReview, BadRows> {
    let guess = board.code(row.guess().pegs())?;
    let mut solver = Solver::in_game(board, earlier)?;
    let left = solver.candidates().iter().filter(|&&code| row.fits(code)).count() as u32;
    if left == 0 {
        return Err(conflict(board, &[earlier, &[row]].concat()));
    }
    let (mut best, cost) = (solver.best(), solver.cost(guess));
    let (lost, total) = (cost::lost(cost), cost::guesses(cost));
    if (lost, total) <= (best.lost, best.total) {
        best.guess = guess;
    }
    // A guess that saves guesses by losing games has gained nothing.
    let total = total.max(best.total);
    let expected = total as f32 / best.candidates as f32;
    Ok(RowReview {
        best,
        contradicts: (1..=u8::MAX)
            .zip(earlier)
            .filter(|(_, r)| !r.fits(guess))
            .map(|(n, _)| n)
            .collect(),
        loss: (total - best.total) as f32 / best.candidates as f32,
        luck: expected - 1.0 - cost::guesses(solver.cost_after(row)) as f32 / left as f32,
        left,
        lost,
    })
}
