//! What one more player or proxied game adds to the relay's resident memory.

use futures::{StreamExt, stream};
use serde_json::json;
use shared::Token;

use crate::{
    measure::{AT_ONCE, UNLIMITED, resident_bytes},
    support::{Client, Peer, Relay},
};

const MOVES: i32 = 10;

pub(crate) async fn run() {
    println!("Growth of resident memory, {MOVES} moves in");
    for count in [500, 5000] {
        let (player, game) = (growth(count, mastermind).await, growth(count, proxied).await);
        println!("  at {count}: {player:.1} KB a Mastermind player, {game:.1} KB a proxied game");
    }
}

/// In KB each, on a fresh relay that has served one.
async fn growth<T>(count: u32, open: impl AsyncFn(&Relay) -> T) -> f64 {
    let relay = Relay::start(UNLIMITED).await;
    let _first = open(&relay).await;
    let before = resident_bytes(&relay);
    let _all: Vec<T> =
        stream::iter(0..count).map(|_| open(&relay)).buffered(AT_ONCE).collect().await;
    (resident_bytes(&relay) - before) / f64::from(count) / 1000.0
}

async fn mastermind(relay: &Relay) -> Client {
    let key = Token::random(&mut rand::rng());
    let mut player = relay
        .enter(
            json!({"type": "create", "key": key, "game": {"kind": "mastermind", "mode": "super"}}),
        )
        .await;
    let wrong = Client::wrong(&relay.secret(&player.id()));
    for _ in 0..MOVES {
        player.act(json!({"guess": wrong})).await;
    }
    player.client
}

/// Each side makes the moves.
async fn proxied(relay: &Relay) -> (Client, Peer) {
    let (mut page, mut peer) = relay.meet().await;
    for x in 0..MOVES {
        page.shoot(x, 0).await;
        peer.receives(&format!("{x},0\n")).await;
        peer.send(format!("0\n{x},0\n")).await;
        page.hears(json!({"shot": {"x": x, "y": 0}})).await;
        page.play(json!({"answer": false})).await;
        peer.receives("0\n").await;
        page.until("entry").await;
    }
    (page, peer)
}
