//! `relay battleship solve`.

use serde_json::Value;

use crate::support::{contains, run};

async fn solve(options: &str) -> Value {
    let ended = run(&format!("battleship solve --json {options}")).await;
    serde_json::from_str(&ended.out).unwrap_or_else(|_| panic!("{ended:?}"))
}

#[tokio::test]
async fn a_position_reads_the_same_however_it_is_typed() {
    let clean = solve("--rules standard --miss E5,F6,D7,H3 --hit B2 --sunk J6-J10").await;
    assert_eq!(
        [&clean["layouts"], &clean["heat"][0], &clean["heat"][12]],
        [19_436_172, 831_352, 9_571_514]
    );
    assert_eq!((&clean["best"], &clean["exact"]), (&"C2".into(), &true.into()));
    let typed = "--rules Standard --miss 'e5, f6;' d7 --miss H3 --hit b2 j7 --sunk 'j10 – J6'";
    assert_eq!(solve(typed).await, clean);
    contains(
        &run(&format!("battleship solve {typed}")).await.out,
        "Shoot at C2: its chance is 49.2%.",
    );
}

#[tokio::test]
async fn each_rule_set_is_solved_and_an_estimate_says_so() {
    assert_eq!(solve("--rules classroom").await["layouts"], 23_532);
    assert_eq!(solve("--no-touching").await["layouts"], 2 * 1_925_751_392u64);
    assert_eq!(solve("--rules ten-ships --sunk A1").await["exact"], false);
    contains(&run("battleship solve --rules ten-ships --touching").await.out, "estimates");
}

#[tokio::test]
async fn answers_that_cannot_be_right_are_refused_with_the_reason() {
    for (options, words) in [
        ("--hit A1 --miss A2,B1", "No layout fits"),
        ("--rules ten-ships --hit C3,D4", "No layout fits"),
        ("--hit A1 --miss a1", "A1 is both"),
        ("--miss K1", "from A to J"),
        ("--sunk A1-B2", "one row or column"),
        ("--sunk A1-A2,C1-C2", "No ship of 2 is left"),
        ("> /dev/full", "write"),
    ] {
        let ended = run(&format!("battleship solve {options}")).await;
        assert_eq!(ended.code, Some(1), "{options}");
        contains(&ended.err, words);
    }
}
