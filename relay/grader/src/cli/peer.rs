//! The options that the Battleship commands share.

use std::net::SocketAddr;

use anyhow::{Result, bail};
use clap::{ArgGroup, Args};
use shared::{
    Name,
    battleship::tcp::{Address, Base, Defeat, Framing, Names, Role, Settings, TurnOrder},
};

use crate::battleship::{Direction, PeerTarget, Verbosity};
use common::network::bind_address;

#[derive(Args)]
#[command(group(ArgGroup::new("role").required(true)))]
pub(super) struct PeerOptions {
    /// Call a program that listens there
    #[arg(long, group = "role", value_name = "HOST:PORT")]
    connect: Option<Address>,
    /// Wait there for a program to call; port 0 takes any free port
    #[arg(long, group = "role", value_name = "HOST:PORT", value_parser = bind_address)]
    listen: Option<SocketAddr>,
    /// The name to send
    #[arg(long, default_value = "Pegboard")]
    name: Name,
    /// Makes the fleets and shots repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print each message on standard error
    #[arg(long)]
    log: bool,
    #[command(flatten)]
    peer_settings: PeerSettings,
}

#[derive(Args)]
pub(super) struct PeerSettings {
    /// How messages are told apart
    #[arg(long, default_value = "auto", value_name = "auto|lines|raw|reads-lines|java-utf", help_heading = HABITS)]
    framing: Framing,
    /// The number of the first row and column
    #[arg(long, default_value = "0", value_name = "0|1", help_heading = HABITS)]
    base: Base,
    /// Who shoots first
    #[arg(long, default_value = "connector", value_name = "connector|listener", help_heading = HABITS)]
    first: Role,
    /// Who shoots after a hit
    #[arg(long, default_value = "alternate", value_name = "alternate|hit-again", help_heading = HABITS)]
    turns: TurnOrder,
    /// Where our -1,-1 goes when we are sunk
    #[arg(long, default_value = "after-hit", value_name = "after-hit|instead-of-hit", help_heading = HABITS)]
    defeat: Defeat,
    /// Whether a game begins with names
    #[arg(long, default_value = "both", value_name = "both|none", help_heading = HABITS)]
    names: Names,
}

const HABITS: &str = "The peer's habits";

impl PeerOptions {
    pub(super) fn target(&self) -> Result<PeerTarget> {
        let direction = match (&self.connect, self.listen) {
            (Some(address), _) => Direction::Dial(address.clone()),
            (None, Some(address)) => Direction::Listen(address),
            (None, None) => bail!("Give --connect or --listen."),
        };
        Ok(PeerTarget {
            direction,
            name: self.name.clone(),
            settings: self.peer_settings.settings(),
        })
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    pub(super) fn verbosity(&self) -> Verbosity {
        if self.log { Verbosity::Log } else { Verbosity::Hints }
    }
}

impl PeerSettings {
    pub(super) fn settings(&self) -> Settings {
        let Self { framing, base, first, turns, defeat, names } = *self;
        Settings { framing, base, first, turns, defeat, names }
    }
}
