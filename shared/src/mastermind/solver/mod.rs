//! The guess with the least expected number of guesses, and the cost of any other.
//!
//! Every cost is a total: the guesses that best play needs, summed over the codes that are still
//! possible. Divided by their number, it is the expected number of guesses. Tries are not counted.

mod estimate;
mod scorer;
mod search;
mod symmetry;
mod table;

use serde::{Deserialize, Serialize};

use self::{estimate::Estimate, search::Search, symmetry::Symmetry};
use super::{BadCode, Board, Code, Feedback, Row};

/// The classic board's codes. Boards with no more than these are always solved exactly.
const MAX_EXACT_CODES: usize = 1296;
/// On a larger board, so few candidates are still quick to search.
const MAX_EXACT_CANDIDATES: usize = 12;

/// One position: a board, and the rows played so far. It remembers what it has worked out.
pub struct Solver {
    board: Board,
    candidates: Vec<Code>,
    solved: bool,
    symmetry: Symmetry,
    method: Method,
}

enum Method {
    Exact(Search),
    Estimate(Estimate),
}

/// The best guess in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    pub guess: Code,
    /// How many codes are still possible.
    pub candidates: u32,
    /// The guesses that best play needs from here, summed over the candidates.
    pub total: u32,
    /// False where the board is too large, and both the guess and the total are estimates.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRows {
    #[error(transparent)]
    Code(#[from] BadCode),
    /// The rows, numbered from 1, that no code fits together. Without any one of them, some does.
    #[error("No code fits {}. Check the black and white pegs there.", describe(.0))]
    Conflict(Vec<(usize, Row)>),
}

impl Solver {
    pub fn new(board: Board, rows: &[Row]) -> Result<Self, BadRows> {
        rows.iter().try_for_each(|row| board.code(row.guess().pegs()).map(drop))?;
        let codes: Vec<Code> = board.codes().collect();
        let fits = |&code: &Code| rows.iter().all(|row| row.fits(code));
        let candidates: Vec<Code> = codes.iter().copied().filter(fits).collect();
        if candidates.is_empty() {
            return Err(conflict(board, rows));
        }
        let method = if codes.len() <= MAX_EXACT_CODES || candidates.len() <= MAX_EXACT_CANDIDATES {
            Method::Exact(Search::new(codes, &candidates))
        } else {
            Method::Estimate(Estimate::new(codes, &candidates))
        };
        let symmetry = rows.iter().fold(Symmetry::new(board), |kept, row| kept.after(row.guess()));
        Ok(Self { board, candidates, solved: rows.iter().any(|row| row.wins()), symmetry, method })
    }

    /// The codes that fit every row, in ascending order.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    /// After a winning row, that row's code with a total of 0.
    pub fn best(&mut self) -> Advice {
        let (total, guess) = match &mut self.method {
            Method::Exact(search) => search.best(&self.symmetry),
            Method::Estimate(estimate) => estimate.best(&self.symmetry),
        };
        Advice {
            guess: guess.unwrap_or(self.candidates[0]),
            candidates: self.candidates.len() as u32,
            total: if self.solved { 0 } else { total },
            exact: matches!(self.method, Method::Exact(_)),
        }
    }

    /// The total with `guess` next, and best play after it.
    pub fn total(&mut self, guess: Code) -> Result<u32, BadCode> {
        let guess = self.board.code(guess.pegs())?;
        let mut answers: Vec<Feedback> = self.candidates.iter().map(|c| c.score(guess)).collect();
        answers.sort_unstable();
        answers.dedup();
        let after = answers.into_iter().map(|answer| self.total_after(Row::new(guess, answer)));
        Ok(after.sum::<u32>() + self.candidates.len() as u32)
    }

    /// The total for the candidates that `row` leaves.
    pub(super) fn total_after(&mut self, row: Row) -> u32 {
        let left = (0..).zip(&self.candidates).filter(|&(_, &code)| row.fits(code));
        match &mut self.method {
            _ if row.wins() => 0,
            Method::Exact(search) => {
                let set: Vec<u16> = left.map(|(index, _)| index).collect();
                search.total(&set, &self.symmetry.after(row.guess()))
            }
            Method::Estimate(_) => estimate::total(left.count()),
        }
    }
}

impl Advice {
    /// The guesses that best play still needs on average, the next one included.
    pub fn expected(self) -> f32 {
        self.total as f32 / self.candidates as f32
    }
}

/// Drops each row, the latest first, that the conflict stands without.
pub(super) fn conflict(board: Board, rows: &[Row]) -> BadRows {
    let mut kept: Vec<(usize, Row)> = (1..).zip(rows.iter().copied()).collect();
    for index in (0..rows.len()).rev() {
        let dropped = kept.remove(index);
        if board.codes().any(|code| kept.iter().all(|(_, row)| row.fits(code))) {
            kept.insert(index, dropped);
        }
    }
    BadRows::Conflict(kept)
}

fn describe(rows: &[(usize, Row)]) -> String {
    let rows: Vec<String> = rows.iter().map(|(n, row)| format!("row {n} ({row})")).collect();
    rows.join(" and ") + if rows.len() > 1 { " together" } else { "" }
}
