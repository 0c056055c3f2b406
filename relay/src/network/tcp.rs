//! This machine's addresses, and listening on them.

use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};

/// A whole school may connect in the same second.
const BACKLOG: i32 = 4096;
/// After a failed accept, such as with no descriptor left, so that others can close meanwhile.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Read each time, since a laptop changes networks.
pub(crate) fn own_addresses() -> Vec<IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().iter().map(if_addrs::Interface::ip).collect()
}

/// The IPv4 addresses that another machine might reach, those typical of a LAN first.
pub(crate) fn lan_addresses() -> Vec<IpAddr> {
    let mut addresses = own_addresses();
    addresses.retain(|ip| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local()));
    // 172.16/12 is usually a container bridge.
    addresses.sort_by_key(|ip| matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 172));
    addresses
}

/// `[::]` takes IPv4 too, whatever the system's default.
pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows the same option would let two listeners share a port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Outlasts any error, since none of them is the listener's own.
pub(crate) async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => return (stream, from.ip().to_canonical()),
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

/// Says `why` and closes without waiting for anything, so that a refusal holds no descriptor.
pub(crate) fn turn_away(stream: TcpStream, why: &str) {
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(why.as_bytes()));
}
