//! The TCP ports of hosted games.

use std::{
    collections::HashSet,
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    ops::RangeInclusive,
    sync::{Arc, Mutex},
};

use shared::{ErrorCode, Refusal};
use tokio::net::TcpListener;

use crate::{
    limits::Permit,
    network::{self, Origin},
    sync::lock,
};

pub(super) struct Ports {
    /// `None` for all interfaces.
    interface: Option<IpAddr>,
    range: RangeInclusive<u16>,
    open: Arc<Mutex<HashSet<u16>>>,
}

/// Counts as open until it is dropped.
pub(super) struct OpenPort {
    pub(super) number: u16,
    open: Arc<Mutex<HashSet<u16>>>,
    _permit: Permit,
}

impl Ports {
    pub(super) fn new(interface: Option<IpAddr>, range: RangeInclusive<u16>) -> Self {
        Self { interface, range, open: Arc::default() }
    }

    /// Whether a game is waiting at `own`, which is one of this machine's addresses.
    pub(super) fn is_open(&self, own: SocketAddr) -> bool {
        let here = self
            .interface
            .is_none_or(|ip| ip == own.ip() || (ip.is_unspecified() && own.is_ipv4()));
        here && lock(&self.open).contains(&own.port())
    }

    /// Opens the `chosen` port, or else the `last` one if it is free, or else any.
    pub(super) fn open(
        &self,
        chosen: Option<u16>,
        last: Option<u16>,
        personal: bool,
        permit: Permit,
    ) -> Result<(TcpListener, OpenPort), Refusal> {
        let refusal = |message: String| Refusal::new(ErrorCode::NoPort, message);
        let (first, end) = (self.range.start(), self.range.end());
        let permitted = |port: &u16| personal || self.range.contains(port);
        let (listener, number) = match chosen {
            Some(port) if !permitted(&port) => {
                return Err(refusal(format!(
                    "This relay hosts on ports {first} to {end}. Pick one, or leave it empty."
                )));
            }
            Some(port) => self.listen(port).map_err(|error| {
                refusal(format!(
                    "Cannot listen on port {port}: {error}. Pick another, or leave it empty."
                ))
            })?,
            None => {
                let mut candidates = last.filter(permitted).into_iter().chain(self.range.clone());
                candidates.find_map(|port| self.listen(port).ok()).ok_or_else(|| {
                    refusal(format!(
                        "Ports {first} to {end} are all in use. Try again soon, or connect instead."
                    ))
                })?
            }
        };
        lock(&self.open).insert(number);
        Ok((listener, OpenPort { number, open: self.open.clone(), _permit: permit }))
    }

    fn listen(&self, port: u16) -> io::Result<(TcpListener, u16)> {
        let on = |ip: IpAddr| network::listen(SocketAddr::new(ip, port));
        let listener = match self.interface {
            Some(ip) => on(ip),
            None => on(Ipv6Addr::UNSPECIFIED.into()).or_else(|_| on(Ipv4Addr::UNSPECIFIED.into())),
        }?;
        let port = listener.local_addr()?.port();
        Ok((listener, port))
    }

    /// What to tell the other player, the likeliest first.
    pub(super) fn addresses(
        &self,
        port: u16,
        public_url: Option<&Origin>,
        page: &Origin,
    ) -> Vec<String> {
        if let Some(url) = public_url {
            return vec![format!("{}:{port}", url.host())];
        }
        let ips = match self.interface.filter(|ip| !ip.is_unspecified()) {
            Some(ip) => vec![ip],
            None => {
                let loopback = page.is_loopback().then_some(Ipv4Addr::LOCALHOST.into());
                network::lan_addresses().into_iter().chain(loopback).collect()
            }
        };
        ips.into_iter().map(|ip| SocketAddr::new(ip, port).to_string()).collect()
    }
}

impl Drop for OpenPort {
    fn drop(&mut self) {
        lock(&self.open).remove(&self.number);
    }
}
