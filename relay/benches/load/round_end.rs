//! The end of a round of a large race, beside a player in another room. `BEFORE` may name another
//! release's binary, to compare with.

use std::{process::Stdio, time::Duration};

use futures::{StreamExt, stream};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Command,
    time::{Instant, sleep, sleep_until},
};

use crate::{
    measure::{AT_ONCE, UNLIMITED, print_waits, processor_time},
    support::Client,
};

const RACERS: usize = 1000;
const ROUNDS: u32 = 5;
const WINDOW: Duration = Duration::from_secs(3);
const PACE: Duration = Duration::from_millis(25);

pub(crate) async fn run() {
    let own = load(env!("CARGO_BIN_EXE_relay")).await;
    if let Ok(other) = std::env::var("BEFORE") {
        println!(
            "  This one takes {:.2} times the CPU of that",
            own.as_secs_f64() / load(&other).await.as_secs_f64()
        );
    }
}

async fn load(binary: &str) -> Duration {
    let folder = tempfile::TempDir::new().unwrap();
    let mut relay = Command::new(binary);
    relay
        .args(
            format!("serve --bind 127.0.0.1:0 --players-per-room 2000 {UNLIMITED} --db").split(' '),
        )
        .arg(folder.path().join("games.db"));
    let mut relay =
        relay.stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    let mut lines = BufReader::new(relay.stdout.take().unwrap()).lines();
    let address = lines
        .next_line()
        .await
        .unwrap()
        .unwrap()
        .rsplit("//")
        .next()
        .unwrap()
        .trim_end_matches('/')
        .to_owned();
    let enter = async |message: Value| {
        let mut client = Client::open(&address, "room", &[]).await.unwrap();
        let view = client.ask(message, "view").await;
        (client, view)
    };
    let open = |n: usize| json!({"type": "create", "key": format!("{n:032x}"), "game": {"kind": "race", "rounds": ROUNDS}});
    let ((mut host, race), (mut other, _)) =
        (enter(open(RACERS)).await, enter(open(RACERS + 1)).await);
    let joined = stream::iter(0..RACERS).map(async |n| {
        let (racer, _) = enter(json!({"type": "join", "room": race["room"], "key": format!("{n:032x}"), "name": format!("Player {n}")})).await;
        tokio::spawn(guess_three_times(racer)); });
    joined.buffer_unordered(AT_ONCE).collect::<()>().await;

    let (id, mut costs, mut waits, mut moves) = (relay.id().unwrap(), Vec::new(), Vec::new(), 0);
    for round in 0..ROUNDS {
        host.send(json!({"type": "act", "n": 2 * round, "action": "start"})).await;
        let _ = tokio::time::timeout(3 * WINDOW, async { while host.ws.next().await.is_some() {} })
            .await;
        // The other room's moves cost the same in both windows.
        let mut used = Vec::new();
        for ends in [false, true] {
            let (before, began) = (processor_time(id), Instant::now());
            if ends {
                host.send(json!({"type": "act", "n": 2 * round + 1, "action": "end"})).await;
            }
            for due in (0..).map(|n| began + PACE * n).take_while(|due| *due < began + WINDOW) {
                sleep_until(due).await;
                other
                    .ask(
                        json!({"type": "act", "n": moves, "action": {"lock": moves % 2 == 0}}),
                        "view",
                    )
                    .await;
                moves += 1;
                waits.extend((ends && due < began + WINDOW / 3).then(|| due.elapsed()));
            }
            used.push(processor_time(id).saturating_sub(before));
        }
        costs.push(used[1].saturating_sub(used[0]));
    }
    costs.sort();
    println!(
        "The end of a round of {RACERS} costs {binary} {:.0?} of CPU. A move in another room, in the second after it:",
        costs[costs.len() / 2]
    );
    print_waits(&mut waits);
    costs[costs.len() / 2]
}

/// Parses nothing, since the load shares its cores with the relay.
async fn guess_three_times(mut racer: Client) {
    let (mut acted, mut was_playing) = (0, false);
    while let Some(Ok(message)) = racer.ws.next().await {
        let Some(game) = message.to_text().ok().and_then(|text| text.rsplit_once(r#""phase":"#))
        else {
            continue;
        };
        if !std::mem::replace(&mut was_playing, game.1.starts_with("\"playing")) && was_playing {
            for colour in 1..=3 {
                racer
                    .send(
                        json!({"type": "act", "n": acted, "action": {"guess": [colour, 4, 5, 6]}}),
                    )
                    .await;
                acted += 1;
                sleep(PACE).await;
            }
        }
    }
}
