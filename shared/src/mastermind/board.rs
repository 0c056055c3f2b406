use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::code::{Code, MAX_COLOURS, MAX_PEGS};

/// The size of a game, and whether a code may repeat a colour.
///
/// ```
/// use shared::mastermind::{BadCode, Board};
///
/// let board = Board::new(3, 4, 10, false)?;
/// assert_eq!(board.codes().count(), 4 * 3 * 2);
/// assert_eq!(board.parse_code("112"), Err(BadCode::Repeat));
/// # Ok::<(), shared::mastermind::BadBoard>(())
/// ```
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

/// Why there is no such [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    /// A number is outside its range.
    #[error("A board has {least} to {most} {what}, not {got}.")]
    Range {
        /// `pegs`, `colours` or `tries`.
        what: &'static str,
        /// The lowest that is allowed.
        least: u8,
        /// The highest that is allowed.
        most: u8,
        /// What was asked for.
        got: u8,
    },
    /// Without repeats, there are fewer colours than this many pegs.
    #[error("Without repeats, {0} pegs need at least {0} colours. Add colours, or allow repeats.")]
    TooFewColours(u8),
}

/// Why pegs make no code of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    /// Too many pegs, or too few.
    #[error("A guess on this board has {wanted} pegs, not {got}.")]
    Length {
        /// The board's pegs.
        wanted: u8,
        /// How many were given.
        got: usize,
    },
    /// A colour that the board does not have.
    #[error("There is no colour {got}. Use colours 1 to {colours}.")]
    Colour {
        /// The board's highest.
        colours: u8,
        /// The first that is 0, or above it.
        got: u8,
    },
    /// A colour comes twice, on a board without repeats.
    #[error("This board allows no repeats. Use each colour at most once.")]
    Repeat,
    /// The text has something other than digits and their separators.
    #[error("A guess is one digit for each peg, such as 1122.")]
    NotDigits,
}

impl Board {
    /// 4 pegs, 6 colours and 8 tries, with repeats.
    pub const CLASSIC: Self = Self { pegs: 4, colours: 6, tries: 8, repeats: true };
    /// 5 pegs, 8 colours and 12 tries, with repeats.
    pub const SUPER: Self = Self { pegs: 5, colours: 8, tries: 12, repeats: true };
    /// A board has 3 to 5.
    pub const PEGS: RangeInclusive<u8> = 3..=MAX_PEGS as u8;
    /// A board has 2 to 8.
    pub const COLOURS: RangeInclusive<u8> = 2..=MAX_COLOURS as u8;
    /// A board has 1 to 20.
    pub const TRIES: RangeInclusive<u8> = 1..=20;

    /// Each number must be in its range, and without `repeats` there must be a colour for each peg.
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

    /// The length of a code.
    pub fn pegs(self) -> u8 {
        self.pegs
    }

    /// How many there are. They are numbered from 1.
    pub fn colours(self) -> u8 {
        self.colours
    }

    /// The most guesses that a game has.
    pub fn tries(self) -> u8 {
        self.tries
    }

    /// Whether a colour may come twice, in a secret and in a guess alike.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Checks one colour for each peg, from 1, against this board.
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
