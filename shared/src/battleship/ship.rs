use serde::{Deserialize, Serialize};

use super::cell::Cell;

/// A ship that lies wholly on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Ship {
    /// Its top left cell.
    bow: Cell,
    length: u8,
    vertical: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    bow: Cell,
    length: u8,
    vertical: bool,
}

impl Ship {
    fn new(bow: Cell, length: u8, vertical: bool) -> Option<Self> {
        let ship = Self { bow, length, vertical };
        (length > 0 && ship.cells().count() == usize::from(length)).then_some(ship)
    }

    pub(super) fn placements(length: u8) -> impl Iterator<Item = Self> + Clone {
        let both = move |bow| [false, true].map(|vertical| Self::new(bow, length, vertical));
        Cell::all().flat_map(both).flatten().filter(|ship| ship.length > 1 || !ship.vertical)
    }

    /// The ship with these ends, if they are in one row or column.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        let (bow, stern) = (one.min(other), one.max(other));
        let (across, down) = (stern.x() - bow.x(), stern.y() - bow.y());
        Self::new(bow, u8::try_from(across + down + 1).ok()?, down > 0)
            .filter(|_| across * down == 0)
    }

    /// Its bottom right cell.
    pub fn stern(self) -> Cell {
        self.cells().last().unwrap_or(self.bow)
    }

    /// Whether `cell` is one of its own.
    pub fn covers(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// Its top left cell.
    pub fn bow(self) -> Cell {
        self.bow
    }

    /// In cells, from 1 to 10.
    pub fn length(self) -> u8 {
        self.length
    }

    /// Whether it runs down from its bow, and not to the right.
    pub fn is_vertical(self) -> bool {
        self.vertical
    }

    /// From bow to stern.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (dx, dy) = if self.vertical { (0, 1) } else { (1, 0) };
        (0..i32::from(self.length)).filter_map(move |i| self.bow.offset(dx * i, dy * i))
    }

    /// The same ship with its bow as near to `x`, `y` as the edges allow.
    pub fn placed(self, x: i32, y: i32, vertical: bool) -> Self {
        let (last, last_bow) = (i32::from(Cell::SIDE - 1), i32::from(Cell::SIDE - self.length));
        let (max_x, max_y) = if vertical { (last, last_bow) } else { (last_bow, last) };
        let bow = Cell::new(x.clamp(0, max_x), y.clamp(0, max_y)).unwrap_or_default();
        Self { bow, vertical, ..self }
    }

    pub(super) fn mask(self) -> u128 {
        self.cells().map(Cell::bit).sum()
    }

    /// Its cells, and those beside them or at their corners.
    pub(super) fn surroundings(self) -> u128 {
        let around = |cell: Cell| (0..9).filter_map(move |n| cell.offset(n % 3 - 1, n / 3 - 1));
        self.cells().flat_map(around).fold(0, |mask, cell| mask | cell.bit())
    }
}

impl TryFrom<Unchecked> for Ship {
    type Error = &'static str;

    fn try_from(ship: Unchecked) -> Result<Self, Self::Error> {
        Self::new(ship.bow, ship.length, ship.vertical).ok_or("a ship lies wholly on the grid")
    }
}
