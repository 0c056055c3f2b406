use shared::battleship::{
    Cell, Fleet,
    engine::{Level, ShotMask},
};

use crate::rng;

fn shots(level: Level, seed: u64, answer: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut shot_mask, mut shots) = (ShotMask::default(), Vec::new());
    while let Some(cell) = level.aim(shot_mask, seed).filter(|_| !shot_mask.is_sunk()) {
        assert_eq!(shot_mask.at(cell), None, "{level:?} shot at {cell} twice");
        shot_mask = shot_mask.with(cell, answer(cell));
        shots.push(cell);
    }
    shots
}

#[test]
fn each_level_is_quicker_than_the_one_below() {
    let total = |level| {
        let game = |seed| {
            let fleet = Fleet::random(&mut rng(seed));
            shots(level, seed, |cell| fleet.ship_at(cell).is_some()).len()
        };
        (0..300).map(game).sum::<usize>()
    };
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(total);
    assert!(easy > medium && medium > hard, "{easy}, {medium}, {hard}");
}

#[test]
fn every_level_shoots_on_at_a_peer_that_only_misses() {
    for &level in Level::ALL {
        assert_eq!(shots(level, 7, |_| false).len(), 100);
    }
}
