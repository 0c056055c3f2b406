//! The JSON text frames of `/ws/battleship`. A socket serves one table, which its first message
//! opens or finds.

use serde::{Deserialize, Serialize};

use super::{Commitment, Entry, Fix, Move, Reveal, Role, Settings};
use crate::{Refusal, Token};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Dial a program.
    Connect {
        name: Option<String>,
        address: String,
        #[serde(default)]
        settings: Settings,
    },
    /// Listen for a program: on `port`, or else on `last_port` if it is free, or else on any.
    Host {
        name: Option<String>,
        port: Option<u16>,
        last_port: Option<u16>,
        #[serde(default)]
        settings: Settings,
    },
    /// Open a table for a friend.
    Invite { name: Option<String>, commitment: Commitment },
    /// Take a friend's invitation. Whoever chose `key` may send this again.
    Join { name: Option<String>, invitation: String, key: Token, commitment: Commitment },
    /// Go back to a table, having seen the entries of `round` up to number `seen`.
    Resume {
        token: String,
        #[serde(default)]
        round: u16,
        #[serde(default)]
        seen: u16,
    },
    /// Move, having seen the entries up to number `seen`. A resend changes nothing.
    Play {
        #[serde(rename = "move")]
        play: Move,
        seen: u16,
    },
    /// Show a friend the fleet, after the game.
    Reveal { reveal: Reveal },
    /// Agree to play `round` with a new fleet.
    Rematch { round: u16, commitment: Commitment },
    /// Give up the table for good, resigning if the game is still on.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// Attached, or a new round has begun. The entries not yet seen follow.
    Table {
        token: Token,
        role: Role,
        settings: Settings,
        round: u16,
    },
    /// Waiting for a program, which can reach the port at these addresses, the likeliest first.
    Listening {
        port: u16,
        addresses: Vec<String>,
    },
    /// What became of a caller that has given no name. The port stays open.
    Caller {
        text: String,
        fix: Option<Fix>,
    },
    /// Waiting for a friend.
    Invitation(Invitation),
    /// The next entry of the log.
    Entry(Entry),
    /// Sent whenever any of it changes.
    Friend(Friend),
    /// What `relay battleship check` would print of the game, once it is over.
    Report {
        text: String,
    },
    /// A newer socket took the table.
    Replaced,
    /// The relay is stopping, and the table with it.
    Shutdown,
    Error(Refusal),
    /// A message from a later release.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub link: String,
    /// The link's QR code: a string of `0` and `1` for each row.
    pub qr: Vec<String>,
    /// Only the relay's own machine can open the link.
    pub local: bool,
}

/// The other side of a table between friends, in this round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub presence: Presence,
    pub commitment: Commitment,
    pub reveal: Option<Reveal>,
    /// They have agreed to another round.
    pub rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    Away,
    Left,
}
