use std::fmt;

use serde::{Deserialize, Serialize};

pub(super) const MAX_PEGS: usize = 5;
pub(super) const MAX_COLOURS: usize = 8;

/// What each colour is called, colour 1 first.
pub const COLOUR_NAMES: [&str; MAX_COLOURS] =
    ["red", "yellow", "blue", "green", "purple", "orange", "cyan", "pink"];

/// A secret or a guess. Colours are numbered from 1; [`Board::code`](super::Board::code) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Code {
    /// Zero past `len`.
    pegs: [u8; MAX_PEGS],
    len: u8,
}

/// The small pegs that a guess earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feedback {
    /// Right colours in the right hole.
    pub black: u8,
    /// Further right colours, in a wrong hole.
    pub white: u8,
}

impl Code {
    /// The caller has checked the pegs against a board.
    pub(super) fn new(pegs: impl IntoIterator<Item = u8>) -> Self {
        let mut code = Self { pegs: [0; MAX_PEGS], len: 0 };
        for (hole, peg) in code.pegs.iter_mut().zip(pegs) {
            *hole = peg;
            code.len += 1;
        }
        code
    }

    /// One colour for each hole, from 1.
    pub fn pegs(&self) -> &[u8] {
        &self.pegs[..usize::from(self.len)]
    }

    /// What `guess` earns against this secret; the same with the two swapped.
    pub fn score(self, guess: Code) -> Feedback {
        let black = self.pegs().iter().zip(guess.pegs()).filter(|(a, b)| a == b).count() as u8;
        let (ours, theirs) = (self.colour_counts(), guess.colour_counts());
        let common: u8 = ours.iter().zip(&theirs).map(|(a, b)| a.min(b)).sum();
        Feedback { black, white: common - black }
    }

    /// How often each colour occurs, colour 1 first.
    pub(super) fn colour_counts(self) -> [u8; MAX_COLOURS] {
        self.pegs().iter().map(|peg| 1u64 << (8 * (peg - 1))).sum::<u64>().to_le_bytes()
    }

    pub(super) fn has_repeat(self) -> bool {
        self.colour_counts().iter().any(|&count| count > 1)
    }
}

impl From<Code> for Vec<u8> {
    fn from(code: Code) -> Self {
        code.pegs().to_vec()
    }
}

/// One digit a peg, such as `1122`.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for peg in self.pegs() {
            write!(f, "{peg}")?;
        }
        Ok(())
    }
}
