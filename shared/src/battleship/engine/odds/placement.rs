//! The places where one ship may lie.

use crate::battleship::{Cell, Ship, engine::TargetGrid, referee::Rules};

/// Cells, the edges between them and the corners between those, on a grid with a spare row and column.
const SPAN: i32 = 2 * Cell::SIDE as i32 + 1;
pub(super) const PARTS: usize = (SPAN * SPAN) as usize;

/// Those that the answers leave a ship, whatever the others do.
pub(super) struct Placements {
    /// The ones that lie on no hit come first.
    pub(super) all: Vec<Placement>,
    /// How many those are.
    pub(super) clear: usize,
    /// Of each.
    pub(super) outlines: Vec<Outline>,
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) ship: Ship,
    pub(super) cells: u128,
    /// The cells that it bars to other ships.
    pub(super) reach: u128,
}

/// Two placements clash when their rectangles overlap: the ship's own, or one row and column larger
/// where ships may not touch. An overlap is a rectangle too, so its cells and corners are one more
/// than its edges. That turns "do they clash?" into a sum over parts, with the edges negative.
#[derive(Default)]
pub(super) struct Outline {
    /// Row by row. The rows are of odd length, so every second part is an edge.
    pub(super) parts: Vec<u16>,
}

impl Placements {
    pub(super) fn new(grid: &TargetGrid, length: u8) -> Self {
        let (rules, hits) = (grid.rules(), grid.open_hits());
        let barred = grid.shot_mask().masks().1 | grid.barred();
        let placement =
            |ship: Ship| Placement { ship, cells: ship.mask(), reach: rules.reach(ship) };
        let fits = |&Placement { cells, reach, .. }: &Placement| {
            let would_be_sunk = rules.announces_sinking() && cells & !hits == 0;
            cells & barred == 0 && reach & !cells & hits == 0 && !would_be_sunk
        };
        let (mut all, on_hits): (Vec<_>, Vec<_>) =
            Ship::placements(length).map(placement).filter(fits).partition(|b| b.cells & hits == 0);
        let clear = all.len();
        all.extend(on_hits);
        let outlines = all.iter().map(|placement| Outline::of(placement.ship, rules)).collect();
        Self { all, clear, outlines }
    }
}

impl Outline {
    fn of(ship: Ship, rules: Rules) -> Self {
        let (bow, stern, more) = (ship.bow(), ship.stern(), i32::from(!rules.ships_may_touch()));
        let (xs, ys) = (2 * bow.x()..=2 * (stern.x() + more), 2 * bow.y()..=2 * (stern.y() + more));
        Self { parts: ys.flat_map(|y| xs.clone().map(move |x| (y * SPAN + x) as u16)).collect() }
    }
}
