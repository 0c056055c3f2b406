//! What all Mastermind sockets and routes share.

use std::time::Duration;

use shared::{
    KeyHash, Refusal,
    mastermind::{
        Mode,
        message::{DailyResults, Day, Leaderboard, Ranking},
    },
};
use tokio::sync::Mutex;

use super::{
    games::StoredGame,
    options::Options,
    scores::{self, PlayerKind},
    seats::Seats,
    upkeep,
};
use crate::{
    history::{Changes, Listener, Topic, identity::player_of},
    limits::{Limits, RateLimit},
    network::Site,
    store::{Store, today},
};

const SEAT_SWEEP: Duration = Duration::from_millis(250);

pub(crate) struct Mastermind {
    pub(super) store: Store,
    pub(super) seats: Seats,
    pub(super) changes: Changes,
    pub(super) site: Site,
    pub(super) new_games: RateLimit,
    seat_idle: Duration,
    /// Whether the database says that anyone waits.
    has_waiters: Mutex<Option<bool>>,
}

impl Mastermind {
    pub(crate) fn new(
        options: &Options,
        limits: &Limits,
        store: Store,
        changes: Changes,
        site: Site,
        new_games: RateLimit,
    ) -> Self {
        let (seats, seat_idle) = (Seats::new(options, !limits.no_rate_limits), options.seat_idle);
        Self { store, seats, changes, site, new_games, seat_idle, has_waiters: Mutex::default() }
    }

    /// If there was a line when the relay stopped, those who were playing get their seats back.
    pub(crate) async fn hold_seats(&self) -> Result<(), Refusal> {
        let idle = self.seat_idle.as_millis() as i64;
        self.seats.expect(self.store.read(move |db| upkeep::in_play(db, idle)).await?);
        Ok(())
    }

    /// Tells the game's other sockets of a move, and its player's list.
    pub(super) fn tell_of(&self, game: &StoredGame, author: Option<&Listener>) {
        let topics = game.player.map(Topic::Key).into_iter().chain([Topic::SoloGame(game.token)]);
        self.changes.tell_but(author, topics, Some(game.token));
    }

    pub(super) async fn note_line(&self, has_waiters: bool) {
        let mut noted = self.has_waiters.lock().await;
        if noted.replace(has_waiters) != Some(has_waiters) {
            // The store logs a failure, and it costs only the order after a restart.
            let _ = self.store.write(move |db| upkeep::note_line(db, has_waiters)).await;
        }
    }

    pub(crate) async fn ranking(
        &self,
        mode: Mode,
        by: PlayerKind,
        key: Option<KeyHash>,
    ) -> Result<Ranking, Refusal> {
        self.store
            .read(move |db| {
                let player = key.map(|key| player_of(db, key)).transpose()?;
                scores::ranking(db, mode, by, player, today())
            })
            .await
    }

    pub(crate) async fn leaderboard(&self, mode: Mode) -> Result<Leaderboard, Refusal> {
        self.store.read(move |db| scores::leaderboard(db, mode, today())).await
    }

    pub(crate) async fn daily_results(
        &self,
        day: Option<Day>,
        by: Option<PlayerKind>,
    ) -> Result<DailyResults, Refusal> {
        self.store.read(move |db| scores::daily_results(db, day.unwrap_or_else(today), by)).await
    }

    /// Never ends.
    pub(crate) async fn sweep_seats(&self) {
        let mut ticks = tokio::time::interval(SEAT_SWEEP);
        loop {
            ticks.tick().await;
            self.note_line(self.seats.sweep() > 0).await;
        }
    }

    /// How many have a seat, and how many wait.
    pub(crate) fn attendance(&self) -> (usize, usize) {
        self.seats.attendance()
    }

    /// Deletes the games that ended before `before`, but for the ranked wins.
    pub(crate) async fn prune(&self, before: i64) {
        let (mut pruned, mut after) = (0, 0);
        while let Ok((count, Some(last))) =
            self.store.write(move |db| upkeep::prune(db, after, before)).await
        {
            pruned += count;
            after = last;
        }
        if pruned > 0 {
            tracing::info!("{pruned} finished games were pruned");
        }
    }

    /// Deletes the unfinished games that nobody has touched since `before`.
    pub(crate) async fn clean_up(&self, before: i64) {
        while let Ok(expired @ 1..) = self.store.write(move |db| upkeep::expire(db, before)).await {
            tracing::info!("{expired} abandoned games expired");
        }
    }
}
