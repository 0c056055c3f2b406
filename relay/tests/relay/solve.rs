//! `relay mastermind solve`.

use serde_json::{Value, json};

use crate::support::{contains, run};

async fn solve(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("mastermind solve --json {arguments}")).await.out).unwrap()
}

#[tokio::test]
async fn it_prints_the_best_guess_and_says_when_that_is_an_estimate() {
    assert_eq!(
        solve("").await,
        json!({"guess": [1, 1, 2, 3], "candidates": 1296, "total": 5625, "exact": true})
    );
    assert_eq!(solve("--pegs 3 --colours 4").await["total"], 206);
    assert_eq!(solve("1234=4,0").await["total"], 0);
    assert_eq!(solve("--pegs 5 --colours 8").await["exact"], false);
    contains(&run("mastermind solve --pegs 5 --colours 8").await.out, "an estimate");
}

#[tokio::test]
async fn rows_work_as_people_type_them() {
    let clean = solve("1122=1,0 1344=0,1").await;
    assert_eq!(clean["candidates"], 44);
    for typed in ["1122 = 1, 0 1344= 0 ,1", "'1122=1,0 1344=0,1'", "'1 1 2 2=1 0' '[1,3,4,4]=0,1'"]
    {
        assert_eq!(solve(typed).await, clean, "{typed}");
    }
}

#[tokio::test]
async fn bad_rows_are_named() {
    for (arguments, cause) in [
        ("1111=0,0 2233=1,0 1111=1,0", "row 1 (1111=0,0) and row 3 (1111=1,0) together"),
        ("1122=9,9", "No code fits row 1"),
        ("1122=1,0 1347=0,1", "row 2 (\"1347=0,1\"). There is no colour 7"),
        ("1122=1 1344=0,1", "row 1 (\"1122=1\"). Write the guess"),
        ("--pegs 9", "3 to 5 pegs"),
    ] {
        let ended = run(&format!("mastermind solve {arguments}")).await;
        contains(&ended.err, cause);
        assert_eq!((ended.code, ended.out.as_str()), (Some(1), ""));
    }
}
