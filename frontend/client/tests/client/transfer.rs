//! Files, as they may come back.

use client::{
    Intent, battleship,
    player::{self, Outcome},
};
use serde_json::{Value, json};
use shared::battleship::Cell;

use crate::network::Network;

const FIRST_FORMAT: &str = include_str!("../../../../tests/released/71e8419/pegboard-games.json");

fn import(net: &mut Network, tab: usize, file: &str) -> Outcome {
    net.go(tab, "/me");
    net.act(tab, Intent::Player(player::Intent::Import(Ok(file.into()))));
    net.act(tab, Intent::Player(player::Intent::ImportAsOwn(true)));
    net.settle();
    net.app(tab).player.outcome.clone().unwrap()
}

fn export(net: &mut Network, tab: usize) -> String {
    net.act(tab, Intent::Player(player::Intent::Export));
    net.settle();
    net.download.clone()
}

fn numbers(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path.into()],
        // The first of a list stands for the rest.
        Value::Array(all) => {
            all.first().map(|first| numbers(first, &format!("{path}/0"))).unwrap_or_default()
        }
        Value::Object(all) => {
            all.iter().flat_map(|(key, one)| numbers(one, &format!("{path}/{key}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn an_older_file_never_sets_a_game_back() {
    let mut net = Network::new(1, &[0, 1], "/battleship");
    net.press(0, [battleship::Intent::PlayComputer]);
    let mut files = Vec::new();
    for cell in Cell::all().take(2) {
        net.press(0, [battleship::Intent::Shoot(vec![cell])]);
        net.settle();
        files.push(export(&mut net, 0));
    }
    for (file, new) in [(0, 1), (1, 0), (0, 0)] {
        assert_eq!(import(&mut net, 1, &files[file]), Outcome::Imported { games: 1, new });
    }
    net.go(1, &net.address(0));
    assert_eq!(net.battle(1).shots, net.battle(0).shots);
}

#[test]
fn a_file_with_any_number_changed_is_refused_or_harmless() {
    let mut first: Value = FIRST_FORMAT.parse().unwrap();
    for list in ["/mastermind/games", "/battleship/programs"] {
        first.pointer_mut(list).unwrap().as_array_mut().unwrap().truncate(1);
    }
    let mut net = Network::new(1, &[0], "/");
    import(&mut net, 0, &first.to_string());
    let (second, mut refused): (Value, _) = (export(&mut net, 0).parse().unwrap(), 0);
    for file in [first, second] {
        for path in numbers(&file, "") {
            for number in [json!(0), json!(200), json!(u32::MAX), json!(i64::MIN)] {
                let (mut net, mut changed) = (Network::new(1, &[0], "/"), file.clone());
                *changed.pointer_mut(&path).unwrap() = number;
                let is_refused =
                    matches!(import(&mut net, 0, &changed.to_string()), Outcome::BadFile(_));
                assert_eq!(is_refused, net.app(0).history.is_empty(), "{path}");
                refused += usize::from(is_refused);
                for game in net.app(0).history.open_games() {
                    net.go(0, &game.address.to_string());
                }
            }
        }
    }
    assert!(refused > 50, "{refused}");
}
