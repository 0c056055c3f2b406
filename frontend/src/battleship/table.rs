//! The page's side of `/ws/battleship`. The log changes only by the relay's entries.

use shared::{
    ErrorCode, Refusal, Token,
    battleship::{
        Entry, Event, Log, Move, Player, Role, Settings, Side,
        message::{ClientMessage, Friend, ServerMessage},
    },
};

use super::{
    game::{Game, Opponent},
    state::{Line, Screen, State},
};
use crate::browser::socket::News;

const RESTARTED: &str =
    "The relay was stopped or restarted, which ended this game. Your fleet is kept for a new one.";

impl State {
    pub(super) fn wants_socket(&self) -> bool {
        self.live.line != Line::Replaced
            && self.game().is_some_and(|game| game.computer().is_none() && game.stopped.is_none())
    }

    pub(super) fn hear(&mut self, news: News<ServerMessage>) {
        match news {
            News::Opened => self.greeting().iter().for_each(|greeting| self.send(greeting)),
            News::Lost => {
                (self.live.line, self.live.seated, self.live.revealed) = (Line::Down, false, false)
            }
            News::Message(message) => self.on_message(message),
        }
    }

    pub(super) fn send(&self, message: &ClientMessage) {
        self.live.socket.iter().for_each(|socket| socket.send(message));
    }

    /// Sends whatever the relay may not have had. It ignores what it has.
    pub(super) fn resend(&mut self) {
        let Some(game) = self.game().filter(|_| self.live.seated) else { return };
        if let Some((play, seen)) = self.live.pending {
            self.send(&ClientMessage::Play { play, seen });
        }
        if let Some((round, next)) =
            game.friendly().and_then(|friendly| Some((friendly.round, friendly.next?)))
        {
            self.send(&ClientMessage::Rematch {
                round: round.saturating_add(1),
                commitment: next.commitment(),
            });
        }
        self.pay_what_is_owed();
    }

    fn pay_what_is_owed(&mut self) {
        let Some(game) = self.game() else { return };
        if let Some(play) = Player::new(game.turns(), Side::Us, self.saved.fleet).owed() {
            self.send(&ClientMessage::Play { play, seen: game.log.last() });
        }
        if let Some(friendly) = game.friendly().filter(|_| game.is_over() && !self.live.revealed) {
            self.send(&ClientMessage::Reveal { reveal: friendly.ours });
            self.live.revealed = true;
        }
    }

    fn greeting(&self) -> Option<ClientMessage> {
        let (game, name) = (self.game()?, Some(self.name.to_string()));
        if let Some(token) = game.table {
            let round = game.friendly().map_or(0, |friendly| friendly.round);
            return Some(ClientMessage::Resume {
                token: token.to_string(),
                round,
                seen: game.log.last(),
            });
        }
        Some(match &game.opponent {
            Opponent::Computer(_) => return None,
            Opponent::Program(program) => {
                let (settings, last_port) = (program.habits.settings, self.preferences.last_port);
                match program.address.clone() {
                    Some(address) => ClientMessage::Connect { name, address, settings },
                    None => ClientMessage::Host { name, port: program.port, last_port, settings },
                }
            }
            Opponent::Friend(friendly) => {
                let commitment = friendly.ours.commitment();
                match friendly.invitation.clone() {
                    Some(invitation) => {
                        ClientMessage::Join { name, invitation, key: game.id, commitment }
                    }
                    None => ClientMessage::Invite { name, commitment },
                }
            }
        })
    }

    fn on_message(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Table { token, role, settings, round } => {
                self.on_table(token, role, settings, round)
            }
            ServerMessage::Listening { port, addresses } => {
                self.live.listening = addresses;
                self.preferences.change(&|all| all.last_port = Some(port));
            }
            ServerMessage::Caller { text, fix } => self.live.caller = Some((text, fix)),
            ServerMessage::Invitation(invitation) => self.live.invitation = Some(invitation),
            ServerMessage::Entry(entry) => self.on_entry(entry),
            ServerMessage::Friend(friend) => {
                if let Some(Game { opponent: Opponent::Friend(friendly), .. }) =
                    &mut self.saved.game
                {
                    // The commitment that came before the first shot is the one that counts.
                    let commitment = friendly.friend.unwrap_or(friend).commitment;
                    friendly.friend = Some(Friend { commitment, ..friend });
                }
            }
            ServerMessage::Report { text } => {
                if let Some(Game { opponent: Opponent::Program(program), .. }) =
                    &mut self.saved.game
                {
                    program.report = Some(text);
                }
            }
            ServerMessage::Replaced => self.live.line = Line::Replaced,
            ServerMessage::Shutdown => self.stop(Refusal::new(ErrorCode::UnknownGame, RESTARTED)),
            ServerMessage::Error(refusal) => self.on_refusal(refusal),
            _ => {}
        }
    }

    fn on_table(&mut self, token: Token, role: Role, settings: Settings, round: u16) {
        let Some(game) = &mut self.saved.game else { return };
        let mut is_new = game.table.replace(token).is_none();
        if let Opponent::Friend(friendly) = &mut game.opponent
            && friendly.round != round
        {
            friendly.ours = friendly.next.take().unwrap_or(friendly.ours);
            (friendly.round, friendly.friend, self.saved.fleet) =
                (round, None, friendly.ours.fleet());
            (self.live.pending, self.live.revealed, is_new) = (None, false, true);
        }
        if is_new {
            game.log = Log::new(role, settings);
        }
        (self.live.line, self.live.seated, self.problem) = (Line::Up, true, None);
        self.resend();
    }

    fn on_entry(&mut self, entry: Entry) {
        let Some(game) = &mut self.saved.game else { return };
        let ours = entry.from == Side::Us;
        self.live.pending.take_if(|(play, _)| match (play, &entry.event) {
            (Move::Shot(_), Event::Shot(_)) | (Move::Setting(_), Event::Setting(_)) => ours,
            _ => false,
        });
        if game.log.replay(entry).is_err() {
            let message = "The relay's record of this game does not match this page's. Reload, and start a new game.";
            return self.stop(Refusal::new(ErrorCode::UnknownGame, message));
        }
        self.live.pending.take_if(|_| game.is_over());
        self.pay_what_is_owed();
    }

    fn on_refusal(&mut self, refusal: Refusal) {
        match refusal.code() {
            _ if self.game().is_some_and(|game| game.table.is_none()) => self.stop(refusal),
            ErrorCode::UnknownGame => self.stop(refusal),
            // A move that crossed with the end of the game, or with the other side's.
            ErrorCode::GameOver | ErrorCode::OutOfTurn => self.live.pending = None,
            // The controller has the refused message sent again.
            _ => self.problem = Some(refusal),
        }
    }

    /// A game that has begun stays on the screen, with its log.
    fn stop(&mut self, refusal: Refusal) {
        let begun = self.screen() != Screen::Lobby;
        match self.saved.game.as_mut().filter(|_| begun) {
            Some(game) => {
                (game.stopped, self.live) = (Some(refusal.to_string()), Default::default())
            }
            None => {
                self.leave();
                self.problem = Some(refusal);
            }
        }
    }
}
