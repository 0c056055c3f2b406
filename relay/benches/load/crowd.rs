//! Mastermind players who each guess once a second, and start again when a game ends.

use std::{sync::LazyLock, time::Duration};

use futures::{StreamExt, future::join_all, stream};
use serde_json::json;
use shared::mastermind::{Board, Code, Feedback, Row};
use tokio::time::{Instant, sleep_until};

use crate::{
    AT_ONCE, UNLIMITED, percentile,
    support::{Client, Relay},
};

const PLAYERS: u32 = 10_000;
const SECONDS: u32 = 30;
const SECOND: Duration = Duration::from_secs(1);

static CODES: LazyLock<Vec<Code>> = LazyLock::new(|| Board::CLASSIC.codes().collect());

pub(crate) async fn run() {
    let relay = Relay::start(UNLIMITED).await;
    let seat = async |_| {
        let mut player = relay.mastermind().await;
        player.ask(json!({"type": "start"}), "game").await;
        player
    };
    let players: Vec<Client> = stream::iter(0..PLAYERS).map(seat).buffered(AT_ONCE).collect().await;
    let start = Instant::now() + SECOND;
    let games = (0..)
        .zip(players)
        .map(|(n, player)| tokio::spawn(play(player, start + SECOND * n / PLAYERS, n as usize)));
    // The sockets stay open until the last player has finished.
    let (finished, dropped): (Vec<_>, Vec<_>) =
        join_all(games).await.into_iter().partition(Result::is_ok);
    let mut waits: Vec<Duration> =
        finished.into_iter().flatten().flat_map(|(_, waits)| waits).collect();
    let count = "SELECT sum(length(guesses)) / 5, (SELECT count(*) FROM wins) FROM games";
    let (stored, wins): (u32, u32) = relay.db().query_row(count, [], |row| row.try_into()).unwrap();
    println!("{PLAYERS} Mastermind players, each guessing once a second for {SECONDS} s");
    println!(
        "  {} dropped; {} guesses answered, {stored} stored; {wins} wins ranked",
        dropped.len(),
        waits.len()
    );
    let [median, high, worst] = [50, 99, 100].map(|percent| percentile(&mut waits, percent));
    println!("  median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?}");
}

/// Always guesses a code that could be the secret, so that nearly every game is a ranked win.
async fn play(mut player: Client, start: Instant, number: usize) -> (Client, Vec<Duration>) {
    let (mut waits, mut rows, mut at) = (Vec::new(), Vec::<Row>::new(), number);
    for due in (0..SECONDS).map(|n| start + SECOND * n) {
        sleep_until(due).await;
        while !rows.iter().all(|row| row.fits(CODES[at % CODES.len()])) {
            // A stride with no factor in common with the number of codes.
            at += 317;
        }
        let guess = CODES[at % CODES.len()];
        let feedback: Feedback = serde_json::from_value(player.guess(guess.pegs()).await).unwrap();
        // From when the guess was due, so that a stall counts against every guess that it delays.
        waits.push(due.elapsed());
        rows.push(Row::new(guess, feedback));
        if feedback.black == Board::CLASSIC.pegs() || rows.len() as u8 == Board::CLASSIC.tries() {
            player.send(json!({"type": "start"})).await;
            player.until("game").await;
            rows.clear();
        }
    }
    (player, waits)
}
