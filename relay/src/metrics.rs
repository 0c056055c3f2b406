//! The figures that `/metrics` gives to Prometheus.

use std::sync::LazyLock;

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::ConstGauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use shared::Refusal;

static REFUSALS: LazyLock<Family<[(&str, String); 1], Counter>> = LazyLock::new(Family::default);
/// From half a millisecond to four seconds.
pub(crate) static COMMIT_SECONDS: LazyLock<Histogram> =
    LazyLock::new(|| Histogram::new(exponential_buckets(0.0005, 2.0, 14)));

/// How things stand at a scrape.
pub(crate) struct Gauges {
    pub(crate) players: usize,
    pub(crate) waiting: usize,
    pub(crate) rooms: usize,
    pub(crate) sockets: usize,
    pub(crate) database_bytes: u64,
    pub(crate) dropped_log_lines: usize,
}

pub(crate) fn count_refusal(refusal: &Refusal) {
    let code = serde_json::json!(refusal.code()).as_str().unwrap_or_default().to_owned();
    REFUSALS.get_or_create(&[("code", code)]).inc();
}

/// In the OpenMetrics text format.
pub(crate) fn text(now: &Gauges) -> String {
    let mut registry = Registry::with_prefix("pegboard");
    for (name, help, value) in [
        ("players", "Mastermind players who have a seat", now.players as u64),
        ("line_length", "Mastermind players who wait for one", now.waiting as u64),
        ("rooms", "Rooms that someone is in", now.rooms as u64),
        ("sockets", "Open WebSockets and plain Mastermind sockets", now.sockets as u64),
        (
            "database_bytes",
            "The size of the database, with its write-ahead log",
            now.database_bytes,
        ),
    ] {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    registry.register("refusals", "Requests that were refused, by error code", REFUSALS.clone());
    registry.register(
        "commit_seconds",
        "The time for each group of changes",
        COMMIT_SECONDS.clone(),
    );
    let dropped = ConstCounter::new(now.dropped_log_lines as u64);
    registry.register("dropped_log_lines", "Log lines that nobody read in time", dropped);
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = encode(&mut text, &registry);
    text
}
