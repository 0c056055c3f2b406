use std::{
    net::SocketAddr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use shared::{ErrorCode, Name, Refusal};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    battleship::{Policy, Ports, Tables},
    limits::Quotas,
    mastermind::{Seats, Store},
    options::Options,
};

/// Everything that the connections of one `relay serve` share.
pub(crate) struct App {
    pub(crate) options: Options,
    /// Where it listens, with the port that it got.
    pub(crate) address: SocketAddr,
    pub(crate) quotas: Quotas,
    pub(crate) store: Store,
    pub(crate) seats: Seats,
    pub(crate) tables: Tables,
    pub(crate) ports: Ports,
    pub(crate) policy: Policy,
    pub(crate) stopping: CancellationToken,
    /// The WebSockets that have yet to be told of a stop.
    pub(crate) sockets: TaskTracker,
}

impl App {
    pub(crate) fn new(options: Options, address: SocketAddr, store: Store) -> Self {
        Self {
            quotas: Quotas::new(&options.limits),
            seats: Seats::new(&options.limits),
            tables: Tables::default(),
            ports: Ports::new(options.peer_bind, options.peer_ports.clone()),
            policy: Policy::new(&options, address.port()),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
            options,
            address,
            store,
        }
    }
}

/// Locks even after a panic elsewhere, so that one connection's bug cannot stop the others.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The name in a client's message, which is optional.
pub(crate) fn player_name(name: Option<String>) -> Result<Name, Refusal> {
    name.unwrap_or_default().parse().map_err(|error| Refusal::new(ErrorCode::BadName, error))
}
