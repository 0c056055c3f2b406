//! Listening for TCP.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};

use super::interfaces::own_addresses;

/// Elsewhere than on Linux, a listener on all addresses and one on a single address can have one port.
const LISTENERS_OVERLAP: bool = !cfg!(target_os = "linux");
/// So that a port can be opened again while its last connections linger. On Windows the option would
/// let two listeners share a port, and is not needed.
const REUSES_ADDRESSES: bool = cfg!(unix);

/// A whole school may connect in the same second.
const BACKLOG: i32 = 4096;
/// After a failed accept, such as with no descriptor left, so that others can close meanwhile.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// `[::]` takes IPv4 too, whatever the system's default.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    if LISTENERS_OVERLAP && address.port() != 0 {
        ensure_alone(address)?;
    }
    let socket = bind(address)?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Fails if another listener would take some of the callers of `address`, or lose its own to it.
fn ensure_alone(address: SocketAddr) -> io::Result<()> {
    let mut rivals = if address.ip().is_unspecified() { own_addresses() } else { Vec::new() };
    rivals.extend([IpAddr::from(Ipv4Addr::UNSPECIFIED), Ipv6Addr::UNSPECIFIED.into()]);
    let mut errors = rivals.into_iter().filter_map(|ip| bind((ip, address.port()).into()).err());
    errors.find(|error| error.kind() == io::ErrorKind::AddrInUse).map_or(Ok(()), Err)
}

fn bind(address: SocketAddr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(REUSES_ADDRESSES)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into()).map(|()| socket)
}

/// Outlasts any error, since none of them is the listener's own.
pub async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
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
pub fn turn_away(stream: TcpStream, why: &str) {
    let _ = stream.into_std().and_then(|mut stream| stream.write_all(why.as_bytes()));
}
