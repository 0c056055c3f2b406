//! The computer's shots under any rules.

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{level::Level, odds::Odds, shot_mask::ShotMask, target_grid::TargetGrid, weighted};
use crate::battleship::{Cell, Ship, referee::RuleSet};

/// How much likelier the hard level takes a place on the border to be. The border is the last that
/// the plain odds reach, and so is where people hide.
const BORDER: f64 = 1.35;
/// Its liking for each cell varies by up to this from game to game, so that no fleet is always
/// found last.
const WHIM: f64 = 0.08;
/// The medium level leaves its search pattern for a cell that is at least this likely: 1 in 5.
const WORTH_A_SHOT: u32 = 5;

impl Level {
    /// The seeds below this stand for all that the hard level can do, each equally likely.
    pub const HARD_SEEDS: u64 = (weighted::SHOOTERS * weighted::SYMMETRIES) as u64;

    /// The cells of a turn of so many `shots`, under any rules. One `seed` serves a whole game.
    pub fn turn(self, grid: &TargetGrid, seed: u64, shots: usize) -> Vec<Cell> {
        let rules = grid.rules();
        if rules.set() == RuleSet::Classroom && rules.ships_may_touch() && shots == 1 {
            return self.aim(grid.shot_mask(), seed).into_iter().collect();
        }
        turn(self, grid, seed, shots)
    }

    /// The next shot at the classroom fleet, while any cell is left.
    pub fn aim(self, shot_mask: ShotMask, seed: u64) -> Option<Cell> {
        let (hits, _) = shot_mask.masks();
        let mut rng = shot_rng(seed, shot_mask.unknown().count());
        let reasoned = match self {
            Self::Easy => None,
            Self::Medium => checkerboard(shot_mask, seed, &mut rng),
            Self::Hard => weighted::aim(shot_mask, (seed % Self::HARD_SEEDS) as usize),
        };
        // Also for a peer whose answers fit no fleet, where reasoning gets nowhere.
        reasoned
            .or_else(|| {
                shot_mask.unknown().filter(|&cell| is_by_a_hit(hits, cell)).choose(&mut rng)
            })
            .or_else(|| shot_mask.unknown().choose(&mut rng))
    }
}

/// Follows up a hit, and otherwise tries the cells of one colour, on which every ship has to lie.
fn checkerboard(shot_mask: ShotMask, seed: u64, rng: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let heat = shot_mask.heat();
    let likeliest = heat.likeliest(shot_mask).filter(|&cell| heat.at(cell) > 0)?;
    if heat.at(likeliest) * WORTH_A_SHOT >= heat.layouts() {
        return Some(likeliest);
    }
    let on_pattern = |cell: &Cell| is_on_pattern(*cell, seed);
    let open = shot_mask.unknown().filter(on_pattern).filter(|&cell| heat.at(cell) > 0);
    open.choose(rng).or(Some(likeliest))
}

/// Each shot of a salvo is chosen as if those before it had missed, which spreads them.
fn turn(level: Level, grid: &TargetGrid, seed: u64, shots: usize) -> Vec<Cell> {
    let (mut grid, mut chosen) = (grid.clone(), Vec::new());
    while chosen.len() < shots {
        let Some(cell) = aim(level, &grid, seed, &chosen) else { break };
        let mut missed = grid.clone();
        missed.note(cell, false, None);
        chosen.push(cell);
        // It may be a certain hit.
        if chosen.len() < shots && (level == Level::Easy || missed.odds().is_some()) {
            grid = missed;
        }
    }
    chosen
}

fn aim(level: Level, grid: &TargetGrid, seed: u64, chosen: &[Cell]) -> Option<Cell> {
    let unknown: Vec<Cell> = grid.shot_mask().unknown().filter(|c| !chosen.contains(c)).collect();
    let cleared: Vec<Cell> = grid.cleared().collect();
    let open: Vec<Cell> = unknown.iter().copied().filter(|cell| !cleared.contains(cell)).collect();
    let mut rng = shot_rng(seed, unknown.len());
    let hits = grid.open_hits();
    let on_pattern = |cell: &&Cell| is_on_pattern(**cell, seed);
    let reasoned = match level {
        Level::Easy => None,
        Level::Medium if hits == 0 => open.iter().filter(on_pattern).choose(&mut rng).copied(),
        Level::Medium => grid.odds().and_then(|odds| likeliest(&odds, &open, 1.0, seed)),
        Level::Hard => grid.odds().and_then(|odds| likeliest(&odds, &open, BORDER, seed)),
    };
    reasoned
        .or_else(|| open.iter().filter(|&&cell| is_by_a_hit(hits, cell)).choose(&mut rng).copied())
        .or_else(|| open.choose(&mut rng).or(unknown.first()).copied())
}

/// A game's `seed` gives other draws for each shot, by how many cells are `left`.
fn shot_rng(seed: u64, left: usize) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed ^ (left as u64).rotate_right(8))
}

/// Whether `cell` has the colour of the checkerboard that this game searches.
fn is_on_pattern(cell: Cell, seed: u64) -> bool {
    (cell.x() + cell.y()) as u64 % 2 == seed % 2
}

fn is_by_a_hit(hits: u128, cell: Cell) -> bool {
    let around = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| cell.offset(dx, dy));
    around.into_iter().flatten().any(|near| hits & near.bit() != 0)
}

fn likeliest(odds: &Odds, open: &[Cell], border: f64, seed: u64) -> Option<Cell> {
    let mut scores = [0.0; Cell::COUNT];
    for &(ship, layouts) in odds.places() {
        let weight = if is_on_the_border(ship) { border } else { 1.0 };
        for cell in ship.cells() {
            scores[cell.index()] += weight * layouts;
        }
    }
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(seed);
    for score in scores.iter_mut() {
        *score *= 1.0 + WHIM * whims.random::<f64>();
    }
    let possible = open.iter().copied().filter(|cell| scores[cell.index()] > 0.0);
    possible.max_by(|a, b| scores[a.index()].total_cmp(&scores[b.index()]))
}

fn is_on_the_border(ship: Ship) -> bool {
    ship.cells().all(|cell| cell.offset(-1, -1).and(cell.offset(1, 1)).is_none())
}
