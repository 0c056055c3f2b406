//! `/ws/me`: a player's open games and latest results, kept up to date.

use std::{collections::HashMap, future::pending, sync::Arc, time::Duration};

use shared::{
    KeyHash, Refusal, Token,
    player::message::{ClientMessage, ServerMessage},
};
use tokio::time::{Instant, sleep_until};

use super::{Players, list::Entry};
use crate::{
    history::{
        Changed, Listener, Topic, identity, lines,
        lines::{Filter, Position, Status},
    },
    network::Client,
    socket::{Next, Socket},
};

const MOST_OPEN: usize = 200;
const RECENT: usize = 10;
/// Changes within this time go out together, so that a long import costs few lists.
const PAUSE: Duration = Duration::from_millis(100);

struct Follower {
    key: KeyHash,
    listener: Listener,
    /// When the clock alone will change a game.
    due: HashMap<Token, Instant>,
    quiet_until: Instant,
}

pub(crate) async fn serve(players: Arc<Players>, _: Client, mut socket: Box<Socket>) {
    let (idle_at, mut follower) = (Instant::now() + socket.idle_limit(), None::<Follower>);
    loop {
        let event = async {
            match &follower {
                Some(follower) => follower.changed().await,
                None => sleep_until(idle_at).await,
            }
        };
        let told = match (socket.recv_or(event).await, &mut follower) {
            (Next::Gone, _) => return,
            (Next::Event, None) => return socket.close_idle(),
            (Next::Event, Some(follower)) => {
                Box::pin(follower.tell_changes(&players, &mut socket)).await
            }
            (Next::Message(ClientMessage::Follow { key }), follower) => {
                let listener = players.changes.listen(Vec::new());
                let new = Follower {
                    key: key.into(),
                    listener,
                    due: HashMap::new(),
                    quiet_until: Instant::now(),
                };
                Box::pin(follower.insert(new).tell_all(&players, &mut socket)).await
            }
        };
        if let Err(refusal) = told {
            // A change may have gone untold, and a new socket gets the whole list.
            socket.refuse(refusal);
            return socket.close();
        }
    }
}

impl Follower {
    async fn changed(&self) {
        sleep_until(self.quiet_until).await;
        let timed = async {
            match self.due.values().min() {
                Some(&due) => sleep_until(due).await,
                None => pending().await,
            }
        };
        tokio::select! {
            () = self.listener.ring() => {}
            () = timed => {}
        }
    }

    async fn tell_changes(
        &mut self,
        players: &Players,
        socket: &mut Socket,
    ) -> Result<(), Refusal> {
        self.quiet_until = Instant::now() + PAUSE;
        let mut rooms = match self.listener.take() {
            Some(Changed::Everything) => return self.tell_all(players, socket).await,
            Some(Changed::Games(rooms)) => rooms,
            None => Vec::new(),
        };
        rooms.extend(self.due.extract_if(|_, due| *due <= Instant::now()).map(|(room, _)| room));
        for room in rooms {
            let entry = players.read(self.key, move |db, player| {
                lines::find(db, player, room)?.map(|line| Entry::read(db, line)).transpose()
            });
            let entry = entry.await?.inspect(|entry| self.note_wait(entry));
            socket.send(&ServerMessage::Game {
                room,
                game: entry.and_then(|entry| entry.summary).map(Box::new),
            });
        }
        Ok(())
    }

    async fn tell_all(&mut self, players: &Players, socket: &mut Socket) -> Result<(), Refusal> {
        // Before the list is read, so that no change is missed.
        let keys = players.read(self.key, identity::keys_of).await?;
        self.listener = players.changes.listen(keys.into_iter().map(Topic::Key).collect());
        let open = Filter { kind: None, status: Some(Status::Open) };
        let mut entries = players.entries(self.key, Position::top(true), open, MOST_OPEN).await?;
        entries.extend(
            players.entries(self.key, Position::top(false), Filter::default(), RECENT).await?,
        );
        self.due.clear();
        for entry in &entries {
            self.note_wait(entry);
        }
        socket.send(&ServerMessage::Games {
            games: entries.into_iter().filter_map(|entry| entry.summary).collect(),
        });
        Ok(())
    }

    fn note_wait(&mut self, entry: &Entry) {
        if let Some(wait) = entry.wait {
            self.due.insert(entry.line.room, Instant::now() + Duration::from_millis(wait.into()));
        }
    }
}
