//! Clocks, pairing and hard mode, on the real relay.

use serde_json::{Value, json};

use crate::support::{
    Relay, contains, eventually,
    room::{Member, create_game, fleet, join, key, watch},
};

async fn timed(relay: &Relay, seconds: u32) -> [Member; 2] {
    let mut host =
        relay.enter(create_game(json!({"kind": "battleship", "seconds_per_shot": seconds}))).await;
    let mut guest = relay.enter(join(&host.id(), 1)).await;
    host.act(json!({"place": fleet(0)})).await;
    guest.act(json!({"place": fleet(1)})).await;
    [host, guest]
}

fn seek(player: u8, rules: &str) -> Value {
    json!({"type": "seek", "key": key(player), "game": {"kind": "battleship", "rules": rules}})
}

#[tokio::test]
async fn a_clock_runs_out_with_nobody_in_the_room_and_after_a_restart() {
    let mut relay = Relay::start("").await;
    let room = timed(&relay, 3).await[0].path();
    relay.program.signal("KILL").await;
    relay.restart("").await;
    eventually("the win", async || {
        relay.me(&key(0), "").await["statistics"]["classroom"]["wins"] == 1
    })
    .await;
    assert_eq!(relay.json(&room).await["game"]["ending"], "timeout");
    relay
        .room()
        .await
        .refused(create_game(json!({"kind": "battleship", "seconds_per_shot": 1})), "bad_board")
        .await;
}

#[tokio::test]
async fn an_outage_is_charged_to_no_clock_and_no_round() {
    let mut relay = Relay::start("").await;
    let mut racer = relay.enter(create_game(json!({"kind": "race", "seconds": 50}))).await;
    for action in [json!({"race": true}), json!("start")] {
        racer.act(action).await;
    }
    let rooms = [timed(&relay, 50).await[0].path(), racer.path()];
    relay.program.signal("KILL").await;
    relay.program.end().await;
    relay.db().execute("UPDATE clock SET system = system - 3600000", []).unwrap();
    relay.restart("").await;
    for room in rooms {
        assert!(relay.json(&room).await["game"]["wait"].as_u64().unwrap() > 0);
    }
}

#[tokio::test]
async fn seekers_of_one_game_are_paired_but_not_with_themselves_or_one_who_has_gone() {
    let relay = Relay::start("").await;
    let (mut gone, mut other, mut first, mut twin) =
        (relay.room().await, relay.room().await, relay.room().await, relay.room().await);
    gone.ask(seek(9, "classroom"), "seeking").await;
    let mut updated = seek(8, "standard");
    updated["updates"] = json!(true);
    assert_eq!(other.ask(updated, "seeking").await["waiting"], 2);
    drop(gone);
    assert_eq!(other.next("seeking").await["waiting"], 1);

    assert_eq!(first.ask(seek(0, "classroom"), "seeking").await["wanted"][0]["rules"], "standard");
    twin.ask(seek(0, "classroom"), "seeking").await;
    let mut second = relay.room().await;
    second.ask(seek(1, "classroom"), "seeking").await;
    let views = [first.next("view").await, second.next("view").await];
    assert_eq!(
        json!([views[0]["room"], views[0]["you"], views[1]["you"], views[1]["game"]["patience"]]),
        json!([views[1]["room"], 0, 1, 30_000])
    );
    assert!(views[0]["game"]["wait"].as_u64().unwrap() <= 30_000);
    assert_eq!(twin.next("error").await["reason"], "paired_elsewhere");
}

#[tokio::test]
async fn the_code_of_a_full_room_lets_others_watch() {
    let relay = Relay::start("").await;
    let host = relay.enter(create_game(json!({"kind": "battleship"}))).await;
    relay.enter(join(&host.view["code"], 1)).await;
    assert_eq!(relay.enter(watch(&host.view["code"])).await.id(), host.id());
}

#[tokio::test]
async fn hard_mode_names_the_row_costs_no_try_and_outlasts_a_restart() {
    let mut relay = Relay::start("").await;
    let mut player = relay.enter(create_game(json!({"kind": "mastermind", "hard": true}))).await;
    let guess = json!({"guess": crate::support::Client::wrong(&relay.secret(&player.id()))});
    player.act(guess.clone()).await;
    relay.program.signal("KILL").await;
    relay.restart("").await;
    let mut player = relay.enter(join(&player.id(), 0)).await;
    player.may_not(guess, "bad_guess").await;
    contains(&player.heard.last().unwrap()["message"], "Row 1");
    assert_eq!(player.latest().await["game"]["guesses"], 1);
}
