//! Whether the queries slow down as finished games pile up. Two relays take turns.

use std::time::{Duration, Instant};

use serde_json::json;
use shared::{KeyHash, Token};

use crate::{
    measure::{UNLIMITED, percentile},
    support::{Client, Relay, room::key},
};

const SIZES: [u32; 2] = [100_000, 1_000_000];
const ROUNDS: usize = 500;
const QUERIES: [&str; 5] = [
    "the leaderboard",
    "the record, on a resume",
    "a win and its places",
    "/api/me",
    "a page of games",
];

/// Classic wins, over the last 30 days, in 3 to 8 guesses and up to ten minutes. Each player has 200,
/// spread among the others'.
const FILL: &str = "
    PRAGMA cache_size = -500000;
    BEGIN;
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < GAMES)
    INSERT INTO games (token, name, mode, pegs, colours, tries, repeats, secret, guesses, started,
                       touched, finished, ended, player)
    SELECT randomblob(16), 'Player', 'classic', 4, 6, 8, 1, '1234', '1122 1344 3526 1234 ', 0, 0, 1, n,
           unhex(format('%064x', n % (GAMES / 200)))
    FROM numbers;
    INSERT INTO merged_keys VALUES (x'KEY_HASH', zeroblob(32));
    INSERT INTO history_to_write VALUES (1);
    INSERT INTO wins
    SELECT id, 1, unixepoch() / 86400 - id % 30, (3 + id / 30 % 6) << 32 | id * 7919 % 600000
    FROM games;
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE);";

pub(crate) async fn run() {
    let relays = [filled(SIZES[0]).await, filled(SIZES[1]).await];
    let mut times: [[Vec<Duration>; 5]; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (relay, times) in relays.iter().zip(&mut times) {
            for (all, time) in times.iter_mut().zip(round(relay).await) {
                all.push(time);
            }
        }
    }
    println!("Queries with {} and {} finished games, the median of {ROUNDS}", SIZES[0], SIZES[1]);
    let [few, many] = times.map(|times| times.map(|mut times| percentile(&mut times, 50)));
    for ((query, few), many) in QUERIES.iter().zip(few).zip(many) {
        println!(
            "  {query}: {few:.2?} and {many:.2?}, a ratio of {:.2}",
            many.div_duration_f64(few)
        );
    }
}

async fn filled(games: u32) -> Relay {
    let mut relay = Relay::start(UNLIMITED).await;
    let hash = json!(KeyHash::from(key(0).parse::<Token>().unwrap()));
    relay.program.signal("TERM").await;
    relay.program.end().await;
    relay
        .db()
        .execute_batch(
            &FILL.replace("GAMES", &games.to_string()).replace("KEY_HASH", hash.as_str().unwrap()),
        )
        .unwrap();
    // It writes the histories, as after an upgrade.
    let start = Instant::now();
    relay.restart(UNLIMITED).await;
    println!("A first start with {games} games and no histories takes {:.1?}", start.elapsed());
    relay
}

async fn round(relay: &Relay) -> [Duration; 5] {
    let (mut player, token, secret) = relay.classic().await;
    let leaderboard = timed(async {
        assert_eq!(relay.json("/api/leaderboard").await["week"].as_array().unwrap().len(), 10);
    });
    let leaderboard = leaderboard.await;
    let record = timed(async {
        let game = player.ask(json!({"type": "resume", "token": token}), "game").await;
        assert_eq!(game["record"], 3);
    });
    let record = record.await;
    // Late enough in the game that most wins are ahead of it.
    for _ in 0..6 {
        player.guess(&Client::wrong(&secret)).await;
    }
    let win = timed(player.win(&secret, 1)).await;
    let me = timed(async {
        assert_eq!(relay.me(&key(0), "").await["statistics"]["classic"]["games"], 200)
    })
    .await;
    let page = timed(async {
        assert_eq!(relay.me(&key(0), "/games").await["games"].as_array().unwrap().len(), 50)
    });
    [leaderboard, record, win, me, page.await]
}

async fn timed(work: impl Future) -> Duration {
    let start = Instant::now();
    work.await;
    start.elapsed()
}
