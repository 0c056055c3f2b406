//! The computer's shots under any rules.

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{chart::Chart, level::Level, odds::Odds};
use crate::battleship::{Cell, Ship};

/// How much likelier the hard level takes a place on the border to be. The border is the last that
/// the plain odds reach, and so is where people hide.
const BORDER: f64 = 1.35;
/// Its liking for each cell varies by up to this from game to game, so that no fleet is always
/// found last.
const WHIM: f64 = 0.08;

/// Each shot of a salvo is chosen as if those before it had missed, which spreads them.
pub(super) fn turn(level: Level, chart: &Chart, seed: u64, shots: usize) -> Vec<Cell> {
    let (mut chart, mut chosen) = (chart.clone(), Vec::new());
    while chosen.len() < shots {
        let Some(cell) = aim(level, &chart, seed, &chosen) else { break };
        let mut missed = chart.clone();
        missed.note(cell, false, None);
        chosen.push(cell);
        // It may be a certain hit.
        if chosen.len() < shots && (level == Level::Easy || missed.odds().is_some()) {
            chart = missed;
        }
    }
    chosen
}

fn aim(level: Level, chart: &Chart, seed: u64, chosen: &[Cell]) -> Option<Cell> {
    let unknown: Vec<Cell> = chart.waters().unknown().filter(|c| !chosen.contains(c)).collect();
    let cleared: Vec<Cell> = chart.cleared().collect();
    let open: Vec<Cell> = unknown.iter().copied().filter(|cell| !cleared.contains(cell)).collect();
    let mut rng = shot_rng(seed, unknown.len());
    let hits = chart.open_hits();
    let on_pattern = |cell: &&Cell| is_on_pattern(**cell, seed);
    let reasoned = match level {
        Level::Easy => None,
        Level::Medium if hits == 0 => open.iter().filter(on_pattern).choose(&mut rng).copied(),
        Level::Medium => chart.odds().and_then(|odds| likeliest(&odds, &open, 1.0, seed)),
        Level::Hard => chart.odds().and_then(|odds| likeliest(&odds, &open, BORDER, seed)),
    };
    reasoned
        .or_else(|| open.iter().filter(|&&cell| is_by_a_hit(hits, cell)).choose(&mut rng).copied())
        .or_else(|| open.choose(&mut rng).or(unknown.first()).copied())
}

/// A game's `seed` gives other draws for each shot, by how many cells are `left`.
pub(super) fn shot_rng(seed: u64, left: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed ^ (left as u64).rotate_right(8))
}

/// Whether `cell` has the colour of the checkerboard that this game searches.
pub(super) fn is_on_pattern(cell: Cell, seed: u64) -> bool {
    (cell.x() + cell.y()) as u64 % 2 == seed % 2
}

pub(super) fn is_by_a_hit(hits: u128, cell: Cell) -> bool {
    let around = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| cell.offset(dx, dy));
    around.into_iter().flatten().any(|near| hits & near.bit() != 0)
}

fn likeliest(odds: &Odds, open: &[Cell], border: f64, seed: u64) -> Option<Cell> {
    let mut scores = [0.0; Cell::COUNT];
    for &(ship, layouts) in odds.places() {
        let weight = if is_on_the_border(ship) { border } else { 1.0 };
        ship.cells().for_each(|cell| scores[cell.index()] += weight * layouts);
    }
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(seed);
    scores.iter_mut().for_each(|score| *score *= 1.0 + WHIM * whims.random::<f64>());
    let possible = open.iter().copied().filter(|cell| scores[cell.index()] > 0.0);
    possible.max_by(|a, b| scores[a.index()].total_cmp(&scores[b.index()]))
}

fn is_on_the_border(ship: Ship) -> bool {
    ship.cells().all(|cell| cell.offset(-1, -1).and(cell.offset(1, 1)).is_none())
}
