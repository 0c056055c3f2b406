use std::{fmt, str::FromStr};

use super::origin::Origin;

/// The address of the home page, under which the whole site lies. It is shown with no last slash.
#[derive(Clone, Debug)]
pub(crate) struct SiteUrl {
    pub(crate) origin: Origin,
    /// Empty, or such as `/games`.
    pub(crate) path: String,
}

impl From<Origin> for SiteUrl {
    fn from(origin: Origin) -> Self {
        Self { origin, path: String::new() }
    }
}

impl FromStr for SiteUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str = "Use a URL such as https://games.example.org or https://school.example/games/. \
                              Its path can have letters, digits and - . _ ~ only.";
        let text = text.trim().trim_end_matches("/index.html").trim_end_matches('/');
        let host = text.find("://").map_or(0, |scheme| scheme + 3);
        let (origin, path) =
            text.split_at(text[host..].find('/').map_or(text.len(), |slash| host + slash));
        let is_plain = |part: &str| {
            part.chars().all(|c| c.is_ascii_alphanumeric() || "-._~".contains(c))
                && !part.trim_matches('.').is_empty()
        };
        let origin = origin.parse().ok().filter(|_| path.split('/').skip(1).all(is_plain));
        Ok(Self { origin: origin.ok_or(WANTED)?, path: path.into() })
    }
}

impl fmt::Display for SiteUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}
