//! Who plays Mastermind now, and who waits.

use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{Client, Relay};

fn start() -> Value {
    json!({"type": "start"})
}

async fn waiting(mut client: Client, position: u32) -> Client {
    assert_eq!(client.ask(start(), "waiting").await["position"], position);
    client
}

#[tokio::test]
async fn the_eleventh_player_waits_and_is_seated_when_a_game_ends() {
    let relay = Relay::start("").await;
    let mut seated = join_all((0..10).map(|_| relay.classic())).await;
    let mut eleventh = waiting(relay.mastermind().await, 1).await;
    let mut twelfth = waiting(relay.mastermind().await, 2).await;
    eleventh.refused(json!({"type": "guess", "pegs": [1, 1, 1, 1]}), "no_game").await;
    let (player, _, secret) = &mut seated[3];
    player.win(secret, 1).await;
    eleventh.next("game").await;
    assert_eq!(twelfth.next("waiting").await["position"], 1);
}

#[tokio::test]
async fn the_newest_socket_takes_the_game_and_its_seat() {
    let relay = Relay::start("--max-players 1").await;
    let (mut first, token, secret) = relay.classic().await;
    let _next = waiting(relay.mastermind().await, 1).await;
    relay.mastermind().await.ask(json!({"type": "resume", "token": token}), "game").await;
    first.next("replaced").await;
    first.refused(json!({"type": "guess", "pegs": secret}), "no_game").await;
}

#[tokio::test]
async fn a_dropped_or_silent_socket_loses_its_seat_but_not_its_game() {
    let relay = Relay::start("--max-players 1 --seat-grace 0.1 --heartbeat 0.3").await;
    let (dropped, token, _) = relay.classic().await;
    let mut silent = waiting(relay.mastermind().await, 1).await;
    drop(dropped);
    silent.next("game").await;
    let mut back = relay.mastermind().await;
    back.send(json!({"type": "resume", "token": token})).await;
    assert_eq!(back.until("game").await["token"], token);
}

#[tokio::test]
async fn an_idle_player_is_unseated_for_one_who_waits() {
    let relay = Relay::start("--max-players 1 --seat-idle 0.2").await;
    let (mut idle, ..) = relay.classic().await;
    let mut next = relay.mastermind().await;
    next.send(start()).await;
    next.until("game").await;
    idle.next("unseated").await;
}

#[tokio::test]
async fn one_address_cannot_keep_every_seat() {
    let relay = Relay::start("--max-players 2 --trusted-proxy 127.0.0.1").await;
    let mut hogs = join_all((0..2).map(|_| relay.forwarded("mastermind", "192.0.2.1"))).await;
    for hog in &mut hogs {
        hog.ask(start(), "game").await;
    }
    let _third = waiting(relay.forwarded("mastermind", "192.0.2.1").await, 1).await;
    relay.forwarded("mastermind", "192.0.2.2").await.ask(start(), "game").await;
    hogs[0].next("unseated").await;
}

#[tokio::test]
async fn the_line_is_bounded() {
    let relay = Relay::start("--max-players 1 --max-waiting 1").await;
    let _both = (relay.classic().await, waiting(relay.mastermind().await, 1).await);
    relay.mastermind().await.refused(start(), "limit").await;
}
