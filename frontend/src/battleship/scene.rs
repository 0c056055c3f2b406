//! What a battle's grids show.

use client::battleship::{Battle, Chances};
use shared::battleship::Cell;

use super::{
    grid::{Look, Scene},
    words::kind,
};

/// Which of a battle's grids.
pub(super) const NEAR: usize = 0;
pub(super) const FAR: usize = 1;

/// After the first `seen` shots. Without `hindsight`, it has only what the shooter then knew.
pub(super) fn waters(battle: &Battle, side: usize, seen: usize, hindsight: bool) -> Scene {
    let (ours, rules) = (side == FAR, battle.rules);
    let ships = if hindsight { battle.fleets[side].as_slice() } else { &[] };
    let (chart, mut scene) = (battle.chart(ours, seen), Scene::default());
    let known = chart.shot_mask();
    let word = if side == NEAR && !ships.is_empty() { "water" } else { "unknown" };
    scene.cells = vec![Look { word, ..Look::default() }; Cell::COUNT];
    for cell in chart.cleared() {
        scene.cells[cell.index()].word = "empty";
    }
    for (n, &ship) in ships.iter().enumerate() {
        for cell in ship.cells() {
            scene.cells[cell.index()].word = "ship";
        }
        let is_sunk = ship.cells().all(|cell| known.at(cell) == Some(true));
        scene.ships.push((ship, kind(rules, n), if is_sunk { "sunk" } else { "" }));
    }
    let latest = battle.turns(ours).into_iter().rfind(|turn| hindsight && turn.end <= seen);
    for (n, shot) in battle.shots[..seen].iter().enumerate().filter(|(_, s)| s.ours == ours) {
        let look = &mut scene.cells[shot.at.index()];
        look.word = known.at(shot.at).map_or(look.word, |hit| if hit { "hit" } else { "miss" });
        look.mark =
            if latest.as_ref().is_some_and(|turn| turn.contains(&n)) { "latest" } else { "" };
        let Some((number, ship)) = shot.sunk else { continue };
        for cell in ship.cells() {
            scene.cells[cell.index()].more = "sunk";
        }
        if ships.is_empty() {
            scene.ships.push((ship, kind(rules, number), "sunk"));
        }
    }
    scene
}

/// Puts each unknown cell's chance of holding a ship on it.
pub(super) fn add_heat(scene: &mut Scene, chances: &Chances) {
    let is_open =
        |cell: &Cell| scene.cells[cell.index()].word == "unknown" && chances.at(*cell) > 0;
    let open: Vec<Cell> = Cell::all().filter(is_open).collect();
    let most = open.iter().map(|&cell| chances.at(cell)).fold(1, u32::max);
    for cell in open {
        scene.cells[cell.index()].heat =
            Some((chances.percent(cell), 100 * chances.at(cell) / most));
    }
}
