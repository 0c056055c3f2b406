//! Opening a room, finding one by its id or code, and expiring it.

use std::sync::Arc;

use shared::{
    ErrorCode, KeyHash, Name, Reason, Refusal, Token,
    room::{GameKind, GameView, Room, RoomRef, View},
};

use super::{
    alarms,
    attendance::{Capacity, Viewer},
    live::{EntryRequest, LiveRoom, LiveRooms},
    options::Options,
    results,
    seekers::Seekers,
    stored,
    subscription::Subscription,
};
use crate::{
    history::{Changes, Topic, identity},
    limits::{ClientKey, Limits, RateLimit},
    network::{Client, Site},
    socket::id_in_use,
    store::{Store, now},
};

/// What a `join` or a `watch` says of its player.
#[derive(Default)]
pub(super) struct Arrival {
    pub(super) key: Option<KeyHash>,
    pub(super) seat: Option<usize>,
    pub(super) name: Option<Name>,
    /// They take a seat if they have none.
    pub(super) joins: bool,
}

pub(crate) struct Rooms {
    pub(super) live: Arc<LiveRooms>,
    pub(super) seekers: Seekers,
    site: Site,
    pub(super) new_games: RateLimit,
    /// A code is short enough to guess.
    wrong_codes: RateLimit,
}

impl Rooms {
    pub(crate) fn new(
        options: &Options,
        limits: &Limits,
        store: Store,
        changes: Changes,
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
            live: LiveRooms::new(store, changes, capacity),
            site,
            seekers: Seekers::default(),
            new_games,
            wrong_codes: limits.rate("wrong codes", options.wrong_codes_per_minute),
        }
    }

    /// With the `id` of a room that this player has opened, it enters that one.
    pub(super) async fn create(
        &self,
        (id, game): (Option<Token>, GameKind),
        (key, name): (KeyHash, Option<Name>),
        client: ClientKey,
    ) -> Result<Subscription, Refusal> {
        if game.is_only_local() {
            let message = "The page referees puzzles, and games against the computer or on one device. Send a finished one to /api/me/games.";
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        let room = self.live.get(id.unwrap_or_else(|| Token::random(&mut rand::rng())));
        let (keys, own_name) = self.recognise(Some(key)).await?;
        self.new_games.take(client)?;
        let opened = Room::open(game, key, name.clone().unwrap_or(own_name), now())?;
        let subscription = match room.create(opened, client).await? {
            Some(host) => Subscription::new(room, host, keys),
            None => {
                let host = Arrival { key: Some(key), seat: Some(0), ..Arrival::default() };
                let entered = self.enter(room, host, client, None).await.ok();
                entered.filter(|entered| entered.viewer == Some(0)).ok_or_else(id_in_use)?
            }
        };
        self.note_name(Some(key), name).await;
        Ok(subscription)
    }

    /// `present` is the socket's place, if it is in this room already.
    pub(super) async fn enter(
        &self,
        room: Arc<LiveRoom>,
        Arrival { key, seat, name, joins }: Arrival,
        client: ClientKey,
        present: Option<Viewer>,
    ) -> Result<Subscription, Refusal> {
        let (keys, own_name) = self.recognise(key).await?;
        let joins_as = joins.then(|| name.clone().unwrap_or(own_name));
        let request = EntryRequest { keys: keys.clone(), seat, joins_as, new_name: name.clone() };
        let viewer = room.enter(request, client, present).await?;
        let subscription = Subscription::new(room, viewer, keys);
        self.note_name(key, name).await;
        Ok(subscription)
    }

    /// `key` and then its player's other keys, and their name.
    pub(super) async fn recognise(
        &self,
        key: Option<KeyHash>,
    ) -> Result<(Vec<KeyHash>, Name), Refusal> {
        let Some(key) = key else { return Ok((Vec::new(), Name::clean(""))) };
        self.live
            .store
            .read(move |db| {
                let player = identity::player_of(db, key)?;
                let mut keys = identity::keys_of(db, player)?;
                keys.sort_by_key(|&other| other != key);
                Ok((keys, identity::name_of(db, player)?.unwrap_or_else(|| Name::clean(""))))
            })
            .await
    }

    /// The name that a player gave last is theirs.
    pub(super) async fn note_name(&self, key: Option<KeyHash>, name: Option<Name>) {
        let Some((key, name)) = key.zip(name) else { return };
        // The store logs a failure, and the room has the name.
        let _ = self
            .live
            .store
            .write(move |db| identity::set_name(db, identity::player_of(db, key)?, &name))
            .await;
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
                    return Err(
                        Refusal::new(ErrorCode::Limit, message).because(Reason::TooManyWrongCodes)
                    );
                }
                found.ok_or_else(RoomRef::unknown)?
            }
        };
        Ok(self.live.get(id))
    }

    /// The room's address, for `client` to pass on.
    pub(super) fn link(&self, id: Token, client: &Client) -> String {
        self.site.link(id, &client.origin)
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

    pub(crate) async fn rename(
        &self,
        id: Token,
        keys: &[KeyHash],
        name: &Name,
    ) -> Result<(), Refusal> {
        self.live.get(id).rename(keys, name).await
    }

    /// For a room that has been changed or deleted in the database.
    pub(crate) async fn reload(&self, id: Token) {
        self.live.get(id).forget().await;
    }

    /// Ends each match and round whose clock runs out. It never ends.
    pub(crate) async fn watch_clocks(&self) {
        alarms::keep_ringing(&self.live).await;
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
            self.live.store.write(move |db| stored::expire(db, which, before)).await
            && !deleted.is_empty()
        {
            for (id, keys) in &deleted {
                self.reload(*id).await;
                self.live.changes.tell(keys.iter().copied().map(Topic::Key), Some(*id));
            }
            tracing::info!("{} {fate}", deleted.len());
        }
    }
}
