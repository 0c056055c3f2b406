//! Opening a room, finding one by its id or code, and expiring it.

use std::sync::Arc;

use shared::{
    ErrorCode, Name, Refusal, Route, Token,
    room::{GameKind, GameView, Room, RoomRef, View},
};

use super::{
    attendance::Capacity,
    live::{LiveRoom, LiveRooms},
    options::Options,
    results, stored,
    subscription::Subscription,
};
use crate::{
    limits::{ClientKey, Limits, RateLimit},
    network::{Client, Site},
    store::{Store, now},
};

pub(crate) struct Rooms {
    live: Arc<LiveRooms>,
    site: Site,
    /// In milliseconds.
    patience: u32,
    new_games: RateLimit,
    /// A code is short enough to guess.
    wrong_codes: RateLimit,
}

impl Rooms {
    pub(crate) fn new(
        options: &Options,
        limits: &Limits,
        store: Store,
        site: Site,
        new_games: RateLimit,
    ) -> Self {
        let capacity = Capacity {
            rooms: limits.count("rooms", options.max_rooms, options.rooms_per_address),
            players: options.players_per_room.get(),
            spectators: options.spectators_per_room.get(),
            sockets_per_player: options.sockets_per_player.get(),
        };
        Self {
            live: LiveRooms::new(store, capacity),
            site,
            patience: options.hold_friend.as_millis().try_into().unwrap_or(u32::MAX),
            new_games,
            wrong_codes: limits.rate("wrong codes", options.wrong_codes_per_minute),
        }
    }

    pub(super) async fn create(
        &self,
        game: GameKind,
        key: Token,
        name: Name,
        client: ClientKey,
    ) -> Result<Subscription, Refusal> {
        self.new_games.take(client)?;
        let room = self.live.get(Token::random(&mut rand::rng()));
        let host = room.create(Room::open(game, self.patience, key, name, now())?, client).await?;
        Ok(Subscription::new(room, host))
    }

    /// By an id, a code or a link.
    pub(super) async fn find(
        &self,
        text: &str,
        client: ClientKey,
    ) -> Result<Arc<LiveRoom>, Refusal> {
        let id = match text.parse()? {
            RoomRef::Id(id) => id,
            RoomRef::Code(code) => {
                let found = self.live.store.read(move |db| stored::find(db, code)).await?;
                // Only after the look-up, or many guesses at once would all pass.
                if !self.wrong_codes.allows(client, found.is_none()) {
                    let message =
                        "Too many wrong codes from your network. Wait a minute, or use the link.";
                    return Err(Refusal::new(ErrorCode::Limit, message));
                }
                found.ok_or_else(RoomRef::unknown)?
            }
        };
        Ok(self.live.get(id))
    }

    /// The room's address, for `client` to pass on.
    pub(super) fn link(&self, id: Token, client: &Client) -> String {
        format!("{}{}", self.site.root_for_links(&client.origin), Route::room(id))
    }

    /// The spectator's view of the latest match, or else of `round`.
    pub(crate) async fn look(
        &self,
        text: &str,
        round: Option<usize>,
        client: &Client,
    ) -> Result<View, Refusal> {
        let room = self.find(text, client.key()).await?;
        room.look(round, &self.link(room.id(), client)).await?.ok_or_else(|| {
            let message = "This room has no such round. Leave it out to see the latest.";
            Refusal::new(ErrorCode::UnknownGame, message)
        })
    }

    /// The rounds of a race that have ended, as CSV.
    pub(crate) async fn results(&self, text: &str, client: &Client) -> Result<Vec<u8>, Refusal> {
        let (room, mut rounds) = (self.find(text, client.key()).await?, Vec::new());
        while let Some(View { game: GameView::Race(round), .. }) =
            room.look(Some(rounds.len()), "").await?
            && round.secret.is_some()
        {
            rounds.push(round);
        }
        let none = "There are no results yet. A race has them once its first round has ended.";
        let csv = results::csv(&rounds).ok().filter(|_| !rounds.is_empty());
        csv.ok_or_else(|| Refusal::new(ErrorCode::UnknownGame, none))
    }

    /// How many someone is in.
    pub(crate) fn in_use(&self) -> usize {
        self.live.len()
    }

    /// Deletes the rooms that have no replay, and no event since `before`.
    pub(crate) async fn clean_up(&self, before: i64) {
        self.wrong_codes.sweep();
        self.delete(stored::ABANDONED, before, "abandoned rooms expired").await;
    }

    /// The same for those that have one.
    pub(crate) async fn prune(&self, before: i64) {
        self.delete(stored::PLAYED, before, "finished rooms were pruned").await;
    }

    async fn delete(&self, which: &'static str, before: i64, fate: &str) {
        while let Ok(deleted) =
            self.live.store.write(move |db| stored::delete(db, which, before)).await
            && !deleted.is_empty()
        {
            for &id in &deleted {
                self.live.get(id).forget().await;
            }
            tracing::info!("{} {fate}", deleted.len());
        }
    }
}
