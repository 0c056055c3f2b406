//! `/ws/room`. A socket keeps only its place in one room.

use std::sync::Arc;

use shared::{
    ErrorCode, Refusal,
    room::message::{ClientMessage, ServerMessage},
};
use tokio::time::{Instant, sleep_until};

use super::{directory::Rooms, live::Entry, presence::Presence};
use crate::{
    network::Client,
    socket::{Next, Socket, player_name},
};

struct Connection {
    rooms: Arc<Rooms>,
    client: Client,
    socket: Box<Socket>,
    presence: Option<Presence>,
    link: String,
}

pub(crate) async fn serve(rooms: Arc<Rooms>, client: Client, socket: Box<Socket>) {
    let idle_at = Instant::now() + socket.idle_limit();
    let mut connection = Connection { rooms, client, socket, presence: None, link: String::new() };
    loop {
        let Connection { socket, presence, .. } = &mut connection;
        let news = async {
            match presence {
                Some(presence) => presence.changed().await,
                None => sleep_until(idle_at).await,
            }
        };
        match socket.recv_or(news).await {
            Next::Gone => return,
            Next::News => {}
            // Boxed, so that a socket that only waits does not hold the space for a change.
            Next::Message(message) => {
                if let Err(refusal) = Box::pin(connection.on_message(message)).await {
                    connection.socket.refuse(refusal);
                    continue;
                }
            }
        }
        let Connection { socket, presence, link, .. } = &mut connection;
        let Some(presence) = presence else { return connection.socket.close_idle() };
        let Some(view) = presence.view(link) else { return connection.socket.close() };
        socket.send(&ServerMessage::View(Box::new(view)));
        presence.note_sent(socket.queued_bytes());
    }
}

impl Connection {
    async fn on_message(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        let presence = match message {
            ClientMessage::Act { n, action } => {
                let Some(Presence { room, viewer: Some(player), .. }) = &self.presence else {
                    let message = "Only a player can act. Create or join a room first.";
                    return Err(Refusal::new(ErrorCode::NoGame, message));
                };
                return room.act(*player, n, action).await;
            }
            ClientMessage::Create { .. } if self.presence.is_some() => return Err(one_room()),
            ClientMessage::Create { key, name, game } => {
                self.rooms.create(game, key, player_name(name)?, self.client.key()).await?
            }
            ClientMessage::Join { room, key, name } => {
                let name = name.map(|name| player_name(Some(name))).transpose()?;
                self.enter(&room, Entry::Join(key, name)).await?
            }
            ClientMessage::Watch { room, key } => self.enter(&room, Entry::Watch(key)).await?,
        };
        if presence.viewer.is_some() {
            self.socket.quicken_heartbeat();
        }
        self.link = self.rooms.link(presence.room.id(), &self.client);
        self.presence = Some(presence);
        Ok(())
    }

    async fn enter(&mut self, room: &str, entry: Entry) -> Result<Presence, Refusal> {
        let room = self.rooms.find(room, self.client.key()).await?;
        let present = self.presence.as_ref();
        if present.is_some_and(|present| present.room.id() != room.id()) {
            return Err(one_room());
        }
        let viewer =
            room.enter(entry, self.client.key(), present.map(|present| present.viewer)).await?;
        Ok(Presence::new(room, viewer))
    }
}

fn one_room() -> Refusal {
    Refusal::new(
        ErrorCode::OutOfTurn,
        "A socket serves one room. For another, open another socket.",
    )
}
