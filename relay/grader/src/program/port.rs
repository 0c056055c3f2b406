//! The ports that students' programs use, each by one program at a time.

use std::{
    collections::BTreeSet,
    net::{Ipv4Addr, SocketAddr},
    ops::Range,
    pin::pin,
    sync::Mutex,
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use shared::battleship::tcp::Address;
use socket2::{Domain, Socket, Type};
use tokio::{sync::Notify, time::sleep};

use common::lock;

/// Below every system's range for outgoing connections, one of which could otherwise take a port
/// before the program has started.
const FREE: Range<u16> = 10_000..32_768;
const MAX_TRIES: usize = 100;
/// A closed connection keeps its port for a minute, from programs that lack SO_REUSEADDR.
const TIME_WAIT: u32 = 65;

static TAKEN: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
static GIVEN_BACK: Notify = Notify::const_new();

/// Ours until it is dropped.
pub(crate) struct Port(u16);

impl Port {
    pub(crate) fn any() -> Result<Self> {
        let mut taken = lock(&TAKEN);
        let mut tries = std::iter::repeat_with(|| rand::random_range(FREE)).take(MAX_TRIES);
        let free = tries.find(|&number| is_clear(number) && taken.insert(number));
        free.map(Self).ok_or_else(|| anyhow!("No port is free. Close some programs."))
    }

    /// Where a program that is about to be started is to listen. Port 0 in `wanted` means any.
    pub(crate) fn for_a_listener(wanted: &Address) -> Result<(Address, Option<Self>)> {
        let chosen = if wanted.port() == 0 { Some(Self::any()?) } else { None };
        let number = chosen.as_ref().map_or(wanted.port(), Self::number);
        // A port that was just tried may be held for a moment by another job's child, until its exec.
        ensure!(
            chosen.is_some()
                || common::network::listen((Ipv4Addr::LOCALHOST, number).into()).is_ok(),
            "Port {number} is in use before the program has started. End what is using it, or choose another."
        );
        Ok((format!("{} {number}", wanted.host()).parse()?, chosen))
    }

    /// Waits until all of `numbers` are free. To take them at once rules out a deadlock.
    pub(crate) async fn reserve(numbers: impl IntoIterator<Item = u16>) -> Vec<Self> {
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

    pub(crate) fn number(&self) -> u16 {
        self.0
    }

    /// For a program that could not listen on `number`: if the last connection there may be why,
    /// waits for that to pass. Gives whether it is worth another try.
    pub(crate) async fn cool(number: u16) -> bool {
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

/// Where a program that listens on "localhost", or on its machine's name, may be.
pub(crate) fn loopback_addresses(port: u16) -> Vec<Address> {
    // Debian and Ubuntu give the machine's name the last of these.
    let hosts =
        ["127.0.0.1", "[::1]"].into_iter().chain(cfg!(target_os = "linux").then_some("127.0.1.1"));
    hosts.filter_map(|host| format!("{host}:{port}").parse().ok()).collect()
}
