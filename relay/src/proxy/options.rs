use std::{net::IpAddr, num::NonZeroU32, ops::RangeInclusive, time::Duration};

use clap::Args;
use ipnet::IpNet;

use crate::{limits::count, network::ip_range};
use common::seconds;

#[derive(Args, Debug)]
#[group(id = "proxy")]
pub(crate) struct Options {
    /// Battleship peers that may be dialled although they are not public
    #[arg(long, env = "RELAY_ALLOW_PEER", value_name = "CIDR", value_delimiter = ',', value_parser = ip_range)]
    pub(super) allow_peer: Vec<IpNet>,
    /// Battleship peers that are never dialled
    #[arg(long, env = "RELAY_DENY_PEER", value_name = "CIDR", value_delimiter = ',', value_parser = ip_range)]
    pub(super) deny_peer: Vec<IpNet>,
    /// The interface for hosted Battleship games [default: that of --bind, or all with --public-url]
    #[arg(long, env = "RELAY_PEER_BIND", value_name = "IP")]
    pub(super) peer_bind: Option<IpAddr>,
    /// The ports for hosted Battleship games; 0 takes any free port
    #[arg(long, env = "RELAY_PEER_PORTS", default_value = "4100-4199", value_name = "FIRST-LAST", value_parser = ports)]
    pub(super) peer_ports: RangeInclusive<u16>,
    /// Games on /ws/battleship at once
    #[arg(long, env = "RELAY_MAX_TABLES", default_value = "10000", value_name = "N", value_parser = count)]
    pub(super) max_tables: NonZeroU32,
    /// Games on /ws/battleship at once for each client address
    #[arg(long, env = "RELAY_TABLES_PER_ADDRESS", default_value = "300", value_name = "N", value_parser = count)]
    pub(super) tables_per_address: NonZeroU32,
    /// Open game ports for each client address
    #[arg(long, env = "RELAY_PORTS_PER_ADDRESS", default_value = "64", value_name = "N", value_parser = count)]
    pub(super) ports_per_address: NonZeroU32,
    /// Battleship peers dialled for each client address
    #[arg(long, env = "RELAY_DIALS_PER_MINUTE", default_value = "180", value_name = "N", value_parser = count)]
    pub(super) dials_per_minute: NonZeroU32,
    /// A TCP peer or a game port is held for a page that dropped out
    #[arg(long, env = "RELAY_HOLD_PEER", default_value = "180", value_name = "SECONDS", value_parser = seconds)]
    pub(super) hold_peer: Duration,
    /// A closed game port is kept for its last host, while others are free
    #[arg(long, env = "RELAY_HOLD_PORT", default_value = "1800", value_name = "SECONDS", value_parser = seconds)]
    pub(super) hold_port: Duration,
    /// A game on /ws/battleship is kept without a move
    #[arg(long, env = "RELAY_TABLE_IDLE", default_value = "3600", value_name = "SECONDS", value_parser = seconds)]
    pub(super) table_idle: Duration,
}

fn ports(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("Use a port or a range of them, such as 4100-4199."),
    }
}
