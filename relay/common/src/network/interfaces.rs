//! This machine's addresses. They are read each time, since a laptop changes networks.

use std::net::{IpAddr, Ipv4Addr};

use if_addrs::Interface;

/// How the interfaces of VPNs, containers and virtual machines begin, on any system.
const VIRTUAL: &[&str] = &[
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "nordlynx",
    "openvpn",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "zerotier",
    "zt",
];

pub fn own_addresses() -> Vec<IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().iter().map(Interface::ip).collect()
}

/// The IPv4 addresses that another machine might reach, the likeliest first.
pub fn lan_addresses() -> Vec<IpAddr> {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(Interface::is_oper_up);
    let mut ranked: Vec<_> = interfaces
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => {
                Some((doubt(&interface.name, interface.is_p2p(), ip), ip))
            }
            _ => None,
        })
        .collect();
    ranked.sort_by_key(|&(doubt, _)| doubt);
    ranked.into_iter().map(|(_, ip)| ip.into()).collect()
}

/// How unlikely it is that the others in a room can reach this address.
fn doubt(name: &str, is_tunnel: bool, ip: Ipv4Addr) -> u8 {
    let name = name.to_ascii_lowercase();
    match ip.octets() {
        _ if is_tunnel || VIRTUAL.iter().any(|start| name.starts_with(start)) => 2,
        // VirtualBox, which Windows calls "Ethernet 2"; many VPNs; and containers.
        [192, 168, 56, _] | [100, 64..=127, ..] | [172, ..] => 1,
        _ => 0,
    }
}

#[test]
fn the_room_s_own_network_comes_before_any_virtual_one() {
    let doubt = |name, ip: &str| doubt(name, false, ip.parse().unwrap());
    for (name, ip) in
        [("Ethernet 2", "192.168.56.1"), ("vEthernet (WSL)", "192.168.9.1"), ("utun3", "10.8.0.2")]
    {
        assert!(doubt(name, ip) > doubt("Wi-Fi", "10.1.2.3"), "{name}");
    }
    assert!(doubt("docker0", "172.17.0.1") > doubt("en0", "172.20.10.2"));
}
