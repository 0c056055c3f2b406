//! `relay battleship record`.

use std::{num::NonZeroU16, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Args, ValueEnum};
use common::output::say;
use shared::battleship::tcp::Role;

use super::peer::PeerSettings;
use crate::{battleship::Recording, submissions::OWN_FILE};

#[derive(Args)]
pub struct Record {
    /// The shell command that starts your program, in which {host} and {port} are filled in
    #[arg(long, value_name = "COMMAND")]
    run: String,
    /// What your program does in this game. Record each role once
    #[arg(long, value_enum, ignore_case = true)]
    role: ProgramsRole,
    /// The port that is hard-coded in your program [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<NonZeroU16>,
    /// The command that builds it, if plain javac or cc does not
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// The file to write, or to add this role to
    #[arg(long, value_name = "FILE", default_value = OWN_FILE)]
    out: PathBuf,
    #[command(flatten)]
    peer_settings: PeerSettings,
}

#[derive(Clone, Copy, ValueEnum)]
enum ProgramsRole {
    #[value(alias = "listener")]
    Listen,
    #[value(alias = "connector")]
    Connect,
}

impl Record {
    pub(super) async fn run(self) -> Result<ExitCode> {
        let role = match self.role {
            ProgramsRole::Listen => Role::Listener,
            ProgramsRole::Connect => Role::Connector,
        };
        let settings = self.peer_settings.settings();
        let recording = Recording {
            command: self.run,
            role,
            port: self.port.map(Into::into),
            build: self.build,
            settings,
        };
        say(recording.write_to(&self.out).await?);
        Ok(ExitCode::SUCCESS)
    }
}
