//! The programs in `tests/programs`, some correct and the rest with one mistake each, started by
//! `check --run`. `SEEDS=20` tries more seeds than the default of one.

use std::fs;

use futures::{StreamExt, future::join_all, stream};
use serde_json::Value;

use crate::support::{
    Program,
    class::{Class, programs, rows},
    contains, run,
};

const AT_ONCE: usize = 24;
const SWAPPED_FLEET: &str = "--peer-fleet '1,2 2,2 3,2 4,2 7,4 7,5'";

/// Each program's name, with the verdict in its first line.
fn suite() -> Vec<(String, String)> {
    let files = fs::read_dir(programs()).unwrap().map(|entry| entry.unwrap().path());
    let expected = files.filter_map(|file| {
        let first = fs::read_to_string(&file).ok()?.lines().next()?.strip_prefix("# ")?.to_owned();
        Some((file.file_stem()?.to_str()?.to_owned(), first))
    });
    expected.collect()
}

async fn check(name: &str, listens: bool, seed: u64, options: &str) -> Value {
    let (way, role) = if listens { ("connect", "listen") } else { ("listen", "connect {host}") };
    let command = format!("python3 -B {}/{name}.py {role} {{port}}", programs().display());
    let arguments = format!(
        "battleship check --{way} 127.0.0.1:0 --run '{command}' --seed {seed} --json {options}"
    );
    let ended = Program::start(&format!("export SEED={seed}"), &arguments).end().await;
    let report: Value = serde_json::from_str(&ended.out).unwrap_or_else(|_| panic!("{ended:?}"));
    let code = ["pass", "fail", "no_verdict"].iter().position(|word| report["verdict"] == *word);
    assert_eq!(ended.code, code.map(|code| code as i32));
    report
}

fn with_status<'a>(report: &'a Value, status: &str) -> Vec<&'a str> {
    let rules = report["rules"].as_array().unwrap().iter().filter(|rule| rule["status"] == status);
    rules.map(|rule| rule["id"].as_str().unwrap()).collect()
}

fn is_right(report: &Value, expected: &str) -> bool {
    let Some((causes, words)) = expected.split_once(": ") else {
        return report["verdict"] == "pass" && with_status(report, "kept").len() == 19;
    };
    let mut rules = report["rules"].as_array().unwrap().iter();
    rules.find(|rule| rule["id"] == report["first_cause"]).is_some_and(|first| {
        let told = format!("{} {}", first["detail"].as_str().unwrap(), report["notes"]);
        causes.split('|').any(|cause| first["id"] == cause) && told.contains(words)
    })
}

#[tokio::test]
async fn each_program_gets_its_verdict_and_first_cause_in_both_roles() {
    let (suite, seeds) = (suite(), std::env::var("SEEDS").map_or(1, |n| n.parse().unwrap()));
    assert!(suite.len() >= 25);
    let cases = (1..=seeds).flat_map(|seed| {
        suite.iter().flat_map(move |program| [true, false].map(|listens| (program, listens, seed)))
    });
    let wrong = stream::iter(cases).map(async |((name, expected), listens, seed)| {
        let fleet = if name == "swaps_x_and_y" { SWAPPED_FLEET } else { "" };
        let report = check(name, listens, seed, &format!("--strict --timeout 5 {fleet}")).await;
        let said = format!("{name}, listens: {listens}, seed {seed}: wanted {expected}\n{report}");
        (!is_right(&report, expected)).then_some(said)
    });
    let wrong: Vec<_> = wrong.buffer_unordered(AT_ONCE).filter_map(async |w| w).collect().await;
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n\n"));
}

#[tokio::test]
async fn one_mistake_costs_only_its_own_rule() {
    let cases = [
        ("one_read", "joined split"),
        ("counts_twice", "repeat"),
        ("never_concedes", "defeat"),
        ("nine_wide", "corners"),
        ("keeps_its_count", "reset"),
        ("remembers", "reset"),
        ("keeps_its_shots", "reset"),
        ("crashes_on_a_win", "again_after_win"),
    ];
    join_all(cases.map(async |(name, broken)| {
        let report = check(name, true, 1, "--strict --timeout 5").await;
        assert_eq!(with_status(&report, "broken").join(" "), broken, "{report:#}");
        assert!(with_status(&report, "kept").len() >= 17, "{report:#}");
    }))
    .await;
}

#[tokio::test]
async fn without_strict_only_the_protocol_counts() {
    let cases = [
        ("ignores_defeat", "", "stop", "as if it were a shot"),
        ("names_reversed", "", "name_order", "without waiting"),
        ("banner", "", "name", "Welcome to Battleship!"),
        ("all_hit", "", "fleet", "hit to everything"),
        ("swaps_0_and_1", "", "answer", "0 and 1 swapped"),
        ("all_miss", "", "fleet", "miss to everything"),
        ("all_miss", "--base 1", "fleet", "miss to everything"),
        ("nine_wide", "--peer-fleet '9,0 9,1 9,2 9,3 0,0 1,0'", "answer fleet", "IndexError"),
        ("hangs", "", "shot", "Stopped waiting"),
        ("no_name", "--names none", "name", "the peer won"),
        ("counts_twice", "", "", "the peer won"),
        ("no_newline", "", "", "Warning: it sends no terminator"),
        ("reads_lines", "", "", "It reads whole lines, but"),
    ];
    join_all(cases.map(async |(name, options, broken, words)| {
        let report = check(name, true, 1, &format!("--ending both --timeout 5 {options}")).await;
        assert_eq!(with_status(&report, "broken").join(" "), broken, "{name}: {report:#}");
        assert_eq!(report["verdict"], if broken.is_empty() { "pass" } else { "fail" });
        assert_eq!(report["rules"].as_array().unwrap().len(), 11);
        assert!(report["games"].as_array().unwrap().len() <= 2);
        contains(&report, words);
        assert!(!report.to_string().contains("seems to remember"), "{report:#}");
    }))
    .await;
}

#[tokio::test]
async fn a_program_that_stays_connected_has_not_shown_that_it_stops() {
    let report = check("never_closes", true, 1, "--ending lose --timeout 5").await;
    assert!(with_status(&report, "not_exercised").contains(&"stop"), "{report:#}");
}

#[tokio::test]
async fn every_two_programs_that_pass_finish_a_game() {
    let correct: Vec<_> = suite().into_iter().filter(|(_, expected)| expected == "pass").collect();
    let students: Vec<_> = correct.iter().map(|(name, _)| (&name[..], &name[..])).collect();
    let class = Class::of(&students, "");
    let ended = run(&class.command("tournament")).await;
    let pairings = rows(&class.result("pairings.csv"));
    assert_eq!(pairings.len(), students.len() * (students.len() - 1), "{ended:?}");
    for pairing in pairings {
        assert_eq!(
            (&pairing["result"][..], &pairing["at_fault"][..]),
            ("finished", ""),
            "{pairing:?}"
        );
        assert!([&pairing["connector"], &pairing["listener"]].contains(&&pairing["winner"]));
    }
}

#[tokio::test]
async fn a_failed_pairing_is_blamed_on_the_program_with_the_mistake() {
    let mistakes = "banner no_name no_flush listener_first hangs words swaps_0_and_1 all_hit all_miss \
        concedes_early no_newline brackets floods crashes_on_a_hit";
    let pairings = stream::iter(mistakes.split_whitespace()).for_each_concurrent(4, async |name| {
        let class = Class::of(&[("right", "shuffled"), ("wrong", name)], "timeout = 5");
        let ended = run(&class.command("tournament")).await;
        let pairings = rows(&class.result("pairings.csv"));
        assert_eq!(pairings.len(), 2, "{ended:?}");
        for pairing in pairings {
            // The right one may be sunk before the mistake shows.
            let is_excused = pairing["winner"] == "wrong" && !name.starts_with("all");
            assert!(pairing["at_fault"] == "wrong" || is_excused, "{name}: {pairing:?}");
        }
    });
    pairings.await;
}
