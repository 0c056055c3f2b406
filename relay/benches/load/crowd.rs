//! Mastermind players who each guess once a second, and start again when a game ends.

use std::{collections::BTreeMap, sync::LazyLock, time::Duration};

use futures::{StreamExt, future::join_all, stream};
use serde_json::json;
use shared::mastermind::{Board, Code, Feedback};
use tokio::time::{Instant, sleep_until};

use crate::{
    measure::{AT_ONCE, UNLIMITED, print_waits},
    support::{Client, Relay},
};

const PLAYERS: u32 = 10_000;
const SECONDS: u32 = 30;
const SECOND: Duration = Duration::from_secs(1);

/// Worked out before the load begins, which shares its cores with the relay.
static PLAN: LazyLock<Plan> =
    LazyLock::new(|| Plan::new(&Board::CLASSIC.codes().collect::<Vec<_>>()));

struct Plan {
    guess: Code,
    next: BTreeMap<Feedback, Plan>,
}

pub(crate) async fn run() {
    LazyLock::force(&PLAN);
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
        .map(|(n, player)| tokio::spawn(play(player, start + SECOND * n / PLAYERS)));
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
    print_waits(&mut waits);
}

async fn play(mut player: Client, start: Instant) -> (Client, Vec<Duration>) {
    let (mut waits, mut plan) = (Vec::new(), &*PLAN);
    for due in (0..SECONDS).map(|n| start + SECOND * n) {
        sleep_until(due).await;
        let feedback = serde_json::from_value(player.guess(plan.guess.pegs()).await).unwrap();
        // From when the guess was due, so that a stall counts against every guess that it delays.
        waits.push(due.elapsed());
        plan = plan.next.get(&feedback).unwrap_or(&PLAN);
        if std::ptr::eq(plan, &*PLAN) {
            player.send(json!({"type": "start"})).await;
            player.until("game").await;
        }
    }
    (player, waits)
}

impl Plan {
    /// Always guesses a code that could be the secret, so that every game is a ranked win.
    fn new(codes: &[Code]) -> Self {
        let (guess, mut parts) = (codes[codes.len() / 3], BTreeMap::<_, Vec<_>>::new());
        for &code in codes.iter().filter(|&&code| code != guess) {
            parts.entry(code.score(guess)).or_default().push(code);
        }
        Self { guess, next: parts.into_iter().map(|(key, part)| (key, Self::new(&part))).collect() }
    }
}
