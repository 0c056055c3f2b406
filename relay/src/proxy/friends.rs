//! `invite`, `join`, `reveal` and `rematch`: a game between two scripts that keep their own fleets.
//! The relay keeps the order of play, and each judges the other's honesty. The page uses rooms.

use std::future::pending;

use qrcodegen::{QrCode, QrCodeEcc};
use shared::{
    ErrorCode, Name, Refusal, Token,
    battleship::{
        Commitment, Log, Move, Reveal, Role, Settings, Side,
        message::{ClientMessage, Friend, Invitation, Presence, ServerMessage},
    },
};
use tokio::time::{Instant, sleep_until};

use super::{
    player::{PlayerSocket, Timeouts, idle_game, illegal, not_now},
    registry::{Arrival, Purpose, Registration, unknown_game},
};
use crate::peer::millis;
use crate::{network::Root, socket::Socket};

/// The log is kept as the host sees it.
const HOST: Side = Side::Us;
const GUEST: Side = Side::Them;
/// The game's tokens are the host's, the guest's and this one.
const INVITATION: usize = 2;

struct Player {
    socket: PlayerSocket,
    name: Name,
    commitment: Commitment,
    reveal: Option<Reveal>,
    rematch: Option<Commitment>,
    left: bool,
    /// What its socket was last told of the other player.
    told: Option<Friend>,
}

struct Game {
    timeouts: Timeouts,
    registration: Registration<3>,
    invitation: Invitation,
    /// The host's, and the guest's once there is one.
    players: Vec<Player>,
    guest_key: Option<Token>,
    log: Option<Log>,
    round: u16,
    began: Instant,
    moved: Instant,
}

pub(super) async fn run(
    timeouts: Timeouts,
    registration: Registration<3>,
    mut socket: Box<Socket>,
    name: Name,
    commitment: Commitment,
    root: Root,
) {
    socket.quicken_heartbeat();
    let invitation = invitation(&root, registration.tokens[INVITATION]);
    let players = vec![Player::new(socket, name, commitment)];
    let now = Instant::now();
    let mut game = Game {
        timeouts,
        registration,
        invitation,
        players,
        guest_key: None,
        log: None,
        round: 0,
        began: now,
        moved: now,
    };
    game.welcome(HOST);
    while game.players.iter().any(|player| !player.left) {
        game.publish();
        let deadline = game.deadline();
        let (host, guest) = game.players.split_at_mut(1);
        tokio::select! {
            message = recv(host) => game.on_message(HOST, message),
            message = recv(guest) => game.on_message(GUEST, message),
            Some(arrival) = game.registration.arrivals.recv() => game.on_arrival(*arrival),
            () = sleep_until(deadline) => game.on_deadline(),
        }
    }
}

/// The code goes in the fragment, which no proxy logs and no link preview sends.
fn invitation(root: &Root, code: Token) -> Invitation {
    let link = format!("{root}/battleship#invite={code}");
    let rows = |qr: QrCode| {
        let row = |y| (0..qr.size()).map(|x| if qr.get_module(x, y) { '1' } else { '0' }).collect();
        (0..qr.size()).map(row).collect()
    };
    let qr = QrCode::encode_text(&link, QrCodeEcc::Medium).map(rows).unwrap_or_default();
    Invitation { link, qr, local: root.origin.is_loopback() }
}

async fn recv(player: &mut [Player]) -> Option<ClientMessage> {
    let [player] = player else { return pending().await };
    player.socket.recv().await
}

impl Player {
    fn new(socket: Box<Socket>, name: Name, commitment: Commitment) -> Self {
        Self {
            socket: PlayerSocket::new(socket),
            name,
            commitment,
            reveal: None,
            rematch: None,
            left: false,
            told: None,
        }
    }

    fn as_friend(&self) -> Friend {
        let presence = match (self.left, self.socket.is_away()) {
            (true, _) => Presence::Left,
            (false, true) => Presence::Away,
            (false, false) => Presence::Here,
        };
        Friend {
            presence,
            commitment: self.commitment,
            reveal: self.reveal,
            rematch: self.rematch.is_some(),
        }
    }
}

impl Game {
    fn player(&mut self, side: Side) -> &mut Player {
        &mut self.players[side as usize]
    }

    /// The guest shoots first in the first round, and then they take turns at it.
    fn role(&self, side: Side) -> Role {
        if (side == GUEST) == self.round.is_multiple_of(2) {
            Role::Connector
        } else {
            Role::Listener
        }
    }

    fn given_up_at(&self, player: &Player) -> Option<Instant> {
        player.socket.given_up_at(self.timeouts.away).filter(|_| !player.left)
    }

    fn deadline(&self) -> Instant {
        let holds = self.players.iter().filter_map(|player| self.given_up_at(player));
        holds.min().unwrap_or(self.moved + self.timeouts.idle)
    }

    fn on_deadline(&mut self) {
        let expired =
            |player: &Player| self.given_up_at(player).is_some_and(|at| at <= Instant::now());
        match self.players.iter().position(expired) {
            Some(index) => self.leave([HOST, GUEST][index]),
            None => self.players.iter_mut().for_each(|player| {
                player.socket.dismiss(Some(&idle_game()));
                player.left = true;
            }),
        }
    }

    fn on_arrival(&mut self, mut arrival: Arrival) {
        arrival.socket.quicken_heartbeat();
        let index = self.registration.tokens.iter().position(|&token| token == arrival.token);
        let (side, seen) = match (index, &arrival.purpose) {
            (Some(INVITATION), Purpose::Join { name, key, commitment })
                if self.guest_key.is_none() =>
            {
                self.guest_key = Some(*key);
                self.players.push(Player::new(arrival.socket, name.clone(), *commitment));
                return self.begin_round();
            }
            (Some(INVITATION), Purpose::Join { key, .. }) if self.guest_key == Some(*key) => {
                (GUEST, 0)
            }
            (Some(INVITATION), Purpose::Join { .. }) => {
                let message =
                    "Someone has already taken this invitation. Ask your friend for a new link.";
                return arrival.turn_away(Refusal::new(ErrorCode::InvitationUsed, message));
            }
            (Some(index), &Purpose::Resume { round, seen }) if index < self.players.len() => {
                let last = self.log.as_ref().filter(|_| round == self.round).map_or(0, Log::last);
                ([HOST, GUEST][index], seen.min(last))
            }
            _ => return arrival.turn_away(unknown_game()),
        };
        if self.player(side).left {
            return arrival.turn_away(unknown_game());
        }
        self.player(side).socket.attach(arrival.socket, seen);
        self.welcome(side);
    }

    fn on_message(&mut self, side: Side, message: Option<ClientMessage>) {
        if let Some(Err(refusal)) = message.map(|message| self.apply(side, message)) {
            self.player(side).socket.send(&ServerMessage::Error(refusal));
        }
    }

    fn apply(&mut self, side: Side, message: ClientMessage) -> Result<(), Refusal> {
        let over = self.log.as_ref().is_some_and(|log| log.turns().outcome().is_some());
        match (message, &mut self.log) {
            (ClientMessage::Leave, _) => self.leave(side),
            (ClientMessage::Play { play, seen }, Some(log)) if log.is_stale(side, seen, play) => {}
            (ClientMessage::Play { play, .. }, Some(log)) => {
                log.play(millis(self.began), side, play).map_err(illegal)?;
                self.moved = Instant::now();
            }
            (ClientMessage::Reveal { reveal }, _) if over => {
                _ = self.player(side).reveal.get_or_insert(reveal)
            }
            (ClientMessage::Rematch { round, .. }, _) if round <= self.round => {}
            (ClientMessage::Rematch { round, commitment }, _)
                if over && round - 1 == self.round =>
            {
                self.player(side).rematch = Some(commitment);
                if self.players.iter().all(|player| player.rematch.is_some() && !player.left) {
                    self.round = round;
                    self.begin_round();
                }
            }
            _ => return Err(not_now()),
        }
        Ok(())
    }

    fn leave(&mut self, side: Side) {
        if let Some(log) = &mut self.log {
            // Refused only when the game is already decided.
            let _ = log.play(millis(self.began), side, Move::Resign);
        }
        self.player(side).socket.dismiss(None);
        self.player(side).left = true;
    }

    fn begin_round(&mut self) {
        let [host, guest] = &self.players[..] else { return };
        self.log = Some(Log::introduced(self.role(HOST), &host.name, &guest.name));
        (self.began, self.moved) = (Instant::now(), Instant::now());
        for side in [HOST, GUEST] {
            let player = self.player(side);
            player.commitment = player.rematch.take().unwrap_or(player.commitment);
            (player.reveal, player.socket.sent) = (None, 0);
            self.welcome(side);
        }
    }

    fn welcome(&mut self, side: Side) {
        let (token, role) = (self.registration.tokens[side as usize], self.role(side));
        let opening =
            ServerMessage::Table { token, role, settings: Settings::default(), round: self.round };
        let invitation =
            self.log.is_none().then(|| ServerMessage::Invitation(self.invitation.clone()));
        let player = self.player(side);
        player.told = None;
        [opening].iter().chain(&invitation).for_each(|message| player.socket.send(message));
    }

    /// The commitment goes first, so that a client has it before any shot.
    fn publish(&mut self) {
        let Some(log) = &self.log else { return };
        for side in [HOST, GUEST] {
            let friend = self.players[side.other() as usize].as_friend();
            let player = &mut self.players[side as usize];
            if player.told.replace(friend) != Some(friend) {
                player.socket.send(&ServerMessage::Friend(friend));
            }
            for entry in log.after(player.socket.sent) {
                player.socket.send_entry(if side == HOST {
                    entry.clone()
                } else {
                    entry.mirrored()
                });
            }
        }
    }
}
