//! Addresses as the command line gives them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ipnet::IpNet;
use shared::battleship::tcp::Address;

/// An address to listen on. A port alone means this machine only.
pub fn bind_address(text: &str) -> Result<SocketAddr, String> {
    let address = text.parse::<Address>().map_err(|error| error.to_string())?;
    let ip = match address.host() {
        "localhost" => Ipv4Addr::LOCALHOST.into(),
        host => {
            host.parse().map_err(|_| "Use an IP address, such as 127.0.0.1, or 0.0.0.0 for all.")?
        }
    };
    Ok(SocketAddr::new(ip, address.port()))
}

pub fn ip_range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = || text.parse::<IpAddr>().map(|ip| ip.to_canonical().into());
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "Use an IP address or a range, such as 192.168.0.0/16.")
}
