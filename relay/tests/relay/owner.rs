//! Only whoever started the relay may have it dial their machine.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Client, Relay, contains, listener};

/// The type of the answer to a Connect to a listener on loopback.
async fn dials(relay: &Relay, route: &str, headers: &[(&'static str, &str)]) -> Value {
    let (_listener, address) = listener().await;
    let mut page = Client::open(&relay.address, route, headers).await.unwrap();
    page.send(json!({"type": "connect", "address": address})).await;
    let answer = page.recv().await.unwrap();
    if answer["type"] == "error" {
        assert_eq!(answer["code"], "forbidden");
        contains(&answer, "open the address with #owner=");
        assert!(!answer.to_string().contains(&relay.owner));
    }
    answer["type"].clone()
}

#[tokio::test]
async fn nothing_but_the_secret_makes_a_client_the_owner() {
    let relay = Relay::start("").await;
    let (wrong, cut_short) = ("0".repeat(32), &relay.owner[..31]);
    for secret in ["", &wrong, cut_short] {
        assert_eq!(dials(&relay, &format!("battleship?owner={secret}"), &[]).await, "error");
        let cookie = format!("pegboard-owner-1={secret}");
        assert_eq!(dials(&relay, "battleship", &[("cookie", &cookie)]).await, "error");
    }
    let origin = format!("http://{}", relay.address);
    assert_eq!(dials(&relay, "battleship", &[("origin", &origin)]).await, "error");
    assert_eq!(dials(&relay, &format!("battleship?owner={}", relay.owner), &[]).await, "table");
    assert!(!relay.program.log().contains(&relay.owner));
}

#[tokio::test]
async fn a_page_of_another_origin_cannot_use_the_owner_s_cookie() {
    let relay = Relay::start("").await;
    let cookie = format!("pegboard-owner-1={}", relay.owner);
    assert_eq!(dials(&relay, "battleship", &[("cookie", &cookie)]).await, "table");
    let headers = [("cookie", cookie.as_str()), ("origin", "http://127.0.0.1:3000")];
    assert!(Client::open(&relay.address, "battleship", &headers).await.is_err());
}

#[tokio::test]
async fn the_secret_outlasts_a_restart_until_its_file_is_deleted_and_is_in_no_backup() {
    let mut relay = Relay::start("").await;
    let first = relay.owner.clone();
    let backup = fs::read(relay.back_up().await).unwrap();
    assert!(!String::from_utf8_lossy(&backup).contains(&first));
    relay.program.signal("KILL").await;
    relay.restart("").await;
    assert_eq!(relay.owner, first);

    fs::remove_file(relay.file().with_extension("db.owner")).unwrap();
    relay.program.signal("TERM").await;
    relay.restart("").await;
    assert_eq!(dials(&relay, &format!("battleship?owner={first}"), &[]).await, "error");
}
