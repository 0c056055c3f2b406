use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Cell;

/// A ship that lies wholly on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ship {
    /// Its top left cell.
    bow: Cell,
    length: u8,
    vertical: bool,
}

/// A ship of 4 and a ship of 2, which may touch but do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Unchecked; 2]")]
pub struct Fleet([Ship; 2]);

#[derive(Deserialize)]
struct Unchecked {
    bow: Cell,
    length: u8,
    vertical: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadFleet {
    #[error("A fleet is one straight ship of 4 cells and one of 2, on the grid.")]
    Shape,
    #[error("Ships may touch but not overlap. Choose a free place.")]
    Overlap,
}

impl Ship {
    fn new(bow: Cell, length: u8, vertical: bool) -> Option<Self> {
        let ship = Self { bow, length, vertical };
        (ship.cells().count() == usize::from(length)).then_some(ship)
    }

    pub(super) fn placements(length: u8) -> impl Iterator<Item = Self> + Clone {
        Cell::all().flat_map(move |bow| [false, true].map(|v| Self::new(bow, length, v))).flatten()
    }

    pub fn bow(self) -> Cell {
        self.bow
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn is_vertical(self) -> bool {
        self.vertical
    }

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
}

impl Fleet {
    pub(super) const LENGTHS: [u8; 2] = [4, 2];
    /// The hits that sink a fleet.
    pub const CELLS: u32 = 6;

    fn new(long: Ship, short: Ship) -> Result<Self, BadFleet> {
        if [long.length, short.length] != Self::LENGTHS {
            Err(BadFleet::Shape)
        } else if long.mask() & short.mask() != 0 {
            Err(BadFleet::Overlap)
        } else {
            Ok(Self([long, short]))
        }
    }

    /// All 23,532 layouts, always in the same order.
    pub fn all() -> impl Iterator<Item = Self> {
        let [long, short] = Self::LENGTHS.map(Ship::placements);
        let short: Vec<Ship> = short.collect();
        long.flat_map(move |a| short.clone().into_iter().filter_map(move |b| Self::new(a, b).ok()))
    }

    /// Uniform over all layouts: both ships are drawn again after an overlap.
    pub fn random(rng: &mut impl Rng) -> Self {
        let [long, short]: [Vec<Ship>; 2] = Self::LENGTHS.map(|n| Ship::placements(n).collect());
        loop {
            let [a, b] = [&long, &short].map(|ships| ships[rng.random_range(0..ships.len())]);
            if let Ok(fleet) = Self::new(a, b) {
                return fleet;
            }
        }
    }

    /// A fleet that covers exactly these cells.
    pub fn covering(cells: &[Cell]) -> Result<Self, BadFleet> {
        let mask = cells.iter().fold(0, |mask, cell| mask | cell.bit());
        Self::all().find(|fleet| fleet.mask() == mask).ok_or(BadFleet::Shape)
    }

    /// The longer ship first.
    pub fn ships(self) -> [Ship; 2] {
        self.0
    }

    /// This fleet with `ship` in place of the one of its length.
    pub fn with(self, ship: Ship) -> Result<Self, BadFleet> {
        let [long, short] = self.0.map(|old| if old.length == ship.length { ship } else { old });
        Self::new(long, short)
    }

    pub fn ship_at(self, cell: Cell) -> Option<Ship> {
        self.0.into_iter().find(|ship| ship.cells().any(|own| own == cell))
    }

    pub(super) fn mask(self) -> u128 {
        self.0.iter().map(|ship| ship.mask()).sum()
    }
}

impl TryFrom<[Unchecked; 2]> for Fleet {
    type Error = BadFleet;

    fn try_from(ships: [Unchecked; 2]) -> Result<Self, BadFleet> {
        match ships.map(|ship| Ship::new(ship.bow, ship.length, ship.vertical)) {
            [Some(long), Some(short)] => Self::new(long, short),
            _ => Err(BadFleet::Shape),
        }
    }
}
