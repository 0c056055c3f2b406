//! The JSON text frames of `/ws/battleship`. A socket serves one table, which its first message
//! opens or finds.

use serde::{Deserialize, Serialize};

use super::{Commitment, Entry, Fix, Move, Reveal, Role, Settings};
use crate::{Refusal, Token};

/// What a page or a script sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Dial a program.
    Connect {
        /// The player's. Without one, it is `Player`.
        name: Option<String>,
        /// As [`Address`](super::Address) reads it, such as `localhost:4100`.
        address: String,
        /// Any that are left out have their defaults.
        #[serde(default)]
        settings: Settings,
    },
    /// Listen for a program: on `port`, or else on `last_port` if it is free, or else on any.
    Host {
        /// The player's. Without one, it is `Player`.
        name: Option<String>,
        /// The only one that will do.
        port: Option<u16>,
        /// The one that an earlier game listened on.
        last_port: Option<u16>,
        /// Any that are left out have their defaults.
        #[serde(default)]
        settings: Settings,
    },
    /// Open a table for a friend.
    Invite {
        /// The player's. Without one, it is `Player`.
        name: Option<String>,
        /// To the sender's fleet.
        commitment: Commitment,
    },
    /// Take a friend's invitation. Whoever chose `key` may send this again.
    Join {
        /// The player's. Without one, it is `Player`.
        name: Option<String>,
        /// Its link, or the code at the end of that.
        invitation: String,
        /// Chosen at random by the client.
        key: Token,
        /// To the sender's fleet.
        commitment: Commitment,
    },
    /// Go back to a table, having seen the entries of `round` up to number `seen`.
    Resume {
        /// From [`ServerMessage::Table`].
        token: String,
        /// From 0. Only friends play more than one.
        #[serde(default)]
        round: u16,
        /// 0 for none.
        #[serde(default)]
        seen: u16,
    },
    /// Move, having seen the entries up to number `seen`. A resend changes nothing.
    Play {
        /// Written as `move`.
        #[serde(rename = "move")]
        play: Move,
        /// 0 for none.
        seen: u16,
    },
    /// Show a friend the fleet, after the game.
    Reveal {
        /// What the sender's commitment was made of.
        reveal: Reveal,
    },
    /// Agree to play `round` with a new fleet.
    Rematch {
        /// The one after the round that was played.
        round: u16,
        /// To the sender's fleet.
        commitment: Commitment,
    },
    /// Give up the table for good, resigning if the game is still on.
    Leave,
}

/// What the relay sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// Attached, or a new round has begun. The entries not yet seen follow.
    Table {
        /// What `resume` takes.
        token: Token,
        /// The client's side.
        role: Role,
        /// What the round's [`Log`](super::Log) begins with.
        settings: Settings,
        /// From 0. Only friends play more than one.
        round: u16,
    },
    /// Waiting for a program, which can reach the port at these addresses, the likeliest first.
    Listening {
        /// On the relay's machine.
        port: u16,
        /// Each with the port, such as `192.168.1.5:4100`.
        addresses: Vec<String>,
    },
    /// What became of a caller that has given no name. The port stays open.
    Caller {
        /// For a person.
        text: String,
        /// The setting that would suit the caller, if one would.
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
        /// Several lines of plain text.
        text: String,
    },
    /// A newer socket took the table.
    Replaced,
    /// The relay is stopping, and the table with it.
    Shutdown,
    /// A message was refused, and changed nothing.
    Error(Refusal),
    /// A message from a later release.
    #[serde(other)]
    Unknown,
}

/// What to pass to a friend, so that they can join.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// What their `join` takes.
    pub link: String,
    /// The link's QR code: a string of `0` and `1` for each row.
    pub qr: Vec<String>,
    /// Only the relay's own machine can open the link.
    pub local: bool,
}

/// The other side of a table between friends, in this round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    /// Whether they are at the table.
    pub presence: Presence,
    /// To their fleet.
    pub commitment: Commitment,
    /// `None` until they show their fleet.
    pub reveal: Option<Reveal>,
    /// They have agreed to another round.
    pub rematch: bool,
}

/// Where a friend is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// They have a socket at the table.
    Here,
    /// They have no socket, and may come back.
    Away,
    /// They have given up the table for good.
    Left,
}
