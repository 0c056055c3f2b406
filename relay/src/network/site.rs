use std::net::SocketAddr;

use super::{origin::Origin, tcp::lan_addresses};

/// Where others find this relay.
#[derive(Clone)]
pub(crate) struct Site {
    /// Where it listens, with the port that it got.
    pub(crate) address: SocketAddr,
    pub(crate) public_url: Option<Origin>,
}

impl Site {
    /// The origin of a link that someone on `page` will pass on.
    pub(crate) fn origin_for_links(&self, page: &Origin) -> Origin {
        let lan = || {
            let needed = self.address.ip().is_unspecified() && page.is_loopback();
            let ip = needed.then(lan_addresses)?.into_iter().next()?;
            SocketAddr::new(ip, self.address.port()).to_string().parse().ok()
        };
        self.public_url.clone().or_else(lan).unwrap_or_else(|| page.clone())
    }
}
