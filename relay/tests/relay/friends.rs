//! `/ws/battleship` between two pages.

use serde_json::{Value, json};

use crate::support::{Client, Relay, contains, eventually};

fn join(link: &str, key: char) -> Value {
    json!({"type": "join", "name": "Bob", "invitation": link, "key": key.to_string().repeat(32), "commitment": "bb".repeat(32)})
}

async fn invite(relay: &Relay) -> (Client, Value) {
    let mut host = relay.battleship().await;
    host.ask(json!({"type": "invite", "name": "Ada", "commitment": "aa".repeat(32)}), "table")
        .await;
    let invitation = host.next("invitation").await;
    (host, invitation)
}

async fn friends(relay: &Relay) -> (Client, Client, String) {
    let (mut host, invitation) = invite(relay).await;
    let (mut guest, link) = (relay.battleship().await, invitation["link"].as_str().unwrap());
    guest.ask(join(link, '1'), "table").await;
    assert_eq!(guest.next("friend").await["commitment"], "aa".repeat(32));
    guest.hears(json!({"name": "Ada"})).await;
    host.hears(json!({"name": "Bob"})).await;
    (host, guest, link.into())
}

#[tokio::test]
async fn a_link_uses_the_public_url_or_says_that_it_is_local() {
    assert_eq!(invite(&Relay::start("").await).await.1["local"], true);
    let (_, invitation) =
        invite(&Relay::start("--public-url https://games.example.org/").await).await;
    contains(&invitation["link"], "\"https://games.example.org/battleship#invite=");
    assert_eq!(invitation["local"], false);
}

#[tokio::test]
async fn an_invitation_is_for_one_friend_and_is_no_token() {
    let relay = Relay::start("").await;
    let (_host, mut guest, link) = friends(&relay).await;
    relay.battleship().await.refused(join(&link, '2'), "invitation_used").await;
    let as_token = json!({"type": "resume", "token": link.split_once('=').unwrap().1});
    relay.battleship().await.refused(as_token, "unknown_game").await;
    relay.battleship().await.ask(join(&link, '1'), "table").await;
    guest.until("replaced").await;
}

#[tokio::test]
async fn turns_are_kept_and_a_rematch_waits_for_the_end() {
    let relay = Relay::start("").await;
    let (mut host, mut guest, _) = friends(&relay).await;
    let rematch = json!({"type": "rematch", "round": 1, "commitment": "cc".repeat(32)});
    host.refused(
        json!({"type": "play", "move": {"shot": {"x": 0, "y": 0}}, "seen": 2}),
        "out_of_turn",
    )
    .await;
    host.refused(rematch.clone(), "out_of_turn").await;
    host.play(json!("resign")).await;
    guest.hears(json!("resign")).await;
    host.send(rematch.clone()).await;
    guest.send(rematch).await;
    let table = host.until("table").await;
    assert_eq!((&table["round"], &table["role"]), (&json!(1), &json!("connector")));
}

#[tokio::test]
async fn a_friend_who_falls_silent_is_away_and_then_has_resigned() {
    let relay = Relay::start("--heartbeat 2 --hold-friend 0.2").await;
    // The guest's socket stays open, but reads nothing and so answers no ping.
    let (mut host, _guest, _) = friends(&relay).await;
    assert_eq!(host.until("friend").await["presence"], "away");
    assert_eq!(host.next("friend").await["presence"], "left");
    host.hears(json!("resign")).await;
}

#[tokio::test]
async fn an_invitation_outlasts_its_socket_but_not_its_hold() {
    let relay = Relay::start("").await;
    let (_, invitation) = invite(&relay).await;
    relay.battleship().await.ask(join(invitation["link"].as_str().unwrap(), '1'), "table").await;

    let relay = Relay::start("--hold-friend 0.1 --max-tables 1").await;
    let (_, invitation) = invite(&relay).await;
    eventually("the table closes", async || {
        let mut page = relay.battleship().await;
        page.send(json!({"type": "host"})).await;
        page.recv().await.unwrap()["type"] == "table"
    })
    .await;
    relay
        .battleship()
        .await
        .refused(join(invitation["link"].as_str().unwrap(), '1'), "unknown_game")
        .await;
}
