//! A game in the browser's storage, under a key of its own.

use serde::{Serialize, de::DeserializeOwned};
use shared::{Token, room::View};

use crate::{Area, Listed, Storage};

pub(crate) trait Kept: Clone + Serialize + DeserializeOwned {
    const PREFIX: &'static str;

    fn id(&self) -> Token;
    /// Grows as the game goes on, so that a late tab or an old file cannot set it back.
    fn progress(&self) -> (usize, usize);
    /// `None` if the game breaks the rules.
    fn listed(&self) -> Option<Listed>;
    /// Takes over whatever only an older copy knows.
    fn learn_from(&mut self, _older: &Self) {}

    fn key(id: Token) -> String {
        format!("{}{id}", Self::PREFIX)
    }

    fn load(storage: &dyn Storage, id: Token) -> Option<Self> {
        storage.load(Area::Browser, &Self::key(id))
    }

    fn all(storage: &dyn Storage) -> Vec<Self> {
        storage.load_all(Self::PREFIX)
    }

    /// Stores a change that this tab has made.
    fn keep(&self, storage: &mut dyn Storage) {
        let stored = Self::load(storage, self.id());
        self.store_with(stored.as_ref().unwrap_or(self), storage);
    }

    /// Stores a copy from elsewhere, if it has got further.
    fn merge(&self, storage: &mut dyn Storage) {
        Self::load(storage, self.id()).as_ref().unwrap_or(self).store_with(self, storage);
    }

    /// Stores the further of the two, or else `self`.
    fn store_with(&self, other: &Self, storage: &mut dyn Storage) {
        let behind = self.progress() < other.progress();
        let (mut newer, older) = if behind { (other.clone(), self) } else { (self.clone(), other) };
        newer.learn_from(older);
        storage.save(Area::Browser, &Self::key(self.id()), &newer);
    }

    fn forget(&self, storage: &mut dyn Storage) {
        storage.set(Area::Browser, &Self::key(self.id()), None);
    }
}

/// A seat in a room, whose line in the list of games follows the room's views.
pub(crate) trait Seated: Kept + PartialEq {
    /// Any view of the room will do, a spectator's too.
    fn note(&mut self, view: &View, now: i64);
    /// The relay does not know the room any more.
    fn note_gone(&mut self);
}
