//! The hard level. Each of its shooters takes the likeliest cell under its own weights for the
//! layouts, and covers the places where the others are slow. A game uses one shooter, on a board
//! that is turned or mirrored at random.

use std::{collections::HashMap, sync::LazyLock};

use crate::battleship::{Cell, Fleet, engine::ShotMask};

pub(super) const SHOOTERS: usize = 16;
pub(super) const SYMMETRIES: usize = 8;
/// A weight doubles with every 16 of its byte.
pub(super) const STEPS_TO_DOUBLE: u8 = 16;

/// For each shooter, a byte for each class of layouts. `train` makes it.
pub(super) static WEIGHTS: &[u8] = include_bytes!("weights.bin");
pub(super) static LAYOUTS: LazyLock<Layouts> = LazyLock::new(Layouts::new);

pub(super) struct Layouts {
    /// The cells of each layout, and its class.
    pub(super) all: Vec<(u128, usize)>,
    /// Layouts that turning or mirroring makes alike are one class.
    pub(super) classes: usize,
}

impl Layouts {
    fn new() -> Self {
        let mut classes = HashMap::new();
        let classify = |cells: u128| {
            let image = |n| Cell::in_mask(cells).map(|cell| turned(cell, n).bit()).sum::<u128>();
            let next = classes.len();
            (cells, *classes.entry((0..SYMMETRIES).map(image).min()).or_insert(next))
        };
        Self { all: Fleet::all().map(Fleet::mask).map(classify).collect(), classes: classes.len() }
    }
}

/// `None` if the answers fit no fleet.
pub(super) fn aim(shot_mask: ShotMask, strategy: usize) -> Option<Cell> {
    let (shooter, symmetry) = (strategy / SYMMETRIES, strategy % SYMMETRIES);
    let weights = WEIGHTS.chunks(LAYOUTS.classes).nth(shooter)?;
    let fitting = LAYOUTS.all.iter().filter(|&&(cells, _)| shot_mask.fits(cells));
    // Weights are the same within a class, so turning the board only changes how ties fall.
    let order = Cell::all().map(|cell| turned(cell, symmetry));
    heaviest(fitting, weights, order.filter(|&cell| shot_mask.at(cell).is_none()))
}

/// The last of `cells` with the most weight on it, if any has some.
pub(super) fn heaviest<'a>(
    layouts: impl Iterator<Item = &'a (u128, usize)>,
    weights: &[u8],
    cells: impl Iterator<Item = Cell>,
) -> Option<Cell> {
    // In integers, so that every machine shoots alike.
    let mut heat = [0u64; Cell::COUNT];
    for &(layout, class) in layouts {
        let (octave, step) = (weights[class] / STEPS_TO_DOUBLE, weights[class] % STEPS_TO_DOUBLE);
        let weight = u64::from(STEPS_TO_DOUBLE + step) << octave;
        for cell in Cell::in_mask(layout) {
            heat[cell.index()] += weight;
        }
    }
    cells.filter(|cell| heat[cell.index()] > 0).max_by_key(|cell| heat[cell.index()])
}

fn turned(cell: Cell, symmetry: usize) -> Cell {
    let flip =
        |n: i32, bit: usize| if symmetry & bit == 0 { n } else { i32::from(Cell::SIDE) - 1 - n };
    let (x, y) = (flip(cell.x(), 1), flip(cell.y(), 2));
    if symmetry & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }.unwrap_or(cell)
}
