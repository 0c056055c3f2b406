use std::net::IpAddr;

use super::origin::Origin;
use crate::limits::ClientKey;

/// Whoever made a request whose origin was accepted.
pub(crate) struct Client {
    pub(crate) ip: IpAddr,
    /// It is the relay's own user, on the relay's own machine.
    pub(crate) personal: bool,
    /// Where its page came from.
    pub(crate) origin: Origin,
}

impl Client {
    pub(crate) fn key(&self) -> ClientKey {
        self.ip.into()
    }
}
