use std::{fmt, str::FromStr};

/// A peer's host and port, read the way people type them. A port alone is on `localhost`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// In lower case; an IPv6 address has no brackets.
    host: String,
    port: u16,
}

/// Why text is no [`Address`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    /// There is neither host nor port.
    #[error("Enter the other program's host and port, such as localhost:4100.")]
    Empty,
    /// There is a host, and no port.
    #[error("The address has no port. Add it after a colon, as in localhost:4100.")]
    NoPort,
    /// The port is no number from 0 to 65535.
    #[error("The port must be a number up to 65535, as in localhost:4100.")]
    Port,
    /// The host is empty, too long, or has a character that no host has.
    #[error(
        "That is not a host name or an IP address. Write it like localhost:4100 or [::1]:4100."
    )]
    Host,
}

impl Address {
    /// The longest name that DNS allows.
    const MAX_HOST: usize = 253;

    /// A name or an IP address, in lower case and without brackets.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// As it was typed, which may be 0.
    pub fn port(&self) -> u16 {
        self.port
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().to_ascii_lowercase();
        let text = text.split_once("://").map_or(text.as_str(), |(_, rest)| rest);
        let text = text.split('/').next().unwrap_or_default().trim();
        if text.is_empty() {
            return Err(BadAddress::Empty);
        }
        if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
            return Ok(Self { host: "localhost".to_owned(), port });
        }
        if text.ends_with([']', ':']) {
            return Err(BadAddress::NoPort);
        }
        let (host, port) =
            text.rsplit_once(|c: char| c == ':' || c.is_whitespace()).ok_or(BadAddress::NoPort)?;
        // Only brackets or a space tell an IPv6 address from its port.
        let spaced = !text[host.len()..].starts_with(':');
        let host = host.trim_end().strip_suffix(':').filter(|_| spaced).unwrap_or(host).trim_end();
        let bracketed = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
        let ipv6 = bracketed.is_some() || spaced;
        let host = bracketed.unwrap_or(host);
        let allowed =
            |c: char| c.is_ascii_alphanumeric() || "._-".contains(c) || (ipv6 && c == ':');
        if host.is_empty() || host.len() > Self::MAX_HOST || !host.chars().all(allowed) {
            return Err(BadAddress::Host);
        }
        Ok(Self { host: host.to_owned(), port: port.parse().map_err(|_| BadAddress::Port)? })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}
