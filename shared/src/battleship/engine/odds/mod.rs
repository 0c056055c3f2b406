//! How many layouts fit a [`TargetGrid`], and how many of them have a ship on each cell.
//!
//! [`search`] places ships until every hit is covered and at most three are left. [`trio`] then
//! counts the ways to place those three without trying them.

mod placement;
mod search;
mod trio;

use self::{placement::Placements, search::Search};
use super::target_grid::TargetGrid;
use crate::battleship::{Cell, Ship};

/// With more ships afloat than this, the search follows only a sample of its branches.
const MAX_EXACT: usize = 5;
/// Enough for a chance to be within about one percentage point. The second is for the few
/// positions in which so many samples come to a dead end that none is left.
const SAMPLES: [u32; 2] = [1 << 13, 1 << 17];
const MILLION: f64 = 1e6;

/// Counts of layouts. Ships of one length count as distinct. Exact counts are whole numbers.
#[derive(Clone, Debug)]
pub struct Odds {
    layouts: f64,
    cells: Vec<f64>,
    /// Each place for each ship afloat, with the layouts that have it there.
    places: Vec<(Ship, f64)>,
    /// The cells that have not been shot.
    unknown: Vec<Cell>,
    exact: bool,
}

impl TargetGrid {
    /// `None` if no layout fits the answers.
    pub fn odds(&self) -> Option<Odds> {
        let afloat = self.afloat()?;
        let of_length = |length| afloat.contains(&length).then(|| Placements::new(self, length));
        let by_length: Vec<Option<Placements>> = (0..=Cell::SIDE).map(of_length).collect();
        let fleet: Vec<&Placements> =
            afloat.iter().flat_map(|&n| &by_length[usize::from(n)]).collect();
        let (exact, hits) = (fleet.len() <= MAX_EXACT, self.open_hits());
        let counted = |samples| Some(Search::run(&fleet, hits, samples)).filter(|(n, _)| *n > 0.0);
        let (layouts, counts) =
            if exact { counted(None) } else { SAMPLES.into_iter().map(Some).find_map(counted) }?;
        let ships = fleet
            .iter()
            .flat_map(|placements| placements.all.iter().map(|placement| placement.ship));
        let places: Vec<_> = ships.zip(counts.into_iter().flatten()).collect();
        let sunk = self.sunk().iter().map(|&ship| (ship, layouts));
        let mut cells = vec![0.0; Cell::COUNT];
        for (ship, count) in places.iter().copied().chain(sunk) {
            for cell in ship.cells() {
                cells[cell.index()] += count;
            }
        }
        let is_afloat = |&cell: &Cell| self.sunk().iter().all(|ship| !ship.covers(cell));
        let unknown = self.shot_mask().unknown().filter(is_afloat).collect();
        Some(Odds { layouts, cells, places, unknown, exact })
    }
}

impl Odds {
    /// How many layouts fit.
    pub fn layouts(&self) -> f64 {
        self.layouts
    }

    /// How many of them have a ship on `cell`.
    pub fn at(&self, cell: Cell) -> f64 {
        self.cells[cell.index()]
    }

    /// False where the counts are estimates, from a sample.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The first of the likeliest cells that have not been shot, while a ship is afloat.
    pub fn best(&self) -> Option<Cell> {
        let open = self.unknown.iter().rev().copied().filter(|&cell| self.at(cell) > 0.0);
        open.max_by(|&a, &b| self.at(a).total_cmp(&self.at(b)))
    }

    /// Each cell's chance, row by row. Only a certainty is 0 or a million.
    pub fn millionths(&self) -> Vec<u32> {
        let chance = |&count: &f64| match count / self.layouts {
            0.0 => 0.0,
            // Estimates are sums of fractions.
            share if share > 1.0 - 1e-12 => MILLION,
            share => (share * MILLION).round().clamp(1.0, MILLION - 1.0),
        };
        self.cells.iter().map(|count| chance(count) as u32).collect()
    }

    pub(super) fn places(&self) -> &[(Ship, f64)] {
        &self.places
    }
}
