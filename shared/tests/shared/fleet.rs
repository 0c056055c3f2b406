use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::seq::IteratorRandom;
use shared::battleship::{Cell, Fleet, engine::ShotMask, referee::BadFleet};

use crate::{rng, seeded};

fn cells(fleet: Fleet) -> BTreeSet<Cell> {
    fleet.ships().into_iter().flat_map(|ship| ship.cells()).collect()
}

#[test]
fn the_layouts_number_as_published() {
    let on_border = |cell: &Cell| [cell.x(), cell.y()].iter().any(|n| [0, 9].contains(n));
    assert_eq!(Fleet::all().count(), 23_532);
    assert_eq!(Fleet::all().map(cells).collect::<BTreeSet<_>>().len(), 23_432);
    assert_eq!(Fleet::all().filter(|&fleet| cells(fleet).iter().all(on_border)).count(), 868);
}

#[test]
fn a_moved_ship_stays_on_the_grid_and_off_the_other() {
    let fleet = Fleet::all().next().unwrap();
    let [long, short] = fleet.ships();
    assert_eq!(long.placed(9, 9, true).bow(), Cell::new(9, 6).unwrap());
    assert_eq!(fleet.with(short.placed(-3, -3, false)), Err(BadFleet::Overlap));
}

#[test]
fn a_stored_fleet_is_checked() {
    let fleet = |x, length| {
        let long = format!(r#"{{"bow":{{"x":{x},"y":0}},"length":{length},"vertical":false}}"#);
        serde_json::from_str::<Fleet>(&format!(
            r#"[{long},{{"bow":{{"x":0,"y":0}},"length":2,"vertical":true}}]"#
        ))
    };
    assert!(fleet(1, 4).is_ok());
    assert!(
        fleet(0, 4).is_err()
            && fleet(7, 4).is_err()
            && fleet(1, 3).is_err()
            && fleet(1, 200).is_err()
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_heat_map_counts_the_layouts_that_fit(seed: u64, shots in 0..60usize) {
        let mut rng = rng(seed);
        let truth = Fleet::random(&mut rng);
        let shots = Cell::all().sample(&mut rng, shots);
        let answers = |fleet: Fleet| shots.iter().map(move |&cell| fleet.ship_at(cell).is_some());
        let shot_mask = shots.iter().zip(answers(truth)).fold(ShotMask::default(), |w, (&c, hit)| w.with(c, hit));
        let fitting: Vec<_> = Fleet::all().filter(|&fleet| answers(fleet).eq(answers(truth))).collect();
        let mut counts = [0; 100];
        for cell in fitting.iter().flat_map(|&fleet| cells(fleet)) { counts[cell.index()] += 1; }
        let heat = shot_mask.heat();
        prop_assert_eq!(heat.layouts() as usize, fitting.len());
        prop_assert_eq!(Cell::all().map(|cell| heat.at(cell)).collect::<Vec<_>>(), counts);
    }
}
