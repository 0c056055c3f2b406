//! The player's choices, which outlast any game.

use serde::{Deserialize, Serialize};
use shared::battleship::{Address, Level, Settings};

use crate::browser::storage;

const KEY: &str = "battleship.preferences";
/// A teacher may call a whole school's programs; the least recent are forgotten first.
const MAX_PEERS: usize = 500;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Preferences {
    pub(super) level: Level,
    /// Show the heat map against the computer.
    pub(super) heat: bool,
    /// As it was typed.
    pub(super) address: String,
    pub(super) last_port: Option<u16>,
    peers: Vec<Peer>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Peer {
    /// Empty for whoever calls a hosted port.
    address: String,
    habits: Habits,
}

/// How one program departs from the protocol.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Habits {
    pub(super) settings: Settings,
    /// Its first number is the row. This only changes the drawing.
    pub(super) row_first: bool,
}

impl Preferences {
    pub(super) fn load() -> Self {
        storage::load(KEY).unwrap_or_default()
    }

    /// Starts from what is stored, so that another tab's choices are kept.
    pub(super) fn change(&mut self, change: &dyn Fn(&mut Self)) {
        let mut stored = Self::load();
        change(&mut stored);
        storage::save(KEY, &stored);
        change(self);
    }

    pub(super) fn habits(&self, address: &str) -> Habits {
        let address = clean(address);
        self.peers
            .iter()
            .find(|peer| peer.address == address)
            .map(|peer| peer.habits)
            .unwrap_or_default()
    }

    pub(super) fn remember(&mut self, address: &str, habits: Habits) {
        self.change(&|all| {
            let address = clean(address);
            all.peers.retain(|peer| peer.address != address);
            all.peers.insert(0, Peer { address, habits });
            all.peers.truncate(MAX_PEERS);
        });
    }
}

fn clean(address: &str) -> String {
    address.parse::<Address>().map(|address| address.to_string()).unwrap_or_default()
}
