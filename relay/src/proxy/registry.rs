//! Finding a game by token, and handing a socket over to its task.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use shared::{ErrorCode, Name, Refusal, Token, battleship::Commitment};
use tokio::sync::mpsc;

use crate::{limits::Permit, socket::Socket, sync::lock};

/// Sockets on their way to one game. Any more wait their turn.
const MAX_ARRIVALS: usize = 8;

type Directory = Arc<Mutex<HashMap<Token, mpsc::Sender<Box<Arrival>>>>>;

/// The open games, each under its players' tokens and its invitation.
#[derive(Default)]
pub(super) struct Registry(Directory);

/// A socket that is handed over to a game.
pub(super) struct Arrival {
    pub(super) socket: Box<Socket>,
    pub(super) token: Token,
    pub(super) purpose: Purpose,
}

pub(super) enum Purpose {
    Resume { round: u16, seen: u16 },
    Join { name: Name, key: Token, commitment: Commitment },
}

/// A game's entry in the directory, which ends on drop.
pub(super) struct Registration<const TOKENS: usize> {
    pub(super) tokens: [Token; TOKENS],
    pub(super) arrivals: mpsc::Receiver<Box<Arrival>>,
    directory: Directory,
    _permit: Permit,
}

impl Registry {
    pub(super) fn register<const TOKENS: usize>(&self, permit: Permit) -> Registration<TOKENS> {
        let (sender, arrivals) = mpsc::channel(MAX_ARRIVALS);
        let tokens = [(); TOKENS].map(|()| Token::random(&mut rand::rng()));
        lock(&self.0).extend(tokens.map(|token| (token, sender.clone())));
        Registration { tokens, arrivals, directory: self.0.clone(), _permit: permit }
    }

    /// Gives the socket back if there is no game to take it.
    pub(super) async fn deliver(&self, arrival: Arrival) -> Result<(), Box<Socket>> {
        let Some(game) = lock(&self.0).get(&arrival.token).cloned() else {
            return Err(arrival.socket);
        };
        game.send(Box::new(arrival)).await.map_err(|error| error.0.socket)
    }
}

impl<const TOKENS: usize> Registration<TOKENS> {
    /// No further socket finds the game.
    pub(super) fn withdraw(&self) {
        let mut directory = lock(&self.directory);
        self.tokens.iter().for_each(|token| _ = directory.remove(token));
    }
}

impl<const TOKENS: usize> Drop for Registration<TOKENS> {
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

pub(super) fn unknown_game() -> Refusal {
    let message = "The relay no longer has that game or invitation: it was restarted, or the wait was too long. Start a new one.";
    Refusal::new(ErrorCode::UnknownGame, message)
}
