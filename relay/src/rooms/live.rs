//! A room in memory. A change is tried on a copy, committed, and only then shown.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
};

use shared::{
    ErrorCode, Name, Refusal, Token,
    room::{Action, Event, Locator, Room, Scene, View},
};
use tokio::sync::watch;

use super::{
    attendance::{Attendance, Capacity, Viewer},
    saved::{self, Saved},
};
use crate::{
    limits::ClientKey,
    store::{Store, now},
    sync::lock,
};

/// The rooms that are in use. Each is dropped with the last socket or request that holds it.
pub(super) struct LiveRooms {
    pub(super) store: Store,
    capacity: Capacity,
    by_id: Mutex<HashMap<Token, Weak<LiveRoom>>>,
}

pub(super) struct LiveRoom {
    id: Token,
    all: Arc<LiveRooms>,
    /// Held for a whole load or change, so that there is one at a time. Views need not wait for it.
    busy: tokio::sync::Mutex<()>,
    /// Only the latest is kept, so a slow socket skips views and holds up nobody.
    state: watch::Sender<State>,
}

#[derive(Default)]
struct State {
    /// `None` until it is loaded, and once it is out of date.
    saved: Option<Saved>,
    attendance: Attendance,
}

/// How a socket asks to come in.
pub(super) enum Entry {
    Join(Token, Option<Name>),
    Watch(Option<Token>),
}

/// One socket's place in a room, until it is dropped.
pub(super) struct Presence {
    pub(super) room: Arc<LiveRoom>,
    pub(super) viewer: Viewer,
    changes: watch::Receiver<State>,
}

impl LiveRooms {
    pub(super) fn new(store: Store, capacity: Capacity) -> Arc<Self> {
        Arc::new(Self { store, capacity, by_id: Mutex::default() })
    }

    /// The same room for everyone who asks. Whether it exists shows when it is used.
    pub(super) fn get(self: &Arc<Self>, id: Token) -> Arc<LiveRoom> {
        let mut by_id = lock(&self.by_id);
        by_id.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (busy, state) = Default::default();
            let room = Arc::new(LiveRoom { id, all: self.clone(), busy, state });
            by_id.insert(id, Arc::downgrade(&room));
            room
        })
    }
}

impl LiveRoom {
    pub(super) fn id(&self) -> Token {
        self.id
    }

    /// Stores a new `room`, and lets in its first player.
    pub(super) async fn create(
        self: &Arc<Self>,
        (room, opening): (Room, Event),
        client: ClientKey,
    ) -> Result<Presence, Refusal> {
        let (_busy, id) = (self.busy.lock().await, self.id);
        self.admit(Some(0), false, client)?;
        let saved = self.all.store.write(move |db| saved::create(db, id, room, &opening, now()));
        Ok(self.let_in(Some(0), Some(saved.await?)))
    }

    /// `present` is the socket's place, if it is in this room already.
    pub(super) async fn enter(
        self: &Arc<Self>,
        entry: Entry,
        client: ClientKey,
        present: Option<Viewer>,
    ) -> Result<Presence, Refusal> {
        let _busy = self.busy.lock().await;
        let mut copy = self.copy().await?;
        let (viewer, returning, event) = match entry {
            Entry::Watch(key) => {
                let viewer = key.and_then(|key| copy.room.seat_of(key));
                (viewer, viewer.is_some(), None)
            }
            Entry::Join(key, name) => {
                let returning = copy.room.seat_of(key).is_some();
                let (player, event) = copy.room.join(key, name, now())?;
                (Some(player), returning, event)
            }
        };
        if present != Some(viewer) {
            self.admit(viewer, returning, client)?;
        }
        let changed = match event {
            Some(event) => Some(self.commit(copy, event).await?),
            None => None,
        };
        Ok(self.let_in(viewer, changed))
    }

    pub(super) async fn act(&self, player: usize, n: u32, action: Action) -> Result<(), Refusal> {
        let _busy = self.busy.lock().await;
        let mut copy = self.copy().await?;
        if let Some(event) = copy.room.act(player, n, action, now())? {
            let saved = self.commit(copy, event).await?;
            self.show(Some(saved));
        }
        Ok(())
    }

    /// For a spectator with no socket. `None` if there is no such `round`.
    pub(super) async fn look(
        &self,
        round: Option<usize>,
        link: &str,
    ) -> Result<Option<View>, Refusal> {
        let _busy = self.busy.lock().await;
        self.copy().await?;
        Ok(self.state.borrow().view(self.id, None, round, link))
    }

    /// For when the database has changed under it. Its sockets close, and so come back to the truth.
    pub(super) async fn forget(&self) {
        let _busy = self.busy.lock().await;
        self.show(None);
    }

    /// Loads the room first, if nobody has.
    async fn copy(&self) -> Result<Saved, Refusal> {
        if let Some(saved) = &self.state.borrow().saved {
            return Ok(saved.clone());
        }
        let id = self.id;
        let saved = self.all.store.read(move |db| saved::load(db, id)).await?;
        self.show(saved.clone());
        saved.ok_or_else(Locator::unknown)
    }

    async fn commit(&self, copy: Saved, event: Event) -> Result<Saved, Refusal> {
        let id = self.id;
        let saved = self.all.store.write(move |db| saved::append(db, id, copy, &event, now()));
        saved.await?.ok_or_else(|| {
            self.show(None);
            let message = "This game has changed in the relay's database. Open it again.";
            Refusal::new(ErrorCode::Storage, message)
        })
    }

    fn show(&self, saved: Option<Saved>) {
        self.state.send_modify(|state| state.saved = saved);
    }

    fn admit(&self, viewer: Viewer, returning: bool, client: ClientKey) -> Result<(), Refusal> {
        let mut verdict = Ok(());
        self.state.send_if_modified(|state| {
            verdict = state.attendance.admit(viewer, returning, client, &self.all.capacity);
            false
        });
        verdict
    }

    /// In one step, so that no view shows a new player as away.
    fn let_in(self: &Arc<Self>, viewer: Viewer, changed: Option<Saved>) -> Presence {
        self.state.send_if_modified(|state| {
            let changed = changed.map(|saved| state.saved = Some(saved)).is_some();
            state.attendance.add(viewer) || changed
        });
        Presence { room: self.clone(), viewer, changes: self.state.subscribe() }
    }
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        let mut by_id = lock(&self.all.by_id);
        // Someone may have asked for it anew since the last holder let go.
        if by_id.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            by_id.remove(&self.id);
        }
    }
}

impl State {
    fn view(&self, id: Token, viewer: Viewer, round: Option<usize>, link: &str) -> Option<View> {
        let (saved, is_here) = (self.saved.as_ref()?, |player| self.attendance.is_here(player));
        saved.room.view(viewer, round, Scene::new(id, saved.code, link, &is_here, now()))
    }
}

impl Presence {
    /// Ends when the room has changed since the last [`view`](Self::view).
    pub(super) async fn changed(&mut self) {
        // It cannot fail, since `room` holds the sender.
        let _ = self.changes.changed().await;
    }

    /// `None` once the room is forgotten.
    pub(super) fn view(&mut self, link: &str) -> Option<View> {
        self.changes.borrow_and_update().view(self.room.id, self.viewer, None, link)
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.room.state.send_if_modified(|state| state.attendance.remove(self.viewer));
    }
}
