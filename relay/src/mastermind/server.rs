//! What all Mastermind sockets and routes share.

use std::time::Duration;

use shared::{
    Refusal,
    mastermind::{
        Mode,
        message::{DailyResults, Day, Leaderboard},
    },
};

use super::{games, options::Options, scores, seats::Seats};
use crate::{
    limits::{Limits, Rate},
    store::{Store, now},
};

const SEAT_SWEEP: Duration = Duration::from_millis(250);

pub(crate) struct Mastermind {
    pub(super) store: Store,
    pub(super) seats: Seats,
    pub(super) new_games: Rate,
}

impl Mastermind {
    pub(crate) fn new(options: &Options, limits: &Limits, store: Store, new_games: Rate) -> Self {
        Self { store, seats: Seats::new(options, !limits.no_rate_limits), new_games }
    }

    pub(crate) async fn leaderboard(&self, mode: Mode) -> Result<Leaderboard, Refusal> {
        self.store.read(move |db| scores::leaderboard(db, mode, Day::at(now()))).await
    }

    pub(crate) async fn daily_results(&self, day: Option<Day>) -> Result<DailyResults, Refusal> {
        self.store.read(move |db| scores::daily_results(db, day.unwrap_or(Day::at(now())))).await
    }

    /// Never ends.
    pub(crate) async fn sweep_seats(&self) {
        let mut ticks = tokio::time::interval(SEAT_SWEEP);
        loop {
            ticks.tick().await;
            self.seats.sweep();
        }
    }

    /// Deletes the unfinished games that nobody has touched since `before`.
    pub(crate) async fn clean_up(&self, before: i64) {
        while let Ok(expired @ 1..) = self.store.write(move |db| games::expire(db, before)).await {
            tracing::info!("{expired} abandoned games expired");
        }
    }
}
