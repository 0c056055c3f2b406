//! The habits of other programs that cannot always be detected.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::battleship::choice::choice;

choice! {
    /// How messages are told apart in the byte stream.
    Framing { Auto = "auto", Lines = "lines", Raw = "raw", JavaUtf = "java-utf" }
}
choice! {
    /// The number of the first row and column on the wire.
    Base { Zero = "0", One = "1" }
}
choice! {
    /// Which end of the TCP connection a side is.
    Role { Connector = "connector", Listener = "listener" }
}
choice! {
    /// Who shoots after a hit.
    TurnOrder { Alternate = "alternate", HitAgain = "hit-again" }
}
choice! {
    /// Where our `-1,-1` goes when we are sunk.
    Defeat { AfterHit = "after-hit", InsteadOfHit = "instead-of-hit" }
}

choice! {
    /// Whether a game begins with both names, or with the first shot.
    Names { Both = "both", None = "none" }
}

impl Base {
    /// What the wire adds to a coordinate.
    pub fn offset(self) -> i32 {
        i32::from(self == Self::One)
    }

    pub(super) fn other(self) -> Self {
        if self == Self::Zero { Self::One } else { Self::Zero }
    }
}

impl Role {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Connector { Self::Listener } else { Self::Connector }
    }
}

impl TurnOrder {
    pub(super) fn other(self) -> Self {
        if self == Self::Alternate { Self::HitAgain } else { Self::Alternate }
    }
}

/// The default is the protocol as Pegboard speaks it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    pub framing: Framing,
    pub base: Base,
    /// Who shoots first.
    pub first: Role,
    pub turns: TurnOrder,
    pub defeat: Defeat,
    pub names: Names,
}

/// One setting with a value: what to try with a peer that is not understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fix {
    Framing(Framing),
    Base(Base),
    First(Role),
    Turns(TurnOrder),
    Defeat(Defeat),
}

impl Settings {
    #[must_use]
    pub fn with(mut self, fix: Fix) -> Self {
        match fix {
            Fix::Framing(framing) => self.framing = framing,
            Fix::Base(base) => self.base = base,
            Fix::First(first) => self.first = first,
            Fix::Turns(turns) => self.turns = turns,
            Fix::Defeat(defeat) => self.defeat = defeat,
        }
        self
    }
}

impl Fix {
    /// Whether it can take effect in mid-game. The others change what bytes already sent meant.
    pub fn is_live(self) -> bool {
        !matches!(self, Self::Framing(_) | Self::Base(_))
    }

    /// The habit in plain words.
    pub fn label(self) -> &'static str {
        match self {
            Self::Framing(Framing::Auto) => "Detect the framing",
            Self::Framing(Framing::Lines) => "Lines of text",
            Self::Framing(Framing::Raw) => "Text with no terminator",
            Self::Framing(Framing::JavaUtf) => "Java writeUTF",
            Self::Base(Base::Zero) => "Coordinates from 0",
            Self::Base(Base::One) => "Coordinates from 1",
            Self::First(Role::Connector) => "The connector shoots first",
            Self::First(Role::Listener) => "The listener shoots first",
            Self::Turns(TurnOrder::Alternate) => "Turns alternate",
            Self::Turns(TurnOrder::HitAgain) => "A hit earns another shot",
            Self::Defeat(Defeat::AfterHit) => "-1,-1 after the last 1",
            Self::Defeat(Defeat::InsteadOfHit) => "-1,-1 in place of the last 1",
        }
    }
}

/// As a command-line flag, such as `--base 1`.
impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (flag, word) = match *self {
            Self::Framing(value) => ("framing", value.word()),
            Self::Base(value) => ("base", value.word()),
            Self::First(value) => ("first", value.word()),
            Self::Turns(value) => ("turns", value.word()),
            Self::Defeat(value) => ("defeat", value.word()),
        };
        write!(f, "--{flag} {word}")
    }
}
