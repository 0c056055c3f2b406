use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A player's name: never empty, and safe to put on a wire, in a terminal or in a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(Box<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    #[error("A name has at most {} characters. Shorten it.", Name::MAX_CHARS)]
    TooLong,
    #[error("A name cannot hold line breaks or other control characters. Remove them.")]
    Control,
}

impl Name {
    pub const MAX_CHARS: usize = 32;

    /// Makes a name of any text, for when there is nobody to ask for a better one.
    pub fn clean(text: &str) -> Self {
        let visible: String = text.chars().filter(|&c| !is_control(c)).collect();
        let short: String = visible.trim().chars().take(Self::MAX_CHARS).collect();
        Self(if short.is_empty() { "Player" } else { short.trim_end() }.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Counts line separators and direction overrides too, which would rearrange the text around a name.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let text = text.trim();
        if text.chars().any(is_control) {
            Err(BadName::Control)
        } else if text.chars().count() > Self::MAX_CHARS {
            Err(BadName::TooLong)
        } else {
            Ok(Self::clean(text))
        }
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::clean(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
