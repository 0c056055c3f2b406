//! These hold the machines for the components, which read them and send them intents.

use state::mastermind::race;

use crate::controller::Controller;

pub(crate) type Mastermind = Controller<state::mastermind::Mastermind>;
pub(crate) type Races = Controller<race::Races>;

impl Races {
    /// Reads the room that the tab is in.
    pub(super) fn look<T>(self, read: impl FnOnce(&race::Visit) -> Option<T>) -> Option<T> {
        self.read().visit.as_ref().and_then(read)
    }

    pub(super) fn is(self, holds: fn(&race::Visit) -> bool) -> bool {
        self.read().visit.as_ref().is_some_and(holds)
    }
}
