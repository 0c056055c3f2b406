//! Solo players who each guess once a second, and start again when a game ends.

use std::{collections::BTreeMap, sync::LazyLock, time::Duration};

use futures::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};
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

/// A page's way to play, or a script's.
#[derive(Clone, Copy)]
enum Route {
    Room,
    Mastermind,
}

pub(crate) async fn run() {
    LazyLock::force(&PLAN);
    for route in [Route::Room, Route::Mastermind] {
        load(route).await;
    }
}

async fn load(route: Route) {
    let relay = Relay::start(UNLIMITED).await;
    let seat = async |n| {
        let mut player = Client::open(&relay.address, route.name(), &[]).await.unwrap();
        route.start(&mut player, n).await;
        player
    };
    let players: Vec<Client> = stream::iter(0..PLAYERS).map(seat).buffered(AT_ONCE).collect().await;
    let start = Instant::now() + SECOND;
    let games = (0..)
        .zip(players)
        .map(|(n, player)| tokio::spawn(play(player, (route, n), start + SECOND * n / PLAYERS)));
    // The sockets stay open until the last player has finished.
    let (finished, dropped): (Vec<_>, Vec<_>) =
        join_all(games).await.into_iter().partition(Result::is_ok);
    let mut waits: Vec<Duration> =
        finished.into_iter().flatten().flat_map(|(_, waits)| waits).collect();
    let count = "SELECT sum(length(guesses)) / 5, (SELECT count(*) FROM wins) FROM games";
    let (stored, wins): (u32, u32) = relay.db().query_row(count, [], |row| row.try_into()).unwrap();
    println!(
        "{PLAYERS} solo players on /ws/{}, each guessing once a second for {SECONDS} s",
        route.name()
    );
    println!(
        "  {} dropped; {} guesses answered, {stored} stored; {wins} wins ranked",
        dropped.len(),
        waits.len()
    );
    print_waits(&mut waits);
}

async fn play(
    mut player: Client,
    (route, n): (Route, u32),
    start: Instant,
) -> (Client, Vec<Duration>) {
    let (mut waits, mut plan, mut row) = (Vec::new(), &*PLAN, 0);
    for due in (0..SECONDS).map(|n| start + SECOND * n) {
        sleep_until(due).await;
        let feedback =
            serde_json::from_value(route.guess(&mut player, row, plan.guess).await).unwrap();
        row += 1;
        // From when the guess was due, so that a stall counts against every guess that it delays.
        waits.push(due.elapsed());
        plan = plan.next.get(&feedback).unwrap_or(&PLAN);
        if std::ptr::eq(plan, &*PLAN) {
            route.start(&mut player, n).await;
            row = 0;
        }
    }
    (player, waits)
}

impl Route {
    fn name(self) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Mastermind => "mastermind",
        }
    }

    async fn start(self, player: &mut Client, n: u32) {
        let create =
            json!({"type": "create", "key": format!("{n:032x}"), "game": {"kind": "mastermind"}});
        let (message, answer) = match self {
            Self::Room => (create, "view"),
            Self::Mastermind => (json!({"type": "start"}), "game"),
        };
        player.send(message).await;
        player.until(answer).await;
    }

    /// Gives the black and white pegs.
    async fn guess(self, player: &mut Client, row: usize, guess: Code) -> Value {
        let act = json!({"type": "act", "n": row, "action": {"guess": guess}});
        match self {
            Self::Room => player.ask(act, "view").await["game"]["rows"][row].take(),
            Self::Mastermind => player.guess(guess.pegs()).await,
        }
    }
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
