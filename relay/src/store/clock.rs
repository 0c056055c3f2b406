//! The time as it is stored, in Unix milliseconds.

use std::{
    sync::{LazyLock, Mutex},
    time::{Instant, SystemTime},
};

use crate::sync::lock;

static CLOCK: LazyLock<(Instant, Mutex<Clock>)> =
    LazyLock::new(|| (Instant::now(), Mutex::default()));

/// It follows the system's clock forwards, and runs on as if nothing had happened when that is set
/// back. So no game takes less time than it did, and no round that has ended begins again.
pub(crate) fn now() -> i64 {
    let (start, clock) = &*CLOCK;
    let system = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64);
    lock(clock).read(system, start.elapsed().as_millis() as i64)
}

#[derive(Default)]
struct Clock {
    /// The latest time at which the process can have started.
    start: i64,
}

impl Clock {
    fn read(&mut self, system: i64, running: i64) -> i64 {
        self.start = self.start.max(system - running);
        self.start + running
    }
}

#[test]
fn it_follows_a_step_forwards_and_not_one_back() {
    let mut clock = Clock::default();
    let readings = [(5000, 0), (1010, 10), (1030, 30), (9040, 40)];
    assert_eq!(
        readings.map(|(system, running)| clock.read(system, running)),
        [5000, 5010, 5030, 9040]
    );
}
