//! The ports that students' programs use, each by one program at a time.

use std::{
    collections::BTreeSet,
    net::{Ipv4Addr, SocketAddr},
    ops::Range,
    pin::pin,
    sync::Mutex,
    time::Duration,
};

use anyhow::{Result, anyhow};
use socket2::{Domain, Socket, Type};
use tokio::{sync::Notify, time::sleep};

use crate::sync::lock;

/// Below every system's range for outgoing connections, one of which could otherwise take a port
/// before the program has started.
const FREE: Range<u16> = 10_000..32_768;
const MAX_TRIES: usize = 100;
/// A closed connection keeps its port for a minute, from programs that lack SO_REUSEADDR.
const TIME_WAIT: u32 = 65;

static TAKEN: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
static GIVEN_BACK: Notify = Notify::const_new();

/// Ours until it is dropped.
pub(in crate::grading) struct Port(u16);

impl Port {
    pub(in crate::grading) fn any() -> Result<Self> {
        let mut taken = lock(&TAKEN);
        let mut tries = std::iter::repeat_with(|| rand::random_range(FREE)).take(MAX_TRIES);
        let free = tries.find(|&number| is_clear(number) && taken.insert(number));
        free.map(Self).ok_or_else(|| anyhow!("No port is free. Close some programs."))
    }

    /// Waits until all of `numbers` are free. To take them at once rules out a deadlock.
    pub(in crate::grading) async fn reserve(numbers: impl IntoIterator<Item = u16>) -> Vec<Self> {
        let numbers = BTreeSet::from_iter(numbers);
        loop {
            let given_back = pin!(GIVEN_BACK.notified());
            {
                let mut taken = lock(&TAKEN);
                if taken.is_disjoint(&numbers) {
                    taken.extend(&numbers);
                    return numbers.into_iter().map(Self).collect();
                }
            }
            given_back.await;
        }
    }

    pub(in crate::grading) fn number(&self) -> u16 {
        self.0
    }

    /// For a program that could not listen on `number`: if the last connection there may be why,
    /// waits for that to pass. Gives whether it is worth another try.
    pub(in crate::grading) async fn cool(number: u16) -> bool {
        if is_clear(number) {
            return false;
        }
        for _ in 0..TIME_WAIT {
            sleep(Duration::from_secs(1)).await;
            if is_clear(number) {
                return true;
            }
        }
        false
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        lock(&TAKEN).remove(&self.0);
        GIVEN_BACK.notify_waiters();
    }
}

/// Whether even a program that sets no option could listen there.
fn is_clear(number: u16) -> bool {
    let address = SocketAddr::from((Ipv4Addr::UNSPECIFIED, number));
    Socket::new(Domain::IPV4, Type::STREAM, None).and_then(|s| s.bind(&address.into())).is_ok()
}
