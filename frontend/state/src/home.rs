//! The home page: "Your games", recent results, and moving them to another device.

use std::cmp::Reverse;

use shared::{ErrorCode, Refusal, Token};

use crate::{
    Effect, Listed, Machine, News, Standing, Ticket, World,
    battleship::{self, Kept, Library, Membership, Tally},
    mastermind,
    sort::sorted,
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
    /// With the key of the seat that each is for.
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
        let all = library.list().into_iter().chain(mastermind::list(world.storage));
        let all = sorted(all, |game| (game.standing != Standing::YourTurn, Reverse(game.touched)));
        (self.results, self.games) = all.into_iter().partition(|game| game.standing.is_over());
        self.results.truncate(RECENT);
        self.statistics = library.statistics();
    }

    /// A recent result too, since the friend may want a rematch.
    fn poll(&mut self, world: &mut World<'_>) {
        self.read(world);
        let seats = Membership::all(world.storage);
        let listed = self.games.iter().chain(&self.results);
        let seats = listed.flat_map(|game| seats.iter().filter(|seat| seat.address() == game.href));
        let fetch =
            |seat: &Membership| (world.fetch(format!("/api/rooms/{}", seat.room)), seat.id());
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
        let key = self.polls.iter().find(|&&(poll, _)| poll == ticket).map(|&(_, key)| key);
        let seat = key.and_then(|key| Membership::load(world.storage, key));
        let (Some(mut seat), News::Fetched(Some(reply))) = (seat, news) else { return };
        let is_gone = |refusal: Refusal| refusal.code() == ErrorCode::UnknownGame;
        let before = seat.clone();
        match battleship::fetched_view(&reply) {
            Some(view) => seat.note(&view, world.now),
            None if serde_json::from_str(&reply.body).is_ok_and(is_gone) => seat.note_gone(),
            None => {}
        }
        if seat != before {
            seat.keep(world.storage);
            self.read(world);
        }
    }

    fn stored_elsewhere(&mut self, _: &str, world: &mut World<'_>) {
        if self.timer.is_some() {
            self.read(world);
        }
    }
}
