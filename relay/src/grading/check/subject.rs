//! The program under test: one that is running somewhere, or one that the check starts.

use std::{net::Ipv4Addr, time::Duration};

use anyhow::{Result, anyhow, ensure};

use super::terms::{Check, Event};
use crate::{
    grading::program::{Port, Run, Running, Venue},
    network,
    peer::{Direction, Endpoint, PeerConnection, PeerTarget},
};

/// For a program that has just failed to finish its trace and exit.
const DYING: Duration = Duration::from_secs(1);

/// One life of the program.
pub(super) struct Subject<'a> {
    check: &'a Check,
    endpoint: Endpoint,
    running: Option<Running>,
    port: u16,
    _reserved: Option<Port>,
}

impl<'a> Subject<'a> {
    pub(super) fn start(check: &'a Check, tell: &dyn Fn(Event)) -> Result<Self> {
        let (mut target, mut port) = (check.target.clone(), None);
        if let (Direction::Dial(address), Some(_)) = (&mut target.direction, &check.launch) {
            if address.port() == 0 {
                let number = port.insert(Port::any()?).number();
                *address = format!("{} {number}", address.host()).parse()?;
            }
            let number = address.port();
            ensure!(
                network::listen((Ipv4Addr::LOCALHOST, number).into()).is_ok(),
                "Port {number} is in use before the program has started. End what is using it, or choose another."
            );
        }
        let venue =
            |host: &str, port| Venue { host: host.into(), port, base: target.settings.base };
        let endpoint = Endpoint::open(PeerTarget::clone(&target), check.timeout)?;
        let venue = match (&target.direction, endpoint.listening()) {
            (Direction::Dial(address), _) => venue(address.host(), address.port()),
            (_, Some(own)) if !own.ip().is_unspecified() => {
                venue(&own.ip().to_string(), own.port())
            }
            (_, own) => venue("127.0.0.1", own.map_or(0, |own| own.port())),
        };
        let (reserved, port) = (port, venue.port);
        let running = check.launch.as_ref().map(|launch| launch.start(venue)).transpose()?;
        endpoint
            .listening()
            .filter(|_| running.is_none())
            .inspect(|&own| tell(Event::Listening(own)));
        Ok(Self { check, endpoint, running, port, _reserved: reserved })
    }

    /// The next game's connection.
    pub(super) async fn meet(&mut self, is_first: bool) -> Result<PeerConnection> {
        let Check { timeout, verbosity, .. } = *self.check;
        let (listens, endpoint) = (self.endpoint.listening().is_none(), &mut self.endpoint);
        let meet = async {
            match is_first {
                true => endpoint.meet(timeout, verbosity).await,
                false => endpoint.meet_again(timeout, verbosity).await,
            }
        };
        let Some(running) = &self.running else { return meet.await };
        let (verb, again) =
            (if listens { "listen" } else { "connect" }, if is_first { "" } else { " again" });
        match running.during(meet).await {
            Some(Ok(connection)) => Ok(connection),
            Some(Err(_)) if is_first => Err(anyhow!(
                "It did not {verb} on port {} within {timeout:?}. Does it take its port from {{port}}? If it has one of its own, name that one.",
                self.port
            )),
            Some(Err(_)) => Err(anyhow!("It did not {verb} again within {timeout:?}.")),
            None => Err(anyhow!("It ended, and did not {verb}{again}.")),
        }
    }

    pub(super) async fn end(self, has_failed: bool) -> Option<Run> {
        self.running?.end(if has_failed { DYING } else { DYING / 10 }).await
    }
}
