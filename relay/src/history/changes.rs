//! Wakes the sockets that show a player's list or a solo game. It carries no content: they read
//! what is stored.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use shared::{KeyHash, Token};
use tokio::sync::Notify;

use common::lock;

/// Past so many unread changes, it is cheaper to read the whole list.
const MOST_UNREAD: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    /// The games of one of a player's keys.
    Key(KeyHash),
    SoloGame(Token),
}

pub(crate) enum Changed {
    Games(Vec<Token>),
    Everything,
}

/// Its clones share the listeners.
#[derive(Clone, Default)]
pub(crate) struct Changes(Arc<Mutex<HashMap<Topic, Vec<Arc<Inbox>>>>>);

#[derive(Default)]
struct Inbox {
    unread: Mutex<Option<Changed>>,
    bell: Notify,
}

/// It listens until it is dropped.
pub(crate) struct Listener {
    changes: Changes,
    topics: Vec<Topic>,
    inbox: Arc<Inbox>,
}

impl Changes {
    pub(crate) fn listen(&self, topics: Vec<Topic>) -> Listener {
        let (inbox, mut all) = (Arc::<Inbox>::default(), lock(&self.0));
        for &topic in &topics {
            all.entry(topic).or_default().push(inbox.clone());
        }
        Listener { changes: self.clone(), topics, inbox }
    }

    /// Of one game, or with none, of everything. Call it once the change is committed.
    pub(crate) fn tell(&self, topics: impl IntoIterator<Item = Topic>, game: Option<Token>) {
        self.tell_but(None, topics, game);
    }

    /// The same, for a change that `author` knows of already.
    pub(crate) fn tell_but(
        &self,
        author: Option<&Listener>,
        topics: impl IntoIterator<Item = Topic>,
        game: Option<Token>,
    ) {
        let all = lock(&self.0);
        for inbox in topics.into_iter().filter_map(|topic| all.get(&topic)).flatten() {
            if author.is_some_and(|author| Arc::ptr_eq(&author.inbox, inbox)) {
                continue;
            }
            let mut unread = lock(&inbox.unread);
            match (unread.get_or_insert(Changed::Games(Vec::new())), game) {
                (Changed::Games(games), Some(game)) if games.contains(&game) => {}
                (Changed::Games(games), Some(game)) if games.len() < MOST_UNREAD => {
                    games.push(game)
                }
                (unread, _) => *unread = Changed::Everything,
            }
            inbox.bell.notify_one();
        }
    }
}

impl Listener {
    /// Ends once there is something to [`take`](Self::take). It can be dropped at any time.
    pub(crate) async fn ring(&self) {
        while lock(&self.inbox.unread).is_none() {
            self.inbox.bell.notified().await;
        }
    }

    pub(crate) fn take(&self) -> Option<Changed> {
        lock(&self.inbox.unread).take()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut all = lock(&self.changes.0);
        for topic in &self.topics {
            let mut others = all.remove(topic).unwrap_or_default();
            others.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            if !others.is_empty() {
                all.insert(*topic, others);
            }
        }
    }
}
