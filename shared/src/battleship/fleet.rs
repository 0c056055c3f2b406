use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{
    cell::Cell,
    referee::{BadFleet, Rules},
    ship::Ship,
};

/// The classroom fleet: a ship of 4 and a ship of 2, which may touch but do not overlap.
///
/// ```
/// use shared::battleship::{Cell, Fleet};
///
/// let cells = ["A1", "B1", "C1", "D1", "J9", "J10"].map(|cell| cell.parse::<Cell>().unwrap());
/// let fleet = Fleet::covering(&cells)?;
/// assert_eq!(fleet.ship_at(cells[5]).map(|ship| ship.length()), Some(2));
/// assert!(Fleet::covering(&cells[1..]).is_err());
/// # Ok::<(), shared::battleship::referee::BadFleet>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Ship; 2]")]
pub struct Fleet([Ship; 2]);

impl Fleet {
    pub(super) const LENGTHS: [u8; 2] = Rules::CLASSROOM_LENGTHS;
    /// The hits that sink a fleet.
    pub const CELLS: u32 = 6;

    fn new(long: Ship, short: Ship) -> Result<Self, BadFleet> {
        Rules::CLASSROOM.check(&[long, short]).map(|()| Self([long, short]))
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
        let [long, short] =
            self.0.map(|old| if old.length() == ship.length() { ship } else { old });
        Self::new(long, short)
    }

    /// `None` for water.
    pub fn ship_at(self, cell: Cell) -> Option<Ship> {
        self.0.into_iter().find(|ship| ship.covers(cell))
    }

    pub(super) fn mask(self) -> u128 {
        self.0.iter().map(|ship| ship.mask()).sum()
    }
}

impl TryFrom<[Ship; 2]> for Fleet {
    type Error = BadFleet;

    fn try_from([long, short]: [Ship; 2]) -> Result<Self, BadFleet> {
        Self::new(long, short)
    }
}
