//! The one socket to `/ws/mastermind`. It lasts from game to game, since the relay would keep a
//! dropped socket's seat, and the player would queue behind it.

use shared::{
    ErrorCode,
    mastermind::message::{ClientMessage, ServerMessage},
};

use crate::world::{News, Ticket, World};

#[derive(Default)]
pub(super) struct Connection {
    socket: Option<Ticket>,
    /// `None` until the first attempt has ended.
    is_up: Option<bool>,
    /// How many `open`s the relay has yet to come to. Until then, it speaks of an earlier game.
    behind: u32,
}

pub(super) enum Heard {
    /// The game has to be opened again.
    Connected,
    Lost,
    /// About the game that was opened last.
    Message(ServerMessage),
}

impl Connection {
    pub(super) fn is_down(&self) -> bool {
        self.is_up == Some(false)
    }

    /// Sends an `open`, or else connects.
    pub(super) fn open(&mut self, open: &ClientMessage, world: &mut World) {
        self.socket.get_or_insert_with(|| world.open("/ws/mastermind"));
        self.behind += u32::from(self.is_up == Some(true));
        self.send(open, world);
    }

    pub(super) fn send(&self, message: &ClientMessage, world: &mut World) {
        if let Some(socket) = self.socket.filter(|_| self.is_up == Some(true)) {
            world.send(socket, message);
        }
    }

    pub(super) fn close(&mut self, world: &mut World) {
        std::mem::take(self).socket.into_iter().for_each(|socket| world.close(socket));
    }

    pub(super) fn hear(&mut self, ticket: Ticket, news: &News, world: &mut World) -> Option<Heard> {
        self.socket.filter(|&socket| socket == ticket)?;
        let News::Message(text) = news else {
            let is_up = *news == News::Opened;
            (self.is_up, self.behind) = (Some(is_up), 0);
            return Some(if is_up { Heard::Connected } else { Heard::Lost });
        };
        match serde_json::from_str(text).ok()? {
            ServerMessage::Opening { .. } => self.behind = self.behind.saturating_sub(1),
            message if self.behind == 0 => return Some(Heard::Message(message)),
            // It may have turned away an `open` itself, and then the relay would never catch up.
            ServerMessage::Error(refusal)
                if matches!(refusal.code(), ErrorCode::Limit | ErrorCode::BadMessage) =>
            {
                self.close(world);
                return Some(Heard::Message(ServerMessage::Error(refusal)));
            }
            _ => {}
        }
        None
    }
}
