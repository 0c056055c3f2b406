//! A player's side of a game, and the refusals that it can be sent.

use std::{future::pending, time::Duration};

use shared::{
    ErrorCode, Refusal,
    battleship::tcp::{
        Entry, Illegal,
        message::{ClientMessage, ServerMessage},
    },
};
use tokio::time::Instant;

use crate::socket::Socket;

/// How long a game is kept.
#[derive(Clone, Copy)]
pub(super) struct Timeouts {
    /// For a player with no socket.
    pub(super) away: Duration,
    /// Without a move.
    pub(super) idle: Duration,
}

/// The player's newest socket, or else how long they have been away.
pub(super) struct PlayerSocket {
    socket: Option<Box<Socket>>,
    away_since: Instant,
    /// The last entry that the socket has, or has had queued.
    pub(super) sent: u16,
}

impl PlayerSocket {
    pub(super) fn new(socket: Box<Socket>) -> Self {
        Self { socket: Some(socket), away_since: Instant::now(), sent: 0 }
    }

    /// The newest socket wins.
    pub(super) fn attach(&mut self, socket: Box<Socket>, seen: u16) {
        self.dismiss(Some(&ServerMessage::Replaced));
        self.socket = Some(socket);
        self.sent = seen;
    }

    pub(super) fn dismiss(&mut self, last_word: Option<&ServerMessage>) {
        if let Some(message) = last_word {
            self.send(message);
        }
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }

    /// When the player will have been away for `hold`.
    pub(super) fn given_up_at(&self, hold: Duration) -> Option<Instant> {
        self.socket.is_none().then(|| self.away_since + hold)
    }

    pub(super) fn send(&mut self, message: &ServerMessage) {
        if let Some(socket) = &mut self.socket {
            socket.send(message);
        }
    }

    pub(super) fn send_entry(&mut self, entry: Entry) {
        self.sent = entry.n;
        self.send(&ServerMessage::Entry(entry));
    }

    /// `None` when the socket drops. With none, it waits for ever.
    pub(super) async fn recv(&mut self) -> Option<ClientMessage> {
        let Some(socket) = &mut self.socket else { return pending().await };
        let message = socket.recv().await;
        if message.is_none() {
            self.socket = None;
            self.away_since = Instant::now();
        }
        message
    }
}

pub(super) fn idle_game() -> ServerMessage {
    let message = "Nobody moved for a long time, so the relay closed the game. Start a new one.";
    ServerMessage::Error(Refusal::new(ErrorCode::UnknownGame, message))
}

pub(super) fn not_now() -> Refusal {
    Refusal::new(
        ErrorCode::OutOfTurn,
        "That message does not fit this game now. For another game, open another socket.",
    )
}

pub(super) fn illegal(error: Illegal) -> Refusal {
    Refusal::new(
        if error == Illegal::Over { ErrorCode::GameOver } else { ErrorCode::OutOfTurn },
        error,
    )
}
