//! The odds against published counts and a plain enumeration, and the computer that uses them.

use rand::seq::SliceRandom;
use shared::battleship::{
    Cell, Ship,
    engine::{Level, TargetGrid},
    referee::{Match, RuleSet, Rules, Seat, Turn},
};

use crate::rng;

const STANDARD: Rules = Rules::of(RuleSet::Standard);
const TEN_SHIPS: Rules = Rules::of(RuleSet::TenShips);

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn the_reference_counts_are_computed() {
    let table: [(_, _, _, u64, _, u64, u64); 6] = [
        ("", "", "", 30_093_975_536, "E5 F5 E6 F6", 6_428_054_040, 2_407_483_864),
        ("B3", "", "", 25_113_255_222, "E5", 5_533_088_998, 2_124_238_002),
        ("E5 F6 D4 G7", "", "", 10_598_208_416, "C3 H8", 2_431_407_052, 1_021_630_796),
        ("E5 F6", "C3", "", 3_666_019_768, "D3 C4", 1_776_210_616, 244_932_792),
        ("E5 F6 B3", "C3 D3", "", 709_177_060, "E3", 556_271_318, 49_105_892),
        ("E5 F6 D7 H3", "B2", "J6 J10", 19_436_172, "C2", 9_571_514, 831_352),
    ];
    for (misses, hits, sunk, layouts, likeliest, most, corner) in table {
        let mut grid = TargetGrid::new(STANDARD);
        for cell in cells(misses) {
            grid.note(cell, false, None);
        }
        for cell in cells(hits) {
            grid.note(cell, true, None);
        }
        for ends in cells(sunk).chunks(2) {
            grid.note(ends[0], true, Ship::between(ends[0], ends[1]));
        }
        let odds = grid.odds().unwrap();
        let best: Vec<Cell> = Cell::all().filter(|&cell| odds.at(cell) == most as f64).collect();
        assert_eq!((odds.layouts(), odds.at(Cell::default())), (layouts as f64, corner as f64));
        assert_eq!((odds.best(), &best), (best.first().copied(), &cells(likeliest)));
        assert!(odds.is_exact());
    }
    let apart = TargetGrid::new(STANDARD.with_touching(false)).odds().unwrap();
    assert_eq!(apart.layouts(), 2.0 * 1_925_751_392.0);
}

/// A random fleet after some random shots, of which only `hits` are let hit.
struct Position {
    grid: TargetGrid,
    afloat: Vec<u8>,
    sunk: Vec<Ship>,
}

fn position(rules: Rules, seed: u64, misses: usize, hits: usize) -> Position {
    let (mut rng, mut order) = (rng(seed), Cell::all().collect::<Vec<_>>());
    let fleet = rules.random_fleet(&mut rng);
    order.shuffle(&mut rng);
    let (on_ships, on_water): (Vec<_>, Vec<_>) =
        order.into_iter().partition(|&cell| fleet.iter().any(|ship| ship.covers(cell)));
    let struck = &on_ships[..hits];
    let is_sunk =
        |ship: &Ship| rules.announces_sinking() && ship.cells().all(|c| struck.contains(&c));
    let (sunk, afloat): (Vec<Ship>, Vec<Ship>) = fleet.into_iter().partition(is_sunk);
    let mut grid = TargetGrid::new(rules);
    for &cell in on_water.iter().take(misses) {
        grid.note(cell, false, None);
    }
    for &c in struck.iter() {
        grid.note(c, true, sunk.iter().copied().find(|s| s.bow() == c));
    }
    Position { grid, afloat: afloat.iter().map(|ship| ship.length()).collect(), sunk }
}

/// Tries every place for every ship. The count for each cell, and last that of the layouts.
fn enumerate(Position { grid, afloat, sunk }: &Position) -> Vec<f64> {
    let (rules, shot_mask) = (grid.rules(), grid.shot_mask());
    let mask = |cells: &mut dyn Iterator<Item = Cell>| cells.fold(0u128, |m, c| m | 1 << c.index());
    let spaced = |ship: Ship| {
        let gap = i32::from(!rules.ships_may_touch());
        let near = |c: &Cell| {
            ship.cells().any(|s| (s.x() - c.x()).abs().max((s.y() - c.y()).abs()) <= gap)
        };
        (mask(&mut ship.cells()), mask(&mut Cell::all().filter(near)))
    };
    let places = |&length: &u8| {
        let ends =
            Cell::all().flat_map(|a| Cell::all().filter(move |&b| a <= b).map(move |b| (a, b)));
        let ships = ends.filter_map(|(a, b)| Ship::between(a, b)).filter(|s| s.length() == length);
        let ships = ships.filter(|ship| ship.cells().all(|cell| shot_mask.at(cell) != Some(false)));
        let is_sunk = |ship: &Ship| ship.cells().all(|cell| shot_mask.at(cell) == Some(true));
        ships.filter(|ship| !(rules.announces_sinking() && is_sunk(ship))).map(spaced).collect()
    };
    let fleet: Vec<Vec<_>> =
        sunk.iter().map(|&s| vec![spaced(s)]).chain(afloat.iter().map(places)).collect();
    fn place(fleet: &[Vec<(u128, u128)>], taken: u128, hits: u128, counts: &mut [f64]) {
        match fleet.split_first() {
            Some((ship, rest)) => {
                for (cells, _) in ship.iter().filter(|(_, near)| near & taken == 0) {
                    place(rest, taken | cells, hits, counts);
                }
            }
            None if hits & !taken == 0 => {
                for n in (0..=100).filter(|&n| n == 100 || taken >> n & 1 == 1) {
                    counts[n] += 1.0;
                }
            }
            None => {}
        }
    }
    let mut counts = vec![0.0; 101];
    place(
        &fleet,
        0,
        mask(&mut Cell::all().filter(|&c| shot_mask.at(c) == Some(true))),
        &mut counts,
    );
    counts
}

#[test]
fn the_odds_agree_with_a_plain_enumeration_under_each_option() {
    let mut estimates = 0;
    for (set, misses, hits) in [
        (RuleSet::Classroom, 10, 0..6),
        (RuleSet::Standard, 42, 0..17),
        (RuleSet::TenShips, 72, 8..20),
    ] {
        for (hits, touching) in hits.flat_map(|hits| [(hits, true), (hits, false)]) {
            let rules = Rules::of(set).with_touching(touching);
            let position = position(rules, (2 * hits + usize::from(touching)) as u64, misses, hits);
            let (odds, plain) = (position.grid.odds().unwrap(), enumerate(&position));
            let counts: Vec<f64> =
                Cell::all().map(|c| odds.at(c)).chain([odds.layouts()]).collect();
            assert_eq!(odds.is_exact(), position.afloat.len() <= 5);
            if odds.is_exact() {
                assert_eq!(counts, plain, "{rules:?}, {hits} hits");
                assert!(position.grid.cleared().all(|cell| odds.at(cell) == 0.0));
                continue;
            }
            estimates += 1;
            let error = (0..100).map(|n| (counts[n] / counts[100] - plain[n] / plain[100]).abs());
            let error = error.fold(0.0, f64::max);
            assert!(
                error < 0.05 && (counts[100] / plain[100] - 1.0).abs() < 0.15,
                "{hits} hits: {error}"
            );
        }
    }
    assert!(estimates > 5);
}

#[test]
fn the_computer_finishes_every_kind_of_game_and_wastes_no_shot_on_cleared_water() {
    let sets =
        RuleSet::ALL.iter().flat_map(|&set| Turn::ALL.iter().map(move |&turns| (set, turns)));
    for (seed, (set, turns)) in (0..).zip(sets) {
        let rules = Rules::of(set).with_turns(turns).with_touching(seed % 2 == 0 && seed < 6);
        let (mut game, mut rng) = (Match::new(rules, Seat::HOST), rng(seed));
        for seat in Seat::BOTH {
            game.place(seat, &rules.random_fleet(&mut rng)).unwrap();
        }
        let (mut charts, levels) = (
            [(); 2].map(|()| TargetGrid::new(rules)),
            [Level::Hard, Level::ALL[seed as usize % 2]],
        );
        while let Some(seat) = game.shooter() {
            let grid = &mut charts[seat];
            let cells = levels[seat].turn(grid, seed, game.shots_due());
            assert!(grid.cleared().all(|cell| cell != cells[0]), "{rules:?}");
            game.shoot(seat, &cells).unwrap();
            let shots = game.view(None).shots;
            for s in shots[shots.len() - cells.len()..].iter() {
                grid.note(s.at, s.hit, s.sunk);
            }
        }
        assert!(game.view(None).winner.is_some());
    }
}

#[test]
fn a_random_fleet_lies_on_each_cell_as_often_as_the_odds_say() {
    for (rules, fleets) in [(STANDARD, 4000), (TEN_SHIPS, 1000)] {
        let (odds, mut rng, mut counts) =
            (TargetGrid::new(rules).odds().unwrap(), rng(1), [0; 100]);
        for _ in 0..fleets {
            let fleet = rules.random_fleet(&mut rng);
            assert_eq!(rules.check(&fleet), Ok(()));
            for cell in fleet.iter().flat_map(|ship| ship.cells()) {
                counts[cell.index()] += 1;
            }
        }
        let deviation = (0.2 / f64::from(fleets)).sqrt();
        for cell in Cell::all() {
            let share = f64::from(counts[cell.index()]) / f64::from(fleets);
            assert!((share - odds.at(cell) / odds.layouts()).abs() < 4.0 * deviation, "{cell}");
        }
    }
}
