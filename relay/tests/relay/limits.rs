//! Past each limit comes a clear refusal, and other players notice nothing.

use futures::future::join_all;
use serde_json::json;

use crate::support::{Client, Peer, Relay, contains, eventually, listener};

const PROXIED: &str = "--trusted-proxy 127.0.0.1 --allow-peer 127.0.0.1";

#[tokio::test]
async fn the_defaults_carry_a_class_of_sixty_behind_one_address() {
    let relay = Relay::start("").await;
    let _class = join_all((0..60).map(async |_| {
        let mut mastermind = relay.mastermind().await;
        mastermind.send(json!({"type": "start"})).await;
        assert_ne!(mastermind.recv().await.unwrap()["type"], "error");
        (mastermind, relay.host(json!({})).await, relay.meet().await)
    }))
    .await;
}

#[tokio::test]
async fn each_limit_on_an_address_spares_the_others_and_can_be_lifted() {
    let (_listener, address) = listener().await;
    let (connect, host) = (json!({"type": "connect", "address": address}), json!({"type": "host"}));
    for (option, game, request, what) in [
        ("--games-per-minute", "mastermind", &json!({"type": "start"}), "new games"),
        ("--games-per-minute", "battleship", &host, "new games"),
        ("--dials-per-minute", "battleship", &connect, "attempts to connect"),
        ("--tables-per-address", "battleship", &connect, "Battleship games"),
        ("--ports-per-address", "battleship", &host, "open game ports"),
        ("--connections-per-address", "battleship", &host, "connections"),
    ] {
        let accepted = async |relay: &Relay, ip| {
            let mut client = relay.forwarded(game, ip).await;
            client.send(request.clone()).await;
            assert_ne!(client.recv().await.unwrap()["type"], "error", "{option}");
            client
        };
        let relay = Relay::start(&format!("{PROXIED} {option} 1")).await;
        let _first = accepted(&relay, "2001:db8::1").await;
        contains(
            &relay.forwarded(game, "2001:db8::2").await.refused(request.clone(), "limit").await,
            what,
        );
        accepted(&relay, "192.0.2.2").await;

        let lifted = Relay::start(&format!("{PROXIED} {option} 1 --no-rate-limits")).await;
        let _both = (accepted(&lifted, "192.0.2.1").await, accepted(&lifted, "192.0.2.1").await);
    }
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (options, second) in [("", "192.0.2.2"), (PROXIED, "192.0.2.2, 192.0.2.1")] {
        let (relay, start) = (
            Relay::start(&format!("{options} --games-per-minute 1")).await,
            json!({"type": "start"}),
        );
        relay.forwarded("mastermind", "192.0.2.1").await.ask(start.clone(), "game").await;
        relay.forwarded("mastermind", second).await.refused(start, "limit").await;
    }
}

#[tokio::test]
async fn the_whole_relay_has_bounds_too() {
    let relay = Relay::start("--max-tables 1 --no-rate-limits").await;
    let _table = relay.host(json!({})).await;
    contains(&relay.battleship().await.refused(json!({"type": "host"}), "limit").await, "as many");

    let relay = Relay::start("--max-connections 1").await;
    let idle = Peer::call(&relay.address).await;
    contains(&Peer::call(&relay.address).await.rest().await, "429 Too Many Requests");
    drop(idle);
    eventually("room again", async || relay.get("/healthz", "").await.contains("200 OK")).await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let relay = Relay::start("--messages-per-second 1").await;
    let (mut flood, (mut other, _, secret)) = (relay.mastermind().await, relay.classic().await);
    for _ in 0..30 {
        flood.send(json!({"type": "ping"})).await;
    }
    contains(&flood.until("error").await, "Slow down");
    while flood.recv().await.is_some() {
        flood.send(json!({"type": "ping"})).await;
    }
    other.guess(&secret).await;
}

#[tokio::test]
async fn a_huge_message_or_line_ends_only_its_own_connection() {
    let relay = Relay::start("").await;
    let ((mut other, _, secret), (mut page, mut peer)) =
        (relay.classic().await, relay.meet().await);
    let mut huge: Client = relay.mastermind().await;
    huge.send(json!({"type": "start", "name": "x".repeat(5000)})).await;
    // The close may overtake the refusal, since the rest of the message is never read.
    while let Some(message) = huge.recv().await {
        contains(&message, "at most 4096 bytes");
    }
    peer.send("9".repeat(100_000)).await;
    assert!(page.hears(json!("end")).await["bytes"].as_str().unwrap().len() <= 64);
    other.guess(&secret).await;
}

#[tokio::test]
async fn slow_headers_and_idle_sockets_and_tables_are_closed() {
    let relay = Relay::start("--header-timeout 1 --socket-idle 1 --table-idle 1").await;
    let mut slow = Peer::call(&relay.address).await;
    slow.send("GET / HTTP/1.1\r\nHost: localhost\r\nX-Slow: ").await;
    let (mut page, mut peer) = relay.meet().await;
    for mut idle in [relay.mastermind().await, relay.battleship().await] {
        contains(&idle.next("error").await, "idle");
        assert_eq!(idle.recv().await, None);
    }
    contains(&page.until("error").await, "Nobody moved");
    assert_eq!(peer.rest().await, "");
    assert!(!slow.rest().await.contains("200 OK"));
}

#[tokio::test]
async fn an_abandoned_game_expires_and_a_finished_one_does_not() {
    let mut relay = Relay::start("").await;
    let ((mut winner, won, secret), (_, abandoned, _)) =
        (relay.classic().await, relay.classic().await);
    winner.win(&secret, 1).await;
    relay.program.signal("TERM").await;
    relay.restart("--game-expiry 0.05").await;
    eventually("the expiry", async || relay.program.log().contains("1 abandoned games expired"))
        .await;
    relay
        .mastermind()
        .await
        .refused(json!({"type": "resume", "token": abandoned}), "unknown_game")
        .await;
    relay.mastermind().await.ask(json!({"type": "resume", "token": won}), "game").await;
}
