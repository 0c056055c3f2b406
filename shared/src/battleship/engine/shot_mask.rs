use std::sync::LazyLock;

use crate::battleship::{Cell, Fleet, Ship};

/// The cells of every place for the long ship, and for the short one.
static PLACEMENTS: LazyLock<[Vec<u128>; 2]> =
    LazyLock::new(|| Fleet::LENGTHS.map(|n| Ship::placements(n).map(Ship::mask).collect()));

/// What a shooter knows of the other side's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShotMask {
    hits: u128,
    misses: u128,
}

/// For each cell, how many of the layouts that fit the answers so far have a ship on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heat {
    layouts: u32,
    cells: Vec<u32>,
}

impl ShotMask {
    /// With one more answer. The first answer for a cell stands.
    #[must_use]
    pub fn with(mut self, cell: Cell, hit: bool) -> Self {
        if self.at(cell).is_none() {
            *(if hit { &mut self.hits } else { &mut self.misses }) |= cell.bit();
        }
        self
    }

    /// Whether `cell` was a hit, if it was shot.
    pub fn at(self, cell: Cell) -> Option<bool> {
        ((self.hits | self.misses) & cell.bit() != 0).then_some(self.hits & cell.bit() != 0)
    }

    /// How many cells were hit.
    pub fn hits(self) -> u32 {
        self.hits.count_ones()
    }

    /// With every hit a miss, and every miss a hit.
    #[must_use]
    pub fn inverted(self) -> Self {
        Self { hits: self.misses, misses: self.hits }
    }

    /// Whether there are hits enough to sink the classroom fleet, wherever they lie.
    pub fn is_sunk(self) -> bool {
        self.hits() >= Fleet::CELLS
    }

    /// The cells that have not been shot, row by row.
    pub fn unknown(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(move |&cell| self.at(cell).is_none())
    }

    /// Whether some legal fleet would have given these answers.
    pub fn is_possible(self) -> bool {
        self.layouts().next().is_some()
    }

    /// The fleet, once the hits spell one out.
    pub fn sunk_fleet(self) -> Option<Fleet> {
        let hits: Vec<Cell> = Cell::in_mask(self.hits).collect();
        self.is_sunk().then(|| Fleet::covering(&hits).ok())?
    }

    /// Counts the layouts of the classroom fleet that fit.
    pub fn heat(self) -> Heat {
        let mut heat = Heat { layouts: 0, cells: vec![0; Cell::COUNT] };
        for layout in self.layouts() {
            heat.layouts += 1;
            for cell in Cell::in_mask(layout) {
                heat.cells[cell.index()] += 1;
            }
        }
        heat
    }

    /// The hits, and the misses.
    pub(super) fn masks(self) -> (u128, u128) {
        (self.hits, self.misses)
    }

    pub(super) fn fits(self, layout: u128) -> bool {
        layout & self.misses == 0 && self.hits & !layout == 0
    }

    /// The cells of each layout that fits.
    fn layouts(self) -> impl Iterator<Item = u128> {
        let [long, short] = &*PLACEMENTS;
        let leaves_few =
            move |ship: u128| (self.hits & !ship).count_ones() <= Fleet::LENGTHS[1].into();
        long.iter()
            .filter(move |&&a| a & self.misses == 0 && leaves_few(a))
            .flat_map(move |a| short.iter().filter(move |&b| a & b == 0).map(move |b| a | b))
            .filter(move |&layout| self.fits(layout))
    }
}

/// From cells with whether each was a hit.
impl FromIterator<(Cell, bool)> for ShotMask {
    fn from_iter<T: IntoIterator<Item = (Cell, bool)>>(answers: T) -> Self {
        answers
            .into_iter()
            .fold(Self::default(), |shot_mask, (cell, hit)| shot_mask.with(cell, hit))
    }
}

impl Heat {
    /// How many layouts fit.
    pub fn layouts(&self) -> u32 {
        self.layouts
    }

    /// How many of the layouts have a ship on `cell`.
    pub fn at(&self, cell: Cell) -> u32 {
        self.cells.get(cell.index()).copied().unwrap_or(0)
    }

    /// The unknown cell of `shot_mask` that most layouts cover.
    pub fn likeliest(&self, shot_mask: ShotMask) -> Option<Cell> {
        shot_mask.unknown().min_by_key(|&cell| std::cmp::Reverse(self.at(cell)))
    }
}
