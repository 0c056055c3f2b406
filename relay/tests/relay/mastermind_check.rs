//! `relay mastermind check` and `grade`.

use futures::{StreamExt, stream};
use serde_json::Value;

use crate::support::{
    Program, Relay,
    class::{Class, programs},
    contains, run,
};

#[tokio::test]
async fn each_mistake_breaks_its_own_rule_and_no_other() {
    let cases = [
        ("Correct", "", ""),
        ("Banner", "ready", "Welcome!"),
        ("Wordy", "answer", "Send only the two numbers"),
        ("WhiteFirst", "pegs", "whites first"),
        ("BlacksAreWhiteToo", "pegs", "Its blacks are right"),
        ("CountsColours", "repeats", "is right. For each colour"),
        ("CountsFromZero", "win", "is due"),
        ("EighthLoses", "eighth", "guess 8 won"),
        ("SevenTries", "eighth", "in place of the pegs for guess 8"),
        ("NineTries", "no_ninth", "ninth guess"),
        ("KeepsItsSecret", "lose", "LOST and the secret"),
        ("ErrorCostsATry", "error", "costs no try"),
        ("CrashesOnAWord", "error", "banana"),
        ("OneClient", "clients", "a thread of its own"),
        ("SharedSecret", "own_game", "of its own"),
        ("OneSecret", "secrets", "3525"),
        ("NoRepeats", "secrets", "a colour twice"),
        ("EqualIsARecord", "record", "only fewer guesses"),
        ("NoRecord", "record", "never sent RECORD"),
        ("EndsWithItsClient", "stays", "no further client"),
    ];
    let folder = programs().display().to_string();
    let wrong = stream::iter(cases).map(async |(name, rule, words)| {
        let arguments = format!("mastermind check --connect :0 --run 'python3 -B {folder}/../class/faulty_servers.py {{port}} {name}' --timeout 4 --seed 1 --json");
        let ended = Program::start(&format!("export PYTHONPATH={folder}/../../../examples/mastermind/work/ada"), &arguments).end().await;
        let report: Value = serde_json::from_str(&ended.out).unwrap();
        let broken = report["rules"].as_array().unwrap().iter().filter(|line| line["status"] == "broken");
        let ids: Vec<&str> = broken.clone().map(|line| line["id"].as_str().unwrap()).collect();
        let is_right = ids.join(" ") == rule && ended.out.contains(words) && ended.code == Some((!rule.is_empty()).into());
        (!is_right).then(|| format!("{name}: {:?} {}", broken.map(|line| format!("{} {}", line["id"], line["detail"])).collect::<Vec<_>>(), report["notes"]))
    });
    let wrong: Vec<_> = wrong.buffer_unordered(10).filter_map(async |wrong| wrong).collect().await;
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[tokio::test]
async fn the_relay_passes_its_own_check_again_and_again() {
    let mut relay = Relay::start("--mastermind-tcp 127.0.0.1:0").await;
    let check = format!("mastermind check --connect {}", relay.program.address().await);
    for _ in 0..2 {
        contains(&run(&check).await.out, "Pass: no rule was broken.");
    }
}

#[tokio::test]
async fn nothing_listening_is_no_verdict() {
    let ended = run("mastermind check --connect :0 --run 'echo Traceback >&2; exit 3'").await;
    assert_eq!(ended.code, Some(2));
    contains(&ended.out, "It ended, and did not listen.");
}

#[tokio::test]
async fn the_example_class_is_graded() {
    let class = Class::example("mastermind");
    run(&class.command("grade").replacen("battleship", "mastermind", 1)).await;
    let marks = class.marks("student verdict grade repeats clients secrets");
    assert_eq!(
        marks,
        ["ada|pass|20|2|1|1", "ben|fail|18|0|1|1", "chloe|fail|18|2|0|0"],
        "{:#?}",
        class.marks("cause")
    );
    contains(&class.result("feedback/ben.txt"), "Wire log as the server, game 1");
}
