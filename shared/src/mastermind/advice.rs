use serde::{Deserialize, Serialize};

use super::Code;

/// The best guess in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// It may be a code that cannot be the secret.
    pub guess: Code,
    /// How many codes are still possible.
    pub candidates: u32,
    /// The guesses that best play needs from here, summed over the candidates. A lost game counts
    /// all its tries.
    pub total: u32,
    /// False where the board is too large, and both the guess and the total are estimates.
    pub exact: bool,
    /// For how many of the candidates the tries run out.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lost: u32,
}

impl Advice {
    /// For how many of the candidates it wins in the tries that are left.
    pub fn wins(self) -> u32 {
        self.candidates.saturating_sub(self.lost)
    }

    /// The guesses that best play still needs on average, the next one included.
    pub fn expected(self) -> f32 {
        self.total as f32 / self.candidates as f32
    }
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}
