//! The options of `relay serve`.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::Context;
use clap::{Args, builder::BoolishValueParser};
use ipnet::IpNet;
use shared::battleship::Address;

use crate::{limits::Limits, web::Origin};

#[derive(Args, Debug)]
pub(crate) struct Options {
    /// Where to listen; port 0 takes any free port
    #[arg(long, alias = "port", env = "RELAY_BIND", default_value = "127.0.0.1:8080", value_name = "IP:PORT", value_parser = bind_address)]
    bind: SocketAddr,
    /// For a home or a classroom: listen on all interfaces, and allow peers in the private ranges
    #[arg(long, env = "RELAY_LAN", value_parser = BoolishValueParser::new())]
    pub(crate) lan: bool,
    #[command(flatten)]
    pub(crate) database: Database,
    /// The address that players open, such as https://games.example.org
    #[arg(long, env = "RELAY_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<Origin>,
    /// A reverse proxy whose X-Forwarded-For is believed
    #[arg(long, env = "RELAY_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub(crate) trusted_proxy: Vec<IpNet>,
    /// Another origin whose pages may open WebSockets here
    #[arg(long, env = "RELAY_ALLOW_ORIGIN", value_name = "URL", value_delimiter = ',')]
    pub(crate) allow_origin: Vec<Origin>,
    /// Battleship peers that may be dialled although they are not public
    #[arg(long, env = "RELAY_ALLOW_PEER", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub(crate) allow_peer: Vec<IpNet>,
    /// Battleship peers that are never dialled
    #[arg(long, env = "RELAY_DENY_PEER", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub(crate) deny_peer: Vec<IpNet>,
    /// The interface for hosted Battleship games [default: all]
    #[arg(long, env = "RELAY_PEER_BIND", value_name = "IP")]
    pub(crate) peer_bind: Option<IpAddr>,
    /// The ports for hosted Battleship games; 0 takes any free port
    #[arg(long, env = "RELAY_PEER_PORTS", default_value = "4100-4199", value_name = "FIRST-LAST", value_parser = ports)]
    pub(crate) peer_ports: RangeInclusive<u16>,
    #[command(flatten, next_help_heading = "Limits")]
    pub(crate) limits: Limits,
}

#[derive(Args, Debug)]
pub(crate) struct Database {
    /// The SQLite file [default: pegboard/pegboard.db in the user's data folder]
    #[arg(long, env = "RELAY_DB", value_name = "FILE")]
    db: Option<PathBuf>,
}

impl Options {
    pub(crate) fn bind(&self) -> SocketAddr {
        let everywhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, self.bind.port()));
        if self.lan && self.bind.ip().is_loopback() { everywhere } else { self.bind }
    }

    /// Whether only its own machine can reach the relay, as far as the options tell.
    pub(crate) fn is_personal(&self) -> bool {
        self.bind().ip().is_loopback() && self.public_url.is_none() && self.trusted_proxy.is_empty()
    }

    pub(crate) fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted_proxy.iter().any(|network| network.contains(&ip))
    }
}

impl Database {
    pub(crate) fn path(&self) -> anyhow::Result<PathBuf> {
        let default = || dirs::data_dir().map(|folder| folder.join("pegboard").join("pegboard.db"));
        self.db
            .clone()
            .or_else(default)
            .context("This user has no data folder. Name a file with --db.")
    }
}

/// An address to listen on. A port alone means this machine only.
pub(crate) fn bind_address(text: &str) -> Result<SocketAddr, String> {
    let address = text.parse::<Address>().map_err(|error| error.to_string())?;
    let ip = match address.host() {
        "localhost" => Ipv4Addr::LOCALHOST.into(),
        host => {
            host.parse().map_err(|_| "Use an IP address, such as 127.0.0.1, or 0.0.0.0 for all.")?
        }
    };
    Ok(SocketAddr::new(ip, address.port()))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<IpAddr>().map(|ip| ip.to_canonical().into());
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "Use an IP address or a range, such as 192.168.0.0/16.")
}

fn ports(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("Use a port or a range of them, such as 4100-4199."),
    }
}
