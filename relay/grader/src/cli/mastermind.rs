//! `relay mastermind check`.

use std::{process::ExitCode, time::Duration};

use clap::Args;
use common::{output::warn, seconds};
use shared::battleship::tcp::{Address, Role};

use super::running::{RunOptions, print_report};
use crate::mastermind;

#[derive(Args)]
pub struct Check {
    /// Where the server listens
    #[arg(long, value_name = "HOST:PORT")]
    connect: Address,
    /// How long the server may take to start, or over one line
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    timeout: Duration,
    /// Makes the guesses repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print every line of every game on standard error
    #[arg(long)]
    log: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    running: RunOptions,
}

impl Check {
    pub(super) async fn run(self) -> ExitCode {
        let checked = match self.running.launch(Role::Listener) {
            Ok(launch) => {
                mastermind::Check {
                    address: self.connect,
                    timeout: self.timeout,
                    seed: self.seed.unwrap_or_else(rand::random),
                    launch,
                }
                .run()
                .await
            }
            Err(error) => mastermind::refused(error),
        };
        for (game, log) in checked.wire_logs.iter().filter(|_| self.log) {
            warn(format_args!("{game}\n{log}"));
        }
        print_report(checked, self.json)
    }
}
