use super::{
    intent::Intent,
    page::{Page, Prompt, Wire},
    preferences::Preferences,
};
use crate::{News, Ticket, World};

/// The game that a tab has open.
pub(super) trait Opponent: Send + Sync {
    /// Only for what its page allows.
    fn act(&mut self, intent: Intent, world: &mut World<'_>) -> Next;
    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) -> Next;
    fn page(&self, preferences: &Preferences) -> Page;

    fn stored_elsewhere(&mut self, _key: &str, _world: &mut World<'_>) {}

    /// The tab turns to something else. The game is kept.
    fn close(&mut self, _world: &mut World<'_>) {}

    fn wire(&self) -> Option<Wire<'_>> {
        None
    }
}

/// What the tab shows after an event.
pub(super) enum Next {
    Same,
    Game(Box<dyn Opponent>),
    /// The room is for another game than Battleship.
    Foreign(shared::Token),
    /// With the reason why the game did not begin, if there is one.
    Setup(Option<Prompt>),
}
