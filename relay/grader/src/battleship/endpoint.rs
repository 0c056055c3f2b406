//! How a command finds its opponent, for one game after another.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Result, anyhow, bail};
use shared::{
    Name,
    battleship::tcp::{Address, Role, Settings},
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{Instant, sleep, timeout_at},
};

use super::play::{HINT_AFTER, Verbosity};
use crate::program::loopback_addresses;
use common::{
    network,
    peer::{CallerEvent, Callers, PeerConnection, dial},
};

const REDIAL_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub(crate) enum Direction {
    Dial(Address),
    Listen(SocketAddr),
}

/// Where the peer is, and how to speak to it.
#[derive(Clone)]
pub(crate) struct PeerTarget {
    pub(crate) direction: Direction,
    pub(crate) name: Name,
    pub(crate) settings: Settings,
}

pub(crate) enum Endpoint {
    /// With each address at which the peer may be.
    Dial(Vec<Address>, Name, Settings),
    /// With its address, and how long a caller may stay silent.
    Listen(Callers, SocketAddr, Duration),
}

impl Direction {
    pub(crate) fn peers_role(&self) -> Role {
        match self {
            Self::Dial(_) => Role::Listener,
            Self::Listen(_) => Role::Connector,
        }
    }
}

impl Endpoint {
    pub(crate) fn open(
        PeerTarget { direction, name, settings }: PeerTarget,
        timeout: Duration,
    ) -> Result<Self> {
        Ok(match direction {
            Direction::Dial(address) if matches!(address.host(), "localhost" | "127.0.0.1") => {
                Self::Dial(loopback_addresses(address.port()), name, settings)
            }
            Direction::Dial(address) => Self::Dial(vec![address], name, settings),
            Direction::Listen(address) => {
                let (listeners, address) = match address.ip() == Ipv4Addr::LOCALHOST {
                    true => listen_on_loopback(address.port())?,
                    false => {
                        listen(address).map(|(listener, address)| (vec![listener], address))?
                    }
                };
                Self::Listen(
                    Callers::new(listeners, name, settings).showing_all(),
                    address,
                    timeout,
                )
            }
        })
    }

    pub(crate) fn listening(&self) -> Option<SocketAddr> {
        if let Self::Listen(_, address, _) = self { Some(*address) } else { None }
    }

    /// The next opponent. A dial is repeated, and a caller awaited, for up to `patience`. A caller
    /// that stays silent is returned once its time is up.
    pub(crate) async fn meet(
        &mut self,
        patience: Duration,
        verbosity: Verbosity,
    ) -> Result<PeerConnection> {
        let (callers, timeout) = match self {
            Self::Dial(addresses, name, settings) => {
                let stream = dial_patiently(addresses, patience).await?;
                let mut connection =
                    PeerConnection::new(stream, Role::Connector, name.clone(), *settings);
                connection.show_all();
                return Ok(connection);
            }
            Self::Listen(callers, _, timeout) => (callers, *timeout),
        };
        let (deadline, mut hinted) = (Instant::now() + patience, None);
        loop {
            let since = callers.silent_caller().map(PeerConnection::since);
            let hint_due = since.is_some() && hinted != since && HINT_AFTER < timeout;
            let wait = if hint_due { HINT_AFTER } else { timeout };
            match timeout_at(since.map_or(deadline, |since| since + wait), callers.next()).await {
                Ok(CallerEvent::Named(connection) | CallerEvent::Failed(connection)) => {
                    return Ok(connection);
                }
                Ok(CallerEvent::Arrived | CallerEvent::Left) => {}
                Err(_) if hint_due => {
                    if let Some(connection) = callers.silent_caller() {
                        verbosity.hint(connection.log());
                    }
                    hinted = since;
                }
                Err(_) => {
                    return callers.take_silent_caller().ok_or_else(|| {
                        anyhow!(
                            "Nothing connected in {:.0?}. Start the other program, or raise --timeout.",
                            patience
                        )
                    });
                }
            }
        }
    }

    /// The same after a game. A listener that starts afresh may drop a call that came too soon.
    pub(crate) async fn meet_again(
        &mut self,
        patience: Duration,
        verbosity: Verbosity,
    ) -> Result<PeerConnection> {
        let deadline = Instant::now() + patience;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let mut connection = self.meet(left, verbosity).await?;
            while !connection.is_named()
                && !connection.is_closed()
                && timeout_at(deadline, connection.advance()).await.is_ok()
            {}
            let dropped =
                matches!(self, Self::Dial(..)) && connection.is_closed() && !connection.is_named();
            if !dropped || Instant::now() >= deadline {
                return Ok(connection);
            }
            sleep(REDIAL_PAUSE).await;
        }
    }
}

/// The listener, and the address that it got.
pub(crate) fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr)> {
    let failed = |error| anyhow!("Cannot listen on {address}: {error}. Choose another port.");
    let listener = network::listen(address).map_err(failed)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

/// For IPv4, and for IPv6 where there is that, since a program's "localhost" may be either.
pub(crate) fn listen_on_loopback(port: u16) -> Result<(Vec<TcpListener>, SocketAddr)> {
    let (listener, address) = listen((Ipv4Addr::LOCALHOST, port).into())?;
    let mut listeners = vec![listener];
    listeners.extend(network::listen((Ipv6Addr::LOCALHOST, address.port()).into()));
    Ok((listeners, address))
}

/// Keeps calling each address for up to `patience`, so that a program has that long to start.
pub(crate) async fn dial_patiently(addresses: &[Address], patience: Duration) -> Result<TcpStream> {
    let deadline = Instant::now() + patience;
    loop {
        let mut first_refusal = None;
        for address in addresses {
            match dial(address, |_| Ok(())).await {
                Ok(stream) => return Ok(stream),
                Err(refusal) => _ = first_refusal.get_or_insert(refusal),
            }
        }
        match first_refusal {
            Some(refusal) if Instant::now() + REDIAL_PAUSE >= deadline => bail!(refusal),
            Some(_) => sleep(REDIAL_PAUSE).await,
            None => bail!("There is no address to call."),
        }
    }
}
