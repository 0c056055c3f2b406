//! Crashes, a database that cannot be used, and stalls.

use std::{cell::Cell, fs};

use futures::future::join_all;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, Peer, Relay, contains, eventually, listener, run};

#[tokio::test]
async fn a_kill_at_any_moment_loses_nothing_that_was_told() {
    let options = "--max-players 100";
    let mut relay = Relay::start(options).await;
    for kill_after in [1, 20, 50, 90, 120] {
        let (mut players, answers) =
            (join_all((0..30).map(|_| relay.classic())).await, Cell::new(0));
        let told =
            join_all(players.iter_mut().enumerate().map(async |(n, (player, _, secret))| {
                let (mut rows, mut record) = (0, None);
                player.send(json!({"type": "guess", "pegs": Client::wrong(secret)})).await;
                while let Some(message) = player.recv().await {
                    record = message["guesses"].as_u64().or(record);
                    if message["type"] == "feedback" {
                        rows += 1;
                        let pegs =
                            if rows > 2 + n % 5 { secret.clone() } else { Client::wrong(secret) };
                        player.send(json!({"type": "guess", "pegs": pegs})).await;
                        if answers.replace(answers.get() + 1) == kill_after {
                            relay.program.signal("KILL").await;
                        }
                    }
                }
                (rows, record)
            }))
            .await;
        relay.restart(options).await;
        let record = relay.json("/api/leaderboard").await["record"].as_u64();
        for ((_, token, _), (told_rows, told_record)) in players.iter().zip(told) {
            assert!(relay.rows(token).await >= told_rows);
            assert!(told_record.is_none_or(|told| record.unwrap() <= told));
        }
    }
}

#[tokio::test]
async fn a_locked_database_gives_an_error_and_uses_no_try() {
    let relay = Relay::start("").await;
    let ((mut player, _, secret), db) = (relay.classic().await, relay.db());
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    contains(&player.refused(json!({"type": "guess", "pegs": secret}), "storage").await, "locked");
    contains(&relay.get("/healthz", "").await, "503");
    drop(db);
    assert_eq!(player.guess(&secret).await["row"], 0);
}

#[tokio::test]
async fn a_damaged_newer_or_foreign_database_is_refused_and_left_untouched() {
    let mut relay = Relay::start("").await;
    relay.classic().await;
    relay.program.signal("TERM").await;
    relay.program.end().await;
    let good = fs::read(relay.file()).unwrap();
    let patched =
        |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    for (content, cause) in [
        (b"This is a letter, not a database.".repeat(50), "damaged"),
        (patched(4096, &[0xff; 4096]), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (patched(60, &99u32.to_be_bytes()), "newer release"),
        (patched(68, b"ELSE"), "another program"),
    ] {
        fs::write(relay.file(), &content).unwrap();
        let ended = run(&format!("serve --bind 0 --db '{}'", relay.file().display())).await;
        contains(&ended.err, cause);
        assert_eq!((ended.code, ended.err.lines().count()), (Some(1), 1), "{ended:?}");
        assert!(fs::read(relay.file()).unwrap() == content);
    }
}

#[tokio::test]
async fn a_port_in_use_or_an_unwritable_database_is_one_clear_line() {
    let ((_listener, address), folder) = (listener().await, TempDir::new().unwrap());
    let file = folder.path().join("file");
    fs::write(&file, "").unwrap();
    for (options, cure) in [
        (format!("--bind {address} --db '{}'", file.display()), "--bind"),
        (format!("--bind 0 --db '{}/games.db'", file.display()), "--db"),
    ] {
        let ended = run(&format!("serve {options}")).await;
        contains(&ended.err, cure);
        assert_eq!((ended.code, ended.err.lines().count(), ended.out.as_str()), (Some(1), 1, ""));
    }
}

#[tokio::test]
async fn sigterm_tells_the_players_and_the_log_holds_no_secret() {
    let mut relay = Relay::start("").await;
    let ((mut player, token, _), (mut page, mut peer)) =
        (relay.classic().await, relay.meet().await);
    let _stalled = (relay.mastermind().await, Peer::call(&relay.address).await);
    relay.program.signal("TERM").await;
    player.next("shutdown").await;
    page.next("shutdown").await;
    assert_eq!(peer.rest().await, "");
    let ended = relay.program.end().await;
    assert_eq!(ended.code, Some(0));
    assert!([token, page.token].iter().all(|token| !ended.err.contains(token.as_str().unwrap())));
}

#[cfg(target_os = "linux")]
mod descriptors {
    use super::*;

    fn open(relay: &Relay) -> usize {
        fs::read_dir(format!("/proc/{}/fd", relay.program.id())).unwrap().count()
    }

    #[tokio::test]
    async fn the_soft_limit_is_raised() {
        let relay = Relay::start_after("ulimit -S -n 64", "").await;
        for mut client in join_all((0..100).map(|_| relay.mastermind())).await {
            client.is_quiet().await;
        }
    }

    #[tokio::test]
    async fn running_out_does_not_end_the_relay() {
        let relay = Relay::start_after("ulimit -n 40", "").await;
        let (mut player, _, secret) = relay.classic().await;
        let crowd = join_all((0..60).map(|_| Peer::call(&relay.address))).await;
        eventually("the descriptors run out", async || {
            relay.program.log().contains("cannot accept")
        })
        .await;
        player.win(&secret, 2).await;
        drop(crowd);
        relay.classic().await;
    }

    #[tokio::test]
    async fn browsers_and_peers_that_stall_or_vanish_leak_none() {
        let relay = Relay::start("--heartbeat 0.5 --hold-peer 0.1").await;
        let before = open(&relay);
        let stalled = (relay.classic().await, relay.meet().await, relay.host(json!({})).await);
        let _caller = Peer::call(&stalled.2.1).await;
        drop((relay.classic().await, relay.meet().await, relay.host(json!({})).await));
        assert!(open(&relay) > before);
        eventually("all are closed", async || open(&relay) == before).await;
    }
}
