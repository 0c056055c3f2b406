use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use axum::http::Uri;

/// A scheme, host and port, in the one form in which browsers send them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    secure: bool,
    /// An IPv6 address keeps its brackets.
    host: String,
    /// `None` for the scheme's own.
    port: Option<u16>,
}

impl Origin {
    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.secure
    }

    pub(crate) fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok()
    }

    pub(crate) fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.ip().is_some_and(|ip| ip.is_loopback())
    }

    /// The relay cannot tell whether a proxy in front of it speaks TLS.
    pub(crate) fn same_authority(&self, other: &Self) -> bool {
        (&self.host, self.port) == (&other.host, other.port)
    }
}

impl From<SocketAddr> for Origin {
    fn from(address: SocketAddr) -> Self {
        let host = if address.is_ipv6() {
            format!("[{}]", address.ip())
        } else {
            address.ip().to_string()
        };
        Self { secure: false, host, port: Some(address.port()).filter(|&port| port != 80) }
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str = "Use a URL with no path, such as https://games.example.org.";
        let text = text.trim().to_ascii_lowercase();
        let text = if text.contains("://") { text } else { format!("http://{text}") };
        let uri: Uri = text.parse().map_err(|_| WANTED)?;
        let (Some(scheme @ ("http" | "https")), Some(host), "/") =
            (uri.scheme_str(), uri.host(), uri.path())
        else {
            return Err(WANTED);
        };
        let secure = scheme == "https";
        let port = uri.port_u16().filter(|&port| port != if secure { 443 } else { 80 });
        Ok(Self { secure, host: host.to_owned(), port })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}
