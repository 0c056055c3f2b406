//! The program under test: one that is running somewhere, or one that the check starts.

use std::{future::pending, time::Duration};

use anyhow::{Result, anyhow};

use super::options::{Check, Event};
use crate::{
    battleship::{Direction, Endpoint, PeerTarget, Verbosity},
    program::{Placeholders, Port, ProgramRun, RunningProgram},
};
use common::peer::PeerConnection;

/// For a program that has just failed to finish its trace and exit.
const DYING: Duration = Duration::from_secs(1);

/// For one start of the program.
pub(super) struct Opponent<'a> {
    check: &'a Check,
    endpoint: Endpoint,
    running: Option<RunningProgram>,
    port: u16,
    _reserved: Option<Port>,
}

impl<'a> Opponent<'a> {
    pub(super) async fn start(check: &'a Check, tell: &dyn Fn(Event)) -> Result<Self> {
        let (mut target, mut reserved) = (check.target.clone(), None);
        if let Some(launch) = &check.launch {
            launch.enter_its_network().await?;
            if let Direction::Dial(address) = &mut target.direction {
                (*address, reserved) = Port::for_a_listener(address)?;
            }
        }
        let endpoint = Endpoint::open(PeerTarget::clone(&target), check.timeout)?;
        let (host, port) = match (&target.direction, endpoint.listening()) {
            (Direction::Dial(address), _) => (address.host().into(), address.port()),
            (_, Some(own)) if !own.ip().is_unspecified() => (own.ip().to_string(), own.port()),
            (_, own) => ("127.0.0.1".into(), own.map_or(0, |own| own.port())),
        };
        let mut running = None;
        if let Some(launch) = &check.launch {
            running =
                Some(launch.start(Placeholders { host, port, base: target.settings.base }).await?);
        } else if let Some(own) = endpoint.listening() {
            tell(Event::Listening(own));
        }
        Ok(Self { check, endpoint, running, port, _reserved: reserved })
    }

    /// `None` for a program that someone else started.
    pub(super) fn program(&self) -> Option<&RunningProgram> {
        self.running.as_ref()
    }

    pub(super) fn listens(&self) -> bool {
        self.endpoint.listening().is_none()
    }

    /// The next game's connection.
    pub(super) async fn meet(&mut self, is_first: bool) -> Result<PeerConnection> {
        let Check { timeout, verbosity, .. } = *self.check;
        let verb = if self.listens() { "listen" } else { "connect" };
        let endpoint = &mut self.endpoint;
        let meet = async {
            match is_first {
                true => endpoint.meet(timeout, verbosity).await,
                false => endpoint.meet_again(timeout, verbosity).await,
            }
        };
        let mut met = match &self.running {
            None => meet.await,
            Some(running) => match running.during(meet).await {
                Some(Ok(connection)) => Ok(connection),
                Some(Err(_)) if is_first => {
                    Err(anyhow!("It did not {verb} on port {} within {timeout:?}.", self.port))
                }
                Some(Err(_)) => Err(anyhow!("It did not {verb} again within {timeout:?}.")),
                None => Err(anyhow!(
                    "It ended, and did not {verb}{}.",
                    if is_first { "" } else { " again" }
                )),
            },
        };

        // A call may lie in the queue of a listener that is busy elsewhere, but a caller is there.
        let is_ready = met
            .as_ref()
            .is_ok_and(|connection| is_first || connection.is_named() || !self.listens());
        if !is_ready
            && let Some(running) = &self.running
            && !met.as_ref().is_ok_and(PeerConnection::is_closed)
        {
            let stirs = async {
                match &mut met {
                    Ok(connection) => connection.advance().await,
                    Err(_) if self.endpoint.meet(timeout, Verbosity::Silent).await.is_ok() => {}
                    Err(_) => pending().await,
                }
            };
            running.was_waiting_for_input(stirs).await;
        }
        met.and_then(|connection| {
            if is_ready {
                Ok(connection)
            } else {
                Err(anyhow!("It took the call, but sent no name."))
            }
        })
    }

    pub(super) async fn end(self, has_failed: bool) -> Option<ProgramRun> {
        Some(self.running?.end(if has_failed { DYING } else { DYING / 10 }).await)
    }
}
