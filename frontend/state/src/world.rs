//! What goes into a state machine, and what comes out.

use rand::CryptoRng;
use serde::Serialize;
use shared::{
    Name, Token,
    room::{View, message::ServerMessage},
    worker::{Answer, Question},
};

use crate::storage::Storage;

/// After the relay has refused a message for coming too fast, or for its database.
pub(crate) const RESEND_MS: u32 = 1000;

/// One part of the page. Only these three calls change it.
pub trait Machine {
    /// What the player can do.
    type Intent;

    fn act(&mut self, intent: Self::Intent, world: &mut World<'_>);
    /// A machine keeps the ticket of each effect with whatever asked for it, and drops the news of
    /// any other. So a late reply cannot land on another game.
    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>);
    /// Another tab has written this key.
    fn stored_elsewhere(&mut self, key: &str, world: &mut World<'_>);
}

/// Ties news to the effect that caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A WebSocket to this path, which reconnects until it is closed.
    Open(Ticket, &'static str),
    /// Lost without a word unless the socket is open.
    Send(Ticket, String),
    Close(Ticket),
    Fetch(Ticket, String),
    Ask(Ticket, Question),
    /// After this many milliseconds.
    Wake(Ticket, u32),
    /// Start loading the engine, for a question that is sure to come.
    WarmUp,
    Play(Sound),
    /// A file's name, and its text.
    Download(&'static str, String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Whatever was sent since the last `Lost` is gone: say again what still matters.
    Opened,
    Message(String),
    Lost,
    /// `None` if the relay cannot be reached.
    Fetched(Option<Reply>),
    /// `None` if the engine does not load.
    Answered(Option<Answer>),
    Woken,
}

/// To an HTTP request.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// The route's JSON, or a refusal's.
    pub body: String,
    /// The relay's clock, in Unix milliseconds and to the second.
    pub date: Option<i64>,
}

impl Reply {
    /// From `GET /api/rooms/ID`, unless it is a refusal.
    pub(crate) fn view(&self) -> Option<View> {
        let ServerMessage::View(view) = serde_json::from_str(&self.body).ok()? else { return None };
        Some(*view)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Peg,
    Feedback,
    Splash,
    Hit,
    Sunk,
    Won,
    Lost,
}

/// All that a machine can reach during one call. The effects run after it, so whatever it stores
/// is stored before any message leaves.
pub struct World<'a> {
    pub storage: &'a mut dyn Storage,
    pub rng: &'a mut dyn CryptoRng,
    /// Unix milliseconds on the device's clock, which may be wrong by any amount.
    pub now: i64,
    /// The player's.
    pub name: Name,
    pub effects: Vec<Effect>,
}

impl World<'_> {
    pub(crate) fn token(&mut self) -> Token {
        Token::random(&mut self.rng)
    }

    pub(crate) fn open(&mut self, path: &'static str) -> Ticket {
        self.start(|ticket| Effect::Open(ticket, path))
    }

    pub(crate) fn send(&mut self, socket: Ticket, message: &impl Serialize) {
        self.effects.extend(serde_json::to_string(message).map(|text| Effect::Send(socket, text)));
    }

    pub(crate) fn close(&mut self, socket: Ticket) {
        self.effects.push(Effect::Close(socket));
    }

    pub(crate) fn fetch(&mut self, path: String) -> Ticket {
        self.start(|ticket| Effect::Fetch(ticket, path))
    }

    pub(crate) fn ask(&mut self, question: Question) -> Ticket {
        self.start(|ticket| Effect::Ask(ticket, question))
    }

    pub(crate) fn wake(&mut self, millis: u32) -> Ticket {
        self.start(|ticket| Effect::Wake(ticket, millis))
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.effects.push(Effect::Play(sound));
    }

    fn start(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        let ticket = Ticket(self.rng.next_u64());
        self.effects.push(effect(ticket));
        ticket
    }
}
