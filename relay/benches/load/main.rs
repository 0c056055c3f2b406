//! Bounded loads on the real binary, over loopback and from this separate process.
//!
//! `cargo bench --bench load -- proxy` runs one of them.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod crowd;
mod memory;
mod proxy;
mod scores;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/relay/support/mod.rs"]
mod support;

use std::time::Duration;

/// Only the limits are lifted; everything else is as it would be for players.
const UNLIMITED: &str = "--no-rate-limits --max-players 20000";
/// How many connect at once while a load is built up.
const AT_ONCE: usize = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let descriptors = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(descriptors > 10_100, "the loads need a hard `ulimit -n` above 10,100");
    let named: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let wanted = |load: &str| named.is_empty() || named.iter().any(|name| name == load);
    if wanted("crowd") {
        crowd::run().await;
    }
    if wanted("memory") {
        memory::run().await;
    }
    if wanted("proxy") {
        proxy::run().await;
    }
    if wanted("scores") {
        scores::run().await;
    }
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}
