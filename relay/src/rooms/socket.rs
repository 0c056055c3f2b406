//! `/ws/room`, for a socket that has found its room.

use std::sync::Arc;

use shared::{
    KeyHash, Refusal,
    room::message::{ClientMessage, ServerMessage},
};

use super::{
    directory::{Arrival, Rooms},
    subscription::Subscription,
};
use crate::{
    network::Client,
    socket::{Next, Socket, given_name, not_a_player, one_room},
};

/// A socket keeps only its place in one room.
pub(crate) struct Visit {
    rooms: Arc<Rooms>,
    client: Client,
    subscription: Subscription,
    link: String,
}

impl Visit {
    pub(crate) async fn begin(
        rooms: &Arc<Rooms>,
        client: &Client,
        message: ClientMessage,
    ) -> Result<Self, Refusal> {
        let subscription = subscribe(rooms, client, message, None).await?;
        let link = rooms.link(subscription.room.id(), client);
        Ok(Self { rooms: rooms.clone(), client: client.clone(), subscription, link })
    }

    pub(crate) async fn serve(mut self, mut socket: Box<Socket>) {
        loop {
            if self.subscription.viewer.is_some() {
                socket.quicken_heartbeat();
            }
            let Some(view) = self.subscription.view(&self.link) else { return socket.close() };
            socket.send(&ServerMessage::View(Box::new(view)));
            self.subscription.note_sent(socket.queued_bytes());
            loop {
                match socket.recv_or(self.subscription.changed()).await {
                    Next::Gone => return,
                    Next::Event => break,
                    // Boxed, so that a socket that only waits does not hold the space for a change.
                    Next::Message(message) => match Box::pin(self.on_message(message)).await {
                        Ok(()) => break,
                        Err(refusal) => socket.refuse(refusal),
                    },
                }
            }
        }
    }

    async fn on_message(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        if let (ClientMessage::Act { n, action }, Some(player)) =
            (&message, self.subscription.viewer)
        {
            return self.subscription.room.act(player, *n, action.clone()).await;
        }
        self.subscription =
            subscribe(&self.rooms, &self.client, message, Some(&self.subscription)).await?;
        Ok(())
    }
}

async fn subscribe(
    rooms: &Rooms,
    client: &Client,
    message: ClientMessage,
    present: Option<&Subscription>,
) -> Result<Subscription, Refusal> {
    let (room, arrival) = match message {
        ClientMessage::Act { .. } => return Err(not_a_player()),
        ClientMessage::Seek { .. } => return Err(one_room()),
        ClientMessage::Create { .. } if present.is_some() => return Err(one_room()),
        ClientMessage::Create { key, name, game, room } => {
            return rooms.create((room, game), (key.into(), given_name(name)?), client.key()).await;
        }
        ClientMessage::Join { room, key, name, seat } => {
            (room, Arrival { key: Some(key.into()), seat, name: given_name(name)?, joins: true })
        }
        ClientMessage::Watch { room, key, seat } => {
            (room, Arrival { key: key.map(KeyHash::from), seat, ..Arrival::default() })
        }
    };
    let room = rooms.find(&room, client.key()).await?;
    if present.is_some_and(|present| present.room.id() != room.id()) {
        return Err(one_room());
    }
    let present = present.map(|present| present.viewer);
    rooms.enter(room, arrival, client.key(), present).await
}
