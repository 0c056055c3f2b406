//! The server under test: one that is running somewhere, or one that the check starts.

use std::{future::pending, time::Duration};

use anyhow::{Result, anyhow};
use shared::battleship::tcp::Address;
use tokio::net::TcpStream;

use super::Check;
use crate::{
    battleship::dial_patiently,
    program::{Launch, Placeholders, Port, ProgramRun, RunningProgram, loopback_addresses},
};

/// For a program that has just failed to finish its trace and exit.
const DYING: Duration = Duration::from_millis(300);

/// For one start of the program.
pub(super) struct Server {
    addresses: Vec<Address>,
    running: Option<RunningProgram>,
    _reserved: Option<Port>,
}

impl Server {
    pub(super) async fn start(check: &Check, launch: Option<&Launch>) -> Result<Self> {
        let (mut address, mut reserved, mut running) = (check.address.clone(), None, None);
        if let Some(launch) = launch {
            launch.enter_its_network().await?;
            (address, reserved) = Port::for_a_listener(&address)?;
            running = Some(
                launch
                    .start(Placeholders {
                        host: address.host().into(),
                        port: address.port(),
                        ..Placeholders::default()
                    })
                    .await?,
            );
        }
        let addresses = if matches!(address.host(), "localhost" | "127.0.0.1") {
            loopback_addresses(address.port())
        } else {
            vec![address]
        };
        Ok(Self { addresses, running, _reserved: reserved })
    }

    pub(super) async fn dial(&self, patience: Duration) -> Result<TcpStream> {
        let dial = dial_patiently(&self.addresses, patience);
        let Some(running) = &self.running else { return dial.await };
        match running.during(dial).await {
            Some(Ok(stream)) => Ok(stream),
            Some(Err(_)) => {
                running.was_waiting_for_input(pending()).await;
                Err(anyhow!(
                    "It did not listen on port {} within {patience:?}.",
                    self.addresses.first().map_or(0, Address::port)
                ))
            }
            None => Err(anyhow!("It ended, and did not listen.")),
        }
    }

    /// For a server that is silent, though it has taken our call.
    pub(super) async fn try_its_keyboard(&self) {
        if let Some(running) = &self.running {
            running.was_waiting_for_input(pending()).await;
        }
    }

    pub(super) async fn end(self) -> Option<ProgramRun> {
        Some(self.running?.end(DYING).await)
    }
}
