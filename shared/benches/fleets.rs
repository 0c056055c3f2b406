//! How fast the odds of Battleship's larger fleets are, and how well each level shoots at them.
//!
//! `cargo bench -p shared --bench fleets -- odds` runs one part; the others are `levels` and `hiding`.
#![allow(clippy::unwrap_used)]

use std::{thread, time::Instant};

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use shared::battleship::{
    Cell, Ship,
    engine::{Level, TargetGrid},
    referee::{RuleSet, Rules},
};

const STANDARD: Rules = Rules::of(RuleSet::Standard);
const TEN_SHIPS: Rules = Rules::of(RuleSet::TenShips);
const RUNS: usize = 9;
/// A game's length has a deviation of about 9 shots, so this tells a mean to 0.2.
const GAMES: u64 = 2000;
/// The search for a hiding place tries so many moves of one ship, each in so many games.
const HIDING: (usize, u64) = (100, 10);

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if wanted("odds") {
        println!("A whole heat map on one core, the median of {RUNS}");
        for [misses, hits, sunk] in [
            ["", "", ""],
            ["B3", "", ""],
            ["E5 F6 D4 G7", "", ""],
            ["E5 F6", "C3", ""],
            ["E5 F6 B3", "C3 D3", ""],
            ["E5 F6 D7 H3", "B2", "J6 J10"],
            ["", "C3 H3 E5 C8 H8", ""],
        ] {
            time(STANDARD, misses, hits, sunk);
        }
        time(STANDARD.with_touching(false), "B3", "", "");
        time(TEN_SHIPS, "B3", "", "");
    }
    if wanted("levels") {
        println!("Shots to sink the fleet, with the standard error");
        let edge = |cell: Cell| cell.x().min(cell.y()).min(9 - cell.x()).min(9 - cell.y());
        levels("standard", STANDARD, Level::Hard, GAMES, |_| true);
        levels("standard, on the border", STANDARD, Level::Hard, GAMES / 2, |c| edge(c) == 0);
        levels("standard, in the middle 6×6", STANDARD, Level::Hard, GAMES / 2, |c| edge(c) >= 2);
        for level in [Level::Medium, Level::Easy] {
            levels("standard", STANDARD, level, GAMES / 2, |_| true);
        }
        for level in [Level::Hard, Level::Medium, Level::Easy] {
            levels("ten-ships", TEN_SHIPS, level, GAMES / 20, |_| true);
        }
    }
    if wanted("hiding") {
        hide();
    }
}

fn time(rules: Rules, misses: &str, hits: &str, sunk: &str) {
    let cells =
        |text: &str| text.split_whitespace().map(|c| c.parse().unwrap()).collect::<Vec<_>>();
    let mut grid = TargetGrid::new(rules);
    for cell in cells(misses) {
        grid.note(cell, false, None);
    }
    for cell in cells(hits) {
        grid.note(cell, true, None);
    }
    for ends in cells(sunk).chunks(2) {
        grid.note(ends[0], true, Ship::between(ends[0], ends[1]));
    }
    let run = |_| {
        let start = Instant::now();
        let layouts = grid.odds().unwrap().layouts();
        (start.elapsed(), layouts as u64)
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    runs.sort_unstable();
    let ((time, layouts), apart) =
        (runs[RUNS / 2], if rules.ships_may_touch() { "" } else { ", apart" });
    let set = rules.set().word();
    println!(
        "  {set}{apart}, misses [{misses}], hits [{hits}], sunk [{sunk}]: {time:.1?}, {layouts} layouts"
    );
}

fn levels(name: &str, rules: Rules, level: Level, games: u64, allowed: impl Fn(Cell) -> bool) {
    let places = |&length: &u8| {
        let all =
            Cell::all().flat_map(|a| Cell::all().filter(move |&b| a <= b).map(move |b| (a, b)));
        let ships = all.filter_map(|(a, b)| Ship::between(a, b)).filter(|s| s.length() == length);
        ships.filter(|ship| ship.cells().all(&allowed)).collect::<Vec<_>>()
    };
    let (places, mut rng): (Vec<_>, _) =
        (rules.lengths().iter().map(places).collect(), StdRng::seed_from_u64(1));
    let draw = || places.iter().map(|places| *places.choose(&mut rng).unwrap()).collect::<Vec<_>>();
    let fleets = std::iter::repeat_with(draw).filter(|fleet| rules.check(fleet).is_ok());
    let (mean, error) = mean(rules, level, &(0..games).zip(fleets).collect::<Vec<_>>());
    println!("  {name}, {}: {mean:.1} ± {error:.1}, over {games} fleets", level.word());
}

/// Climbs from a random fleet by moving one ship at a time, and then measures the result on new seeds.
fn hide() {
    let (mut rng, (moves, games)) = (StdRng::seed_from_u64(2), HIDING);
    let cost = |fleet: &[Ship], seeds: std::ops::Range<u64>| {
        mean(STANDARD, Level::Hard, &seeds.map(|seed| (seed, fleet.to_vec())).collect::<Vec<_>>())
    };
    let (mut worst, mut most) = (STANDARD.random_fleet(&mut rng), 0.0);
    for _ in 0..moves {
        let (mut fleet, bow) = (worst.clone(), Cell::all().choose(&mut rng).unwrap());
        let ship = &mut fleet[rng.random_range(0..worst.len())];
        *ship = ship.placed(bow.x(), bow.y(), rng.random());
        let shots = STANDARD.check(&fleet).map_or(0.0, |()| cost(&fleet, 0..games).0);
        if shots > most {
            (worst, most) = (fleet, shots);
        }
    }
    let (mean, error) = cost(&worst, games..games + GAMES / 10);
    let ships: Vec<_> = worst.iter().map(|s| format!("{}–{}", s.bow(), s.stern())).collect();
    println!("The worst hiding place found, {}: {mean:.1} ± {error:.1} shots", ships.join(" "));
}

/// Of games, each a seed and a fleet, with its standard error.
fn mean(rules: Rules, level: Level, games: &[(u64, Vec<Ship>)]) -> (f64, f64) {
    let share = games.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    let shots: Vec<f64> = thread::scope(|scope| {
        let play_all = |games: &[(u64, Vec<Ship>)]| {
            games.iter().map(|(seed, fleet)| play(rules, level, *seed, fleet)).collect::<Vec<_>>()
        };
        let shares: Vec<_> =
            games.chunks(share).map(|g| scope.spawn(move || play_all(g))).collect();
        shares.into_iter().flat_map(|share| share.join().unwrap()).collect()
    });
    let n = shots.len() as f64;
    let mean = shots.iter().sum::<f64>() / n;
    (mean, (shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (n * (n - 1.0))).sqrt())
}

fn play(rules: Rules, level: Level, seed: u64, fleet: &[Ship]) -> f64 {
    let (mut grid, mut shots) = (TargetGrid::new(rules), 0.0);
    while (grid.shot_mask().hits() as usize) < rules.cells() {
        let (cell, shot_mask) = (level.turn(&grid, seed, 1)[0], grid.shot_mask());
        let struck = fleet.iter().copied().find(|ship| ship.covers(cell));
        let sunk =
            struck.filter(|ship| ship.cells().all(|c| c == cell || shot_mask.at(c).is_some()));
        grid.note(cell, struck.is_some(), sunk);
        shots += 1.0;
    }
    shots
}
