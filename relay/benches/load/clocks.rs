//! What running clocks cost while nobody moves.

use std::time::Duration;

use futures::{StreamExt, stream};

use crate::{
    measure::{AT_ONCE, UNLIMITED, processor_time},
    support::Relay,
};

const MATCHES: usize = 10_000;
const IDLE: Duration = Duration::from_secs(20);

pub(crate) async fn run() {
    let relays = [Relay::start(UNLIMITED).await, Relay::start(UNLIMITED).await];
    stream::iter(0..MATCHES)
        .for_each_concurrent(AT_ONCE, async |_| drop(relays[1].placed().await))
        .await;
    // Until its idle threads have ended, since their time goes with them.
    tokio::time::sleep(Duration::from_secs(12)).await;
    let times = || relays.each_ref().map(|relay| processor_time(relay.program.id()));
    let before = times();
    tokio::time::sleep(IDLE).await;
    let [none, many] = [0, 1].map(|relay| times()[relay].saturating_sub(before[relay]));
    println!(
        "In {IDLE:?} with no move: {many:.1?} of CPU with {MATCHES} running clocks, and {none:.1?} with none"
    );
}
