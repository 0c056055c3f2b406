use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A cell of the 10×10 grid. `x` is the column, and both count from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "Point", into = "Point")]
pub struct Cell(u8);

/// Where a peer aimed, which may be off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Cell {
    /// The cells in a row, and in a column.
    pub const SIDE: u8 = 10;
    /// The cells of the whole grid.
    pub const COUNT: usize = 100;

    /// `None` off the grid.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        let side = i32::from(Self::SIDE);
        ((0..side).contains(&x) && (0..side).contains(&y)).then(|| Self((y * side + x) as u8))
    }

    /// Row by row, in the order of [`Cell::index`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The column, from 0 at the left to 9.
    pub fn x(self) -> i32 {
        (self.0 % Self::SIDE).into()
    }

    /// The row, from 0 at the top to 9.
    pub fn y(self) -> i32 {
        (self.0 / Self::SIDE).into()
    }

    /// From 0 to 99, row by row.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cell `dx` to the right and `dy` down, or `None` off the grid.
    pub fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        Self::new(self.x().saturating_add(dx), self.y().saturating_add(dy))
    }

    /// Sets of cells are 128-bit masks, which makes a pass over every layout cheap.
    pub(super) fn bit(self) -> u128 {
        1 << self.0
    }

    pub(super) fn in_mask(mut mask: u128) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = (mask != 0).then(|| Self(mask.trailing_zeros() as u8))?;
            mask &= mask - 1;
            Some(cell)
        })
    }
}

impl Point {
    /// `None` off the grid.
    pub fn cell(self) -> Option<Cell> {
        Cell::new(self.x, self.y)
    }

    /// With `by` added to both coordinates, to change between the wire's base and ours.
    #[must_use]
    pub fn shifted(self, by: i32) -> Self {
        Self { x: self.x.saturating_add(by), y: self.y.saturating_add(by) }
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x(), y: cell.y() }
    }
}

impl TryFrom<Point> for Cell {
    type Error = &'static str;

    fn try_from(point: Point) -> Result<Self, Self::Error> {
        point.cell().ok_or("x and y run from 0 to 9")
    }
}

/// As it is displayed, in either letter case.
impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(letter, row): (&str, &str)| {
            let x = i32::from(letter.bytes().next()?.to_ascii_uppercase()) - i32::from(b'A');
            Self::new(x, i32::from(row.parse::<u8>().ok()?) - 1)
        };
        let cell = text.trim().split_at_checked(1).and_then(read);
        cell.ok_or("A cell is a letter from A to J and a number from 1 to 10, such as E5.")
    }
}

/// The column's letter and the row's number: `3,7` is `D8`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.0 % Self::SIDE), self.y() + 1)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cell() {
            Some(cell) => cell.fmt(f),
            None => f.write_str("a place off the grid"),
        }
    }
}
