use std::net::{Ipv4Addr, SocketAddr};

use shared::{Route, Token};

use super::{lan_addresses, origin::Origin, site_url::SiteUrl};

/// Where others find this relay.
#[derive(Clone)]
pub(crate) struct Site {
    /// Where it listens, with the port that it got.
    pub(crate) address: SocketAddr,
    pub(crate) public_url: Option<SiteUrl>,
}

impl Site {
    /// The start of a link for a browser on the relay's own machine.
    pub(crate) fn own_root(&self) -> SiteUrl {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        self.public_url.clone().unwrap_or_else(|| Origin::from(address).into())
    }

    /// A room's address, for someone on `page` to pass on.
    pub(crate) fn link(&self, room: Token, page: &Origin) -> String {
        format!("{}{}", self.root_for_links(page), Route::room(room))
    }

    /// The start of a link that someone on `page` will pass on.
    pub(crate) fn root_for_links(&self, page: &Origin) -> SiteUrl {
        let lan = || {
            let needed = self.address.ip().is_unspecified() && page.is_loopback();
            let ip = needed.then(lan_addresses)?.into_iter().next()?;
            Some(SocketAddr::new(ip, self.address.port()).into())
        };
        self.public_url.clone().unwrap_or_else(|| lan().unwrap_or_else(|| page.clone()).into())
    }
}
