//! What both kinds of table share: being found by token, and a chair for each page.

use std::{
    collections::HashMap,
    future::pending,
    sync::{Arc, Mutex},
    time::Duration,
};

use shared::{
    ErrorCode, Name, Refusal, Token,
    battleship::{
        Commitment, Entry, Illegal,
        message::{ClientMessage, ServerMessage},
    },
};
use tokio::{sync::mpsc, time::Instant};

use crate::{app::lock, limits::Permit, web::Socket};

/// Sockets on their way to one table. Its task takes them at once, so this is never reached in play.
const MAX_ARRIVALS: usize = 8;

type Directory = Arc<Mutex<HashMap<Token, mpsc::Sender<Box<Arrival>>>>>;

/// The open tables, each under its players' tokens and its invitation.
#[derive(Default)]
pub(crate) struct Tables(Directory);

/// A socket that is handed over to a table.
pub(super) struct Arrival {
    pub(super) socket: Box<Socket>,
    pub(super) token: Token,
    pub(super) purpose: Purpose,
}

pub(super) enum Purpose {
    Resume { round: u16, seen: u16 },
    Join { name: Name, key: Token, commitment: Commitment },
}

/// A table's entry in the directory, which ends on drop.
pub(super) struct Listing<const TOKENS: usize> {
    pub(super) tokens: [Token; TOKENS],
    pub(super) arrivals: mpsc::Receiver<Box<Arrival>>,
    directory: Directory,
    _permit: Permit,
}

impl Tables {
    pub(super) fn list<const TOKENS: usize>(&self, permit: Permit) -> Listing<TOKENS> {
        let (sender, arrivals) = mpsc::channel(MAX_ARRIVALS);
        let tokens = [(); TOKENS].map(|()| Token::random(&mut rand::rng()));
        lock(&self.0).extend(tokens.map(|token| (token, sender.clone())));
        Listing { tokens, arrivals, directory: self.0.clone(), _permit: permit }
    }

    /// Gives the socket back if there is no table to take it.
    pub(super) fn deliver(&self, arrival: Arrival) -> Result<(), Box<Socket>> {
        match lock(&self.0).get(&arrival.token) {
            Some(table) => {
                table.try_send(Box::new(arrival)).map_err(|error| error.into_inner().socket)
            }
            None => Err(arrival.socket),
        }
    }
}

impl<const TOKENS: usize> Listing<TOKENS> {
    /// No further socket finds the table.
    pub(super) fn withdraw(&self) {
        let mut directory = lock(&self.directory);
        self.tokens.iter().for_each(|token| _ = directory.remove(token));
    }
}

impl<const TOKENS: usize> Drop for Listing<TOKENS> {
    fn drop(&mut self) {
        self.withdraw();
    }
}

impl Arrival {
    pub(super) fn turn_away(mut self, refusal: Refusal) {
        self.socket.refuse(refusal);
        self.socket.close();
    }
}

/// A player's place at a table, which outlasts any one socket.
pub(super) struct Chair {
    socket: Option<Box<Socket>>,
    empty_since: Instant,
    /// The last entry that the socket has, or has had queued.
    pub(super) sent: u16,
}

impl Chair {
    pub(super) fn new(socket: Box<Socket>) -> Self {
        Self { socket: Some(socket), empty_since: Instant::now(), sent: 0 }
    }

    /// The newest socket wins.
    pub(super) fn attach(&mut self, socket: Box<Socket>, seen: u16) {
        self.dismiss(Some(&ServerMessage::Replaced));
        (self.socket, self.sent) = (Some(socket), seen);
    }

    pub(super) fn dismiss(&mut self, last_word: Option<&ServerMessage>) {
        last_word.into_iter().for_each(|message| self.send(message));
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.socket.is_none()
    }

    /// When an empty chair has been held for `hold`.
    pub(super) fn given_up_at(&self, hold: Duration) -> Option<Instant> {
        self.is_empty().then(|| self.empty_since + hold)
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

    /// `None` when the socket drops. An empty chair waits for ever.
    pub(super) async fn recv(&mut self) -> Option<ClientMessage> {
        let Some(socket) = &mut self.socket else { return pending().await };
        let message = socket.recv().await;
        if message.is_none() {
            (self.socket, self.empty_since) = (None, Instant::now());
        }
        message
    }
}

pub(super) fn unknown_table() -> Refusal {
    let message = "The relay no longer has that game or invitation: it was restarted, or the wait was too long. Start a new one.";
    Refusal::new(ErrorCode::UnknownGame, message)
}

pub(super) fn idle_table() -> ServerMessage {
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
