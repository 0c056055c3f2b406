//! `/ws/battleship`, until the socket has a table.

use std::sync::Arc;

use shared::{
    ErrorCode, Name, Refusal, Token,
    battleship::{Address, Commitment, Role, Settings, message::ClientMessage},
};
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;

use super::{
    Door, Link, dial, friends, invitation,
    policy::Circumstances,
    program::{self, Hosting, Peer},
    table::{Arrival, Purpose, unknown_table},
};
use crate::{
    app::{App, player_name},
    limits::Permit,
    network,
    web::{Client, Socket},
};

/// Where a first message leads.
enum Opening {
    Program(Permit, Peer),
    Friend(Permit, Name, Commitment),
    Existing(Token, Purpose),
}

pub(crate) async fn serve(app: Arc<App>, client: Client, mut socket: Box<Socket>) {
    let deadline = Instant::now() + app.options.limits.socket_idle;
    loop {
        let message = match timeout_at(deadline, socket.recv()).await {
            Ok(Some(message)) => message,
            Ok(None) => return,
            Err(_) => return socket.close_idle(),
        };
        let opening = tokio::select! {
            biased;
            opening = open(&app, &client, message) => opening,
            () = until_cancelled(&mut socket) => return socket.close(),
        };
        match opening {
            Ok(Opening::Program(permit, peer)) => {
                let listing = app.tables.list(permit);
                tokio::spawn(program::run(app, listing, socket, peer).in_current_span());
                return;
            }
            Ok(Opening::Friend(permit, name, commitment)) => {
                let listing = app.tables.list(permit);
                let invitation =
                    invitation::new(&app, &client.origin, listing.tokens[friends::INVITATION]);
                tokio::spawn(
                    friends::run(app, listing, socket, name, commitment, invitation)
                        .in_current_span(),
                );
                return;
            }
            Ok(Opening::Existing(token, purpose)) => {
                let Err(returned) = app.tables.deliver(Arrival { socket, token, purpose }) else {
                    return;
                };
                socket = returned;
                socket.refuse(unknown_table());
            }
            Err(refusal) => socket.refuse(refusal),
        }
    }
}

/// Keeps the socket served during a dial.
async fn until_cancelled(socket: &mut Socket) {
    while socket.recv().await.is_some_and(|message: ClientMessage| message != ClientMessage::Leave)
    {
        socket.refuse(Refusal::new(
            ErrorCode::OutOfTurn,
            "The relay is still connecting. Wait for its answer.",
        ));
    }
}

async fn open(app: &App, client: &Client, message: ClientMessage) -> Result<Opening, Refusal> {
    let new_table = || {
        app.quotas.games.take(client.key())?;
        app.quotas.tables.take(Some(client.key()))
    };
    // A whole link will do for the code at its end.
    let token = |text: String| {
        text.rsplit('=').next().and_then(|code| code.parse().ok()).ok_or_else(unknown_table)
    };
    Ok(match message {
        ClientMessage::Connect { name, address, settings } => {
            let address =
                address.parse().map_err(|error| Refusal::new(ErrorCode::BadAddress, error))?;
            let (name, permit) = (player_name(name)?, new_table()?);
            Opening::Program(permit, connect(app, client, &address, name, settings).await?)
        }
        ClientMessage::Host { name, port, last_port, settings } => {
            let (name, permit) = (player_name(name)?, new_table()?);
            let port_permit = app.quotas.ports.take(Some(client.key()))?;
            let (listener, port) = app.ports.open(port, last_port, client.personal, port_permit)?;
            tracing::info!("hosting on port {}", port.number);
            let addresses =
                app.ports.addresses(port.number, app.options.public_url.as_ref(), &client.origin);
            let hosting =
                Hosting { door: Door::new(listener, name, settings), port, addresses, settings };
            Opening::Program(permit, Peer::Expected(Box::new(hosting)))
        }
        ClientMessage::Invite { name, commitment } => {
            let name = player_name(name)?;
            Opening::Friend(new_table()?, name, commitment)
        }
        ClientMessage::Join { name, invitation, key, commitment } => Opening::Existing(
            token(invitation)?,
            Purpose::Join { name: player_name(name)?, key, commitment },
        ),
        ClientMessage::Resume { token: text, round, seen } => {
            Opening::Existing(token(text)?, Purpose::Resume { round, seen })
        }
        _ => {
            return Err(Refusal::new(
                ErrorCode::NoGame,
                "Connect, host, invite, join or resume first.",
            ));
        }
    })
}

async fn connect(
    app: &App,
    client: &Client,
    address: &Address,
    name: Name,
    settings: Settings,
) -> Result<Peer, Refusal> {
    app.quotas.dials.take(client.key())?;
    let own_addresses = network::own_addresses();
    if own_addresses.is_empty() && !client.personal {
        // Without them, the policy would take the relay's own machine for a stranger's.
        return Err(Refusal::new(
            ErrorCode::Limit,
            "The relay cannot read its own addresses just now. Try again soon.",
        ));
    }
    let is_game_port = |own| app.ports.is_open(own);
    let now = Circumstances {
        personal: client.personal,
        own_addresses: &own_addresses,
        is_game_port: &is_game_port,
    };
    let dialled = dial(address, |destination| app.policy.judge(destination, &now)).await;
    match &dialled {
        Ok(_) => tracing::info!("connected to {address}"),
        Err(refusal) => tracing::info!("did not connect to {address}: {:?}", refusal.code()),
    }
    Ok(Peer::Linked(Box::new(Link::new(dialled?, Role::Connector, name, settings))))
}
