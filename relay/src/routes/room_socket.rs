//! `/ws/room` has two features behind it. A socket goes to the one that has its room.

use std::sync::Arc;

use shared::{
    ErrorCode, Refusal,
    room::{GameKind, message::ClientMessage},
};
use tokio::time::{Instant, sleep_until};

use super::app::App;
use crate::{
    mastermind::SoloVisit,
    network::Client,
    rooms::Visit,
    socket::{Next, Socket},
};

enum Found<'a> {
    Room(Visit),
    Solo(SoloVisit<'a>),
    /// The socket went while it waited for an opponent.
    Nothing,
}

pub(super) async fn serve(app: Arc<App>, client: Client, mut socket: Box<Socket>) {
    let idle_at = Instant::now() + socket.idle_limit();
    loop {
        let message = match socket.recv_or(sleep_until(idle_at)).await {
            Next::Gone => return,
            Next::Event => return socket.close_idle(),
            Next::Message(message) => message,
        };
        // Boxed, so that a socket holds the space only for what it does.
        let serving: std::pin::Pin<Box<dyn Future<Output = ()> + Send>> =
            match Box::pin(find(&app, &client, &mut socket, message)).await {
                Ok(Found::Room(visit)) => Box::pin(visit.serve(socket)),
                Ok(Found::Nothing) => return,
                Ok(Found::Solo(visit)) => Box::pin(visit.serve(socket)),
                Err(refusal) => {
                    socket.refuse(refusal);
                    continue;
                }
            };
        return serving.await;
    }
}

async fn find<'a>(
    app: &'a App,
    client: &'a Client,
    socket: &mut Socket,
    message: ClientMessage,
) -> Result<Found<'a>, Refusal> {
    if matches!(message, ClientMessage::Seek { .. }) {
        return Ok(crate::rooms::seek(&app.rooms, client, socket, message)
            .await?
            .map_or(Found::Nothing, Found::Room));
    }
    if !matches!(message, ClientMessage::Create { game: GameKind::Mastermind(_), .. }) {
        match Visit::begin(&app.rooms, client, message.clone()).await {
            Err(refusal) if refusal.code() == ErrorCode::UnknownGame => {}
            visit => return visit.map(Found::Room),
        }
    }
    SoloVisit::begin(&app.mastermind, client, message).await.map(Found::Solo)
}
