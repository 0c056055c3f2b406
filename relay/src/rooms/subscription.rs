//! One socket's place in a room, and when it is sent its next view.

use std::{future::pending, sync::Arc, time::Duration};

use shared::{
    KeyHash,
    room::{Detail, View},
};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::{
    attendance::Viewer,
    live::{FEW_PLAYERS, LiveRoom, Progress, State},
};
use crate::store::now;

/// Others' moves within this time are merged, in a room of more than a few.
const LEAST_PAUSE: Duration = Duration::from_millis(350);
/// The pause after a long view is longer, so that a phone gets no more than this.
const BYTES_PER_SECOND: u32 = 9000;

/// At the end of a round, each seat of a crowd waits this much longer than the one before, so that
/// other rooms' moves get in between.
const STAGGER: Duration = Duration::from_micros(300);

/// It lasts until it is dropped.
pub(super) struct Subscription {
    pub(super) room: Arc<LiveRoom>,
    pub(super) viewer: Viewer,
    /// All of its player's.
    keys: Vec<KeyHash>,
    changes: watch::Receiver<State>,
    progress: watch::Receiver<Progress>,
    detail: Detail,
    is_crowded: bool,
    /// Until then, others' moves bring no view.
    quiet_until: Instant,
    /// When a countdown ends.
    due: Option<Instant>,
    /// When it is this socket's turn to hear of the race's progress.
    turn: Option<Instant>,
}

impl Subscription {
    /// For a socket that the room has let in.
    pub(super) fn new(room: Arc<LiveRoom>, viewer: Viewer, keys: Vec<KeyHash>) -> Self {
        let (changes, progress) = room.subscribe();
        let (detail, quiet_until) = (Detail::Leaders, Instant::now());
        Self {
            room,
            viewer,
            keys,
            changes,
            progress,
            detail,
            is_crowded: false,
            quiet_until,
            due: None,
            turn: None,
        }
    }

    /// Ends when a new [`view`](Self::view) is due.
    pub(super) async fn changed(&mut self) {
        if self.turn.is_none() && self.has_progressed().await && self.is_crowded {
            self.turn = Some(Instant::now() + STAGGER * self.viewer.unwrap_or(0).min(1000) as u32);
        }
        if let Some(turn) = self.turn {
            sleep_until(turn).await;
        }
    }

    /// Waits for a change, and gives whether a round has begun or ended.
    async fn has_progressed(&mut self) -> bool {
        // Neither channel can fail, since `room` holds the senders.
        let moved = async {
            if self.is_crowded {
                sleep_until(self.quiet_until).await;
            }
            self.changes.changed().await
        };
        let timed = async {
            match self.due {
                Some(due) => sleep_until(due).await,
                None => pending().await,
            }
        };
        tokio::select! {
            biased;
            () = timed => false,
            _ = self.progress.changed() => true,
            _ = moved => false,
        }
    }

    /// `None` once the room is forgotten.
    pub(super) fn view(&mut self, link: &str) -> Option<View> {
        let (state, now) = (self.changes.borrow_and_update(), now());
        self.progress.mark_unchanged();
        self.turn = None;
        let room = state.room()?;
        self.is_crowded = room.seats() > FEW_PLAYERS;
        self.due =
            room.countdown(now).map(|wait| Instant::now() + Duration::from_millis(wait.into()));
        let detail = std::mem::replace(&mut self.detail, Detail::Update);
        let mut view = state.view(self.room.id(), (self.viewer, detail), None, link, now)?;
        view.other_seats = room.seats_of(&self.keys);
        view.other_seats.retain(|&seat| Some(seat) != self.viewer);
        Some(view)
    }

    /// The last view took so many bytes.
    pub(super) fn note_sent(&mut self, bytes: usize) {
        let pause = Duration::from_secs(bytes as u64) / BYTES_PER_SECOND;
        self.quiet_until = Instant::now() + pause.max(LEAST_PAUSE);
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.room.let_out(self.viewer);
    }
}
