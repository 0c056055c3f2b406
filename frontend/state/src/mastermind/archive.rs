//! Games and statistics on their way to another device.

use serde::{Deserialize, Serialize};
use shared::mastermind::Mode;

use super::{game::Game, shelf::Shelf};
use crate::storage::Storage;

#[derive(Default, Serialize, Deserialize)]
#[serde(try_from = "Shelf")]
pub struct Archive(Shelf);

impl TryFrom<Shelf> for Archive {
    type Error = &'static str;

    fn try_from(shelf: Shelf) -> Result<Self, Self::Error> {
        let is_sound = shelf.games.iter().all(Game::is_sound)
            && shelf.totals.iter().all(|totals| totals.sum.is_sound());
        is_sound.then_some(Self(shelf)).ok_or("a Mastermind game or total breaks the rules")
    }
}

impl Archive {
    pub fn read(storage: &dyn Storage) -> Self {
        let mut shelf = Shelf::read(storage);
        shelf.games.retain(|game| game.has_begun() || game.is_over());
        Self(shelf)
    }

    /// How many games the player has made a move in, those in the totals too.
    pub fn len(&self) -> usize {
        let whole = self.0.games.iter().filter(|game| game.serial.is_some()).count();
        self.0
            .totals
            .iter()
            .map(|totals| totals.sum.games as usize)
            .fold(whole, usize::saturating_add)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Of two copies of a game, the one that is further on stays.
    pub fn merge_into(self, storage: &mut dyn Storage) {
        let mut shelf = Shelf::read(storage);
        self.0.totals.into_iter().for_each(|totals| shelf.merge_totals(totals, storage));
        let progress = |game: &Game| (game.ending.is_some(), game.rows.len(), game.phase);
        for theirs in self.0.games {
            let ours = Game::load(storage, theirs.id);
            let serial = theirs.serial.or(ours.as_ref().and_then(|ours| ours.serial));
            let further = ours.filter(|ours| progress(ours) >= progress(&theirs));
            let game = Game { serial, ..further.unwrap_or(theirs) };
            if shelf.is_folded(&game) { game.remove(storage) } else { game.save(storage) }
        }
        Mode::ALL.iter().for_each(|&mode| Shelf::tidy(storage, mode));
    }
}
