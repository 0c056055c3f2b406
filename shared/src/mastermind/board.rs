use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::code::{Code, MAX_COLOURS, MAX_PEGS};

/// The size of a game, and whether a code may repeat a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Board {
    pegs: u8,
    colours: u8,
    tries: u8,
    repeats: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    pegs: u8,
    colours: u8,
    tries: u8,
    repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBoard {
    #[error("A board has {least} to {most} {what}, not {got}.")]
    Range { what: &'static str, least: u8, most: u8, got: u8 },
    #[error("Without repeats, {0} pegs need at least {0} colours. Add colours, or allow repeats.")]
    TooFewColours(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadCode {
    #[error("A guess on this board has {wanted} pegs, not {got}.")]
    Length { wanted: u8, got: usize },
    #[error("There is no colour {got}. Use colours 1 to {colours}.")]
    Colour { colours: u8, got: u8 },
    #[error("This board allows no repeats. Use each colour at most once.")]
    Repeat,
    #[error("A guess is one digit for each peg, such as 1122.")]
    NotDigits,
}

impl Board {
    pub const CLASSIC: Self = Self { pegs: 4, colours: 6, tries: 8, repeats: true };
    pub const SUPER: Self = Self { pegs: 5, colours: 8, tries: 12, repeats: true };
    pub const PEGS: RangeInclusive<u8> = 3..=MAX_PEGS as u8;
    pub const COLOURS: RangeInclusive<u8> = 2..=MAX_COLOURS as u8;
    pub const TRIES: RangeInclusive<u8> = 1..=20;

    pub fn new(pegs: u8, colours: u8, tries: u8, repeats: bool) -> Result<Self, BadBoard> {
        for (what, range, got) in [
            ("pegs", Self::PEGS, pegs),
            ("colours", Self::COLOURS, colours),
            ("tries", Self::TRIES, tries),
        ] {
            if !range.contains(&got) {
                let (least, most) = range.into_inner();
                return Err(BadBoard::Range { what, least, most, got });
            }
        }
        if !repeats && colours < pegs {
            return Err(BadBoard::TooFewColours(pegs));
        }
        Ok(Self { pegs, colours, tries, repeats })
    }

    /// The board that accepts every code of this length that any board does.
    fn widest_for(len: usize) -> Self {
        let pegs = len.clamp((*Self::PEGS.start()).into(), (*Self::PEGS.end()).into()) as u8;
        Self { pegs, colours: *Self::COLOURS.end(), ..Self::CLASSIC }
    }

    pub fn pegs(self) -> u8 {
        self.pegs
    }

    pub fn colours(self) -> u8 {
        self.colours
    }

    pub fn tries(self) -> u8 {
        self.tries
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    pub fn code(self, pegs: &[u8]) -> Result<Code, BadCode> {
        if pegs.len() != usize::from(self.pegs) {
            return Err(BadCode::Length { wanted: self.pegs, got: pegs.len() });
        }
        if let Some(&got) = pegs.iter().find(|peg| !(1..=self.colours).contains(peg)) {
            return Err(BadCode::Colour { colours: self.colours, got });
        }
        let code = Code::new(pegs.iter().copied());
        if self.allows(code) { Ok(code) } else { Err(BadCode::Repeat) }
    }

    /// Reads `1122`, with or without spaces, commas and brackets.
    pub fn parse_code(self, text: &str) -> Result<Code, BadCode> {
        let digits = text.chars().filter(|&c| !c.is_whitespace() && !",-[]()".contains(c));
        let pegs: Option<Vec<u8>> = digits.map(|c| c.to_digit(10).map(|d| d as u8)).collect();
        self.code(&pegs.ok_or(BadCode::NotDigits)?)
    }

    /// Every code, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.patterns()).map(move |n| self.pattern(n)).filter(move |&code| self.allows(code))
    }

    /// Draws uniformly from [`Board::codes`].
    pub fn random_code(self, rng: &mut impl Rng) -> Code {
        loop {
            let code = self.pattern(rng.random_range(0..self.patterns()));
            if self.allows(code) {
                return code;
            }
        }
    }

    fn allows(self, code: Code) -> bool {
        self.repeats || !code.has_repeat()
    }

    /// How many codes there are with repeats.
    fn patterns(self) -> u32 {
        u32::from(self.colours).pow(self.pegs.into())
    }

    fn pattern(self, n: u32) -> Code {
        let base = u32::from(self.colours);
        Code::new((0..self.pegs).rev().map(|place| (n / base.pow(place.into()) % base) as u8 + 1))
    }
}

impl TryFrom<Unchecked> for Board {
    type Error = BadBoard;

    fn try_from(board: Unchecked) -> Result<Self, BadBoard> {
        Self::new(board.pegs, board.colours, board.tries, board.repeats)
    }
}

impl TryFrom<Vec<u8>> for Code {
    type Error = BadCode;

    fn try_from(pegs: Vec<u8>) -> Result<Self, BadCode> {
        Board::widest_for(pegs.len()).code(&pegs)
    }
}
