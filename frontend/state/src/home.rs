//! The home page: "Your games", recent results, and moving them to another device.

use std::cmp::Reverse;

use shared::{ErrorCode, Refusal, Route, Token, room::View};

use crate::{
    Effect, Listed, Machine, News, Standing, Ticket, World,
    battleship::{self, Library, Membership, Tally},
    kept::{Kept, Seated},
    mastermind::{self, race::Entry},
    transfer,
};

/// Between looks at the rooms, for whose turn it is.
const POLL_MS: u32 = 15_000;
const MAX_POLLED: usize = 30;
const RECENT: usize = 10;

#[derive(Default)]
pub struct Home {
    /// Those that wait for the player first, and then the latest.
    pub games: Vec<Listed>,
    pub results: Vec<Listed>,
    pub statistics: Vec<Tally>,
    /// What became of the last import.
    pub imported: Option<Result<String, String>>,
    /// While the page is shown.
    timer: Option<Ticket>,
    /// With the id of the stored seat that each is for.
    polls: Vec<(Ticket, Token)>,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// The page has loaded, at any address.
    Start,
    Show,
    Hide,
    Export,
    /// A file's text, or why it was not read.
    Import(Result<String, String>),
}

impl Home {
    fn read(&mut self, world: &World<'_>) {
        let library = Library::read(world.storage);
        let mut all = library.list();
        all.extend(mastermind::list(world.storage));
        all.extend(Entry::all(world.storage).iter().filter_map(|entry| entry.listed_at(world.now)));
        all.sort_by_key(|game| (game.standing != Standing::YourTurn, Reverse(game.touched)));
        (self.results, self.games) = all.into_iter().partition(|game| game.standing.is_over());
        self.results.truncate(RECENT);
        self.statistics = library.statistics();
    }

    /// A recent result too, since the friend may want a rematch.
    fn poll(&mut self, world: &mut World<'_>) {
        self.read(world);
        let mut seats: Vec<_> =
            Membership::all(world.storage).iter().map(|seat| (seat.room, seat.id())).collect();
        let races = Entry::all(world.storage).into_iter().filter(Entry::may_change);
        seats.extend(races.map(|entry| (entry.room, entry.id())));
        let listed = self.games.iter().chain(&self.results);
        let seats =
            listed.flat_map(|game| seats.iter().filter(|(room, _)| game.href == Route::room(room)));
        let fetch = |&(room, id): &(Token, Token)| (world.fetch(format!("/api/rooms/{room}")), id);
        self.polls = seats.take(MAX_POLLED).map(fetch).collect();
        self.timer = Some(world.wake(POLL_MS));
    }
}

impl Machine for Home {
    type Intent = Intent;

    fn act(&mut self, intent: Intent, world: &mut World<'_>) {
        match intent {
            Intent::Start => {
                mastermind::migrate(world);
                battleship::migrate(world);
            }
            Intent::Show => self.poll(world),
            Intent::Hide => *self = Self::default(),
            Intent::Export => {
                let file = transfer::export(world.storage);
                world.effects.push(Effect::Download(transfer::FILE_NAME, file));
            }
            Intent::Import(text) => {
                self.imported = Some(text.and_then(|text| transfer::import(&text, world.storage)));
                self.poll(world);
            }
        }
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) {
        if Some(ticket) == self.timer {
            return self.poll(world);
        }
        let id = self.polls.iter().find(|&&(poll, _)| poll == ticket).map(|&(_, id)| id);
        let (Some(id), News::Fetched(Some(reply))) = (id, news) else { return };
        let view = reply.view();
        let is_gone = |refusal: Refusal| refusal.code() == ErrorCode::UnknownGame;
        if (view.is_some() || serde_json::from_str(&reply.body).ok().is_some_and(is_gone))
            && (note::<Membership>(id, view.as_ref(), world)
                || note::<Entry>(id, view.as_ref(), world))
        {
            self.read(world);
        }
    }

    fn stored_elsewhere(&mut self, _: &str, world: &mut World<'_>) {
        if self.timer.is_some() {
            self.read(world);
        }
    }
}

/// Whether that changed what is stored. There is no `view` of a room that is gone.
fn note<T: Seated>(id: Token, view: Option<&View>, world: &mut World<'_>) -> bool {
    let Some(mut seat) = T::load(world.storage, id) else { return false };
    let before = seat.clone();
    match view {
        Some(view) => seat.note(view, world.now),
        None => seat.note_gone(),
    }
    (seat != before).then(|| seat.keep(world.storage)).is_some()
}
