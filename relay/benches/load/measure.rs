//! What the loads share.

use std::{process::Command, time::Duration};

use crate::support::Relay;

/// Only the limits are lifted; everything else is as it would be for players.
pub(crate) const UNLIMITED: &str = "--no-rate-limits --max-players 20000";
/// How many connect at once while a load is built up.
pub(crate) const AT_ONCE: usize = 100;

pub(crate) fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}

pub(crate) fn print_waits(waits: &mut [Duration]) {
    let [median, high, worst] = [50, 99, 100].map(|percent| percentile(waits, percent));
    println!("  median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?}");
}

pub(crate) fn resident_bytes(relay: &Relay) -> f64 {
    let id = relay.program.id().to_string();
    let output = Command::new("ps").args(["-o", "rss=", "-p", &id]).output().unwrap();
    1024.0 * String::from_utf8(output.stdout).unwrap().trim().parse::<f64>().unwrap()
}

/// Of all the threads that the process has now. Only Linux has these files.
pub(crate) fn processor_time(id: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{id}/task")).unwrap();
    let times = threads
        .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    times.map(|line| Duration::from_nanos(line.split(' ').next().unwrap().parse().unwrap())).sum()
}
