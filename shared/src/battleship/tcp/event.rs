use std::fmt;

use serde::{Deserialize, Serialize};

use super::Fix;
use crate::{
    Name,
    battleship::{Cell, Point},
};

/// What a player chooses to do. Names and `-1,-1` follow by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// At the other side's grid.
    Shot(Cell),
    /// True for a hit.
    Answer(bool),
    /// Give up, on either side's turn.
    Resign,
    /// Change a setting in mid-game, if it [is live](Fix::is_live).
    Setting(Fix),
}

/// What an entry of the log means. Coordinates count from 0, whatever the wire does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A later one corrects it, until that side's first move.
    Name(Name),
    /// At the other side's grid, or off it.
    Shot(Point),
    /// True for a hit.
    Answer(bool),
    /// `-1,-1`.
    Defeat,
    /// Decides the game at once; `-1,-1` follows on that side's turn.
    Resign,
    /// It holds from this entry on.
    Setting(Fix),
    /// Bytes that do not move the game on. The notes say why.
    Ignored,
    /// The connection ended with something still due. The notes say why.
    End,
}

impl Event {
    pub(super) fn is_move(&self) -> bool {
        matches!(self, Self::Shot(_) | Self::Answer(_) | Self::Defeat)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "name: {name}"),
            Self::Shot(at) => write!(f, "shot at {at}"),
            Self::Answer(hit) => f.write_str(if *hit { "hit" } else { "miss" }),
            Self::Defeat => f.write_str("defeat"),
            Self::Resign => f.write_str("resigned"),
            Self::Setting(fix) => write!(f, "setting: {}", fix.label()),
            Self::Ignored => f.write_str("ignored"),
            Self::End => f.write_str("game stopped"),
        }
    }
}
