//! `/ws/room`. A socket keeps only its place in one room.

use std::sync::Arc;

use shared::{
    ErrorCode, Refusal,
    room::message::{ClientMessage, ServerMessage},
};
use tokio::time::{Instant, sleep_until};

use super::{directory::Rooms, live::EntryRequest, subscription::Subscription};
use crate::{
    network::Client,
    socket::{Next, Socket, player_name},
};

struct Connection {
    rooms: Arc<Rooms>,
    client: Client,
    socket: Box<Socket>,
    subscription: Option<Subscription>,
    link: String,
}

pub(crate) async fn serve(rooms: Arc<Rooms>, client: Client, socket: Box<Socket>) {
    let idle_at = Instant::now() + socket.idle_limit();
    let mut connection =
        Connection { rooms, client, socket, subscription: None, link: String::new() };
    loop {
        let Connection { socket, subscription, .. } = &mut connection;
        let event = async {
            match subscription {
                Some(subscription) => subscription.changed().await,
                None => sleep_until(idle_at).await,
            }
        };
        match socket.recv_or(event).await {
            Next::Gone => return,
            Next::Event => {}
            // Boxed, so that a socket that only waits does not hold the space for a change.
            Next::Message(message) => {
                if let Err(refusal) = Box::pin(connection.on_message(message)).await {
                    connection.socket.refuse(refusal);
                    continue;
                }
            }
        }
        let Connection { socket, subscription, link, .. } = &mut connection;
        let Some(subscription) = subscription else { return connection.socket.close_idle() };
        let Some(view) = subscription.view(link) else { return connection.socket.close() };
        socket.send(&ServerMessage::View(Box::new(view)));
        subscription.note_sent(socket.queued_bytes());
    }
}

impl Connection {
    async fn on_message(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        let subscription = match message {
            ClientMessage::Act { n, action } => {
                let Some(Subscription { room, viewer: Some(player), .. }) = &self.subscription
                else {
                    let message = "Only a player can act. Create or join a room first.";
                    return Err(Refusal::new(ErrorCode::NoGame, message));
                };
                return room.act(*player, n, action).await;
            }
            ClientMessage::Create { .. } if self.subscription.is_some() => return Err(one_room()),
            ClientMessage::Create { key, name, game } => {
                self.rooms.create(game, key, player_name(name)?, self.client.key()).await?
            }
            ClientMessage::Join { room, key, name } => {
                let name = name.map(|name| player_name(Some(name))).transpose()?;
                self.enter(&room, EntryRequest::Join(key, name)).await?
            }
            ClientMessage::Watch { room, key } => {
                self.enter(&room, EntryRequest::Watch(key)).await?
            }
        };
        if subscription.viewer.is_some() {
            self.socket.quicken_heartbeat();
        }
        self.link = self.rooms.link(subscription.room.id(), &self.client);
        self.subscription = Some(subscription);
        Ok(())
    }

    async fn enter(&mut self, room: &str, request: EntryRequest) -> Result<Subscription, Refusal> {
        let room = self.rooms.find(room, self.client.key()).await?;
        let present = self.subscription.as_ref();
        if present.is_some_and(|present| present.room.id() != room.id()) {
            return Err(one_room());
        }
        let viewer =
            room.enter(request, self.client.key(), present.map(|present| present.viewer)).await?;
        Ok(Subscription::new(room, viewer))
    }
}

fn one_room() -> Refusal {
    Refusal::new(
        ErrorCode::OutOfTurn,
        "A socket serves one room. For another, open another socket.",
    )
}
