//! A match under each rule set and option.

use proptest::prelude::*;
use rand::seq::SliceRandom;
use serde_json::json;
use shared::battleship::{
    Cell, Ship,
    referee::{BadFleet, IllegalMove, Match, RuleSet, Rules, Seat, Turn},
};

use crate::{rng, seeded};

#[test]
fn a_rule_set_has_its_own_options_unless_they_are_overridden() {
    let read = |value| serde_json::from_value::<Rules>(value).unwrap();
    let (ten, loose) = (
        read(json!({"rules": "ten-ships"})),
        json!({"rules": "ten-ships", "turns": "salvo", "touching": true}),
    );
    assert_eq!((ten.turns(), ten.ships_may_touch(), ten.cells()), (Turn::HitAgain, false, 20));
    assert_eq!(json!(ten.with_turns(Turn::Salvo).with_touching(true)), loose);
    assert_eq!(read(loose).with_turns(Turn::HitAgain).with_touching(false), ten);
    assert_eq!(ten.check(&Rules::CLASSROOM.random_fleet(&mut rng(1))), Err(BadFleet::Lengths));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn turns_answers_and_sinkings_follow_the_rules(
        set in prop::sample::select(RuleSet::ALL),
        turns in prop::sample::select(Turn::ALL),
        touching: bool,
        seed: u64,
    ) {
        let (rules, mut rng) = (Rules::of(set).with_turns(turns).with_touching(touching), rng(seed));
        let (fleets, mut game) = (Seat::BOTH.map(|_| rules.random_fleet(&mut rng)), Match::new(rules, Seat::HOST));
        let mut left = Seat::BOTH.map(|_| Cell::all().collect::<Vec<_>>());
        for seat in Seat::BOTH {
            game.place(seat, &fleets[seat]).unwrap();
            left[seat].shuffle(&mut rng);
        }
        let floats = |ship: &Ship, unshot: &[Cell]| ship.cells().any(|cell| unshot.contains(&cell));
        while let Some(by) = game.shooter() {
            let afloat = fleets[by].iter().filter(|ship| floats(ship, &left[by.other()])).count();
            let due = if turns == Turn::Salvo { afloat.min(left[by].len()) } else { 1 };
            let before = game.view(None);
            prop_assert_eq!(before.fleets.clone(), [None, None]);
            prop_assert_eq!(game.shoot(by, &left[by][..due - 1]), Err(IllegalMove::Count(due)));
            prop_assert!(due == 1 || game.shoot(by, &vec![left[by][0]; due]).is_err());
            prop_assert_eq!(&game.view(None), &before);

            game.shoot(by, &left[by][..due]).unwrap();
            let after = game.view(None);
            for shot in &after.shots[before.shots.len()..] {
                prop_assert_eq!(shot.at, left[by].remove(0));
                let struck = fleets[by.other()].iter().find(|ship| ship.covers(shot.at));
                let sunk = struck.filter(|ship| set != RuleSet::Classroom && !floats(ship, &left[by]));
                prop_assert_eq!((shot.hit, shot.sunk), (struck.is_some(), sunk.copied()));
                prop_assert_eq!(shot.ship.map(|n| fleets[by.other()][n]), shot.sunk);
            }
            let has_won = !fleets[by.other()].iter().any(|ship| floats(ship, &left[by]));
            let again = turns == Turn::HitAgain && after.shots.last().unwrap().hit;
            prop_assert_eq!(after.winner, has_won.then_some(by));
            prop_assert_eq!(after.turn, (!has_won).then_some(if again { by } else { by.other() }));
        }
    }
}
