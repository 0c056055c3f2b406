//! A table between two pages. The relay keeps the order of play; each page judges the other's
//! honesty.

use std::{future::pending, sync::Arc};

use shared::{
    ErrorCode, Name, Refusal, Token,
    battleship::{
        Commitment, Log, Move, Reveal, Role, Settings, Side,
        message::{ClientMessage, Friend, Invitation, Presence, ServerMessage},
    },
};
use tokio::time::{Instant, sleep_until};

use super::{
    link::millis,
    table::{Arrival, Chair, Listing, Purpose, idle_table, illegal, not_now, unknown_table},
};
use crate::{app::App, web::Socket};

/// The log is kept as the host sees it.
const HOST: Side = Side::Us;
const GUEST: Side = Side::Them;
/// The listing's tokens are the host's, the guest's and this one.
pub(super) const INVITATION: usize = 2;
/// Friends are pinged this much more often, so that each soon learns that the other has vanished.
const QUICKER_BEAT: u32 = 5;

struct Seat {
    chair: Chair,
    name: Name,
    commitment: Commitment,
    reveal: Option<Reveal>,
    rematch: Option<Commitment>,
    left: bool,
    /// What its socket was last told of the other seat.
    told: Option<Friend>,
}

struct Table {
    app: Arc<App>,
    listing: Listing<3>,
    invitation: Invitation,
    /// The host's, and the guest's once there is one.
    seats: Vec<Seat>,
    guest_key: Option<Token>,
    log: Option<Log>,
    round: u16,
    began: Instant,
    moved: Instant,
}

pub(super) async fn run(
    app: Arc<App>,
    listing: Listing<3>,
    socket: Box<Socket>,
    name: Name,
    commitment: Commitment,
    invitation: Invitation,
) {
    let seats = vec![Seat::new(quicken(&app, socket), name, commitment)];
    let now = Instant::now();
    let mut table = Table {
        app,
        listing,
        invitation,
        seats,
        guest_key: None,
        log: None,
        round: 0,
        began: now,
        moved: now,
    };
    table.welcome(HOST);
    while table.seats.iter().any(|seat| !seat.left) {
        table.publish();
        let deadline = table.deadline();
        let (host, guest) = table.seats.split_at_mut(1);
        tokio::select! {
            message = recv(host) => table.on_message(HOST, message),
            message = recv(guest) => table.on_message(GUEST, message),
            Some(arrival) = table.listing.arrivals.recv() => table.on_arrival(*arrival),
            () = sleep_until(deadline) => table.on_deadline(),
        }
    }
}

async fn recv(seat: &mut [Seat]) -> Option<ClientMessage> {
    let [seat] = seat else { return pending().await };
    seat.chair.recv().await
}

fn quicken(app: &App, mut socket: Box<Socket>) -> Box<Socket> {
    socket.set_heartbeat(app.options.limits.heartbeat / QUICKER_BEAT);
    socket
}

impl Seat {
    fn new(socket: Box<Socket>, name: Name, commitment: Commitment) -> Self {
        Self {
            chair: Chair::new(socket),
            name,
            commitment,
            reveal: None,
            rematch: None,
            left: false,
            told: None,
        }
    }

    fn as_friend(&self) -> Friend {
        let presence = match (self.left, self.chair.is_empty()) {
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

impl Table {
    fn seat(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[side as usize]
    }

    /// The guest shoots first in the first round, and then they take turns at it.
    fn role(&self, side: Side) -> Role {
        if (side == GUEST) == self.round.is_multiple_of(2) {
            Role::Connector
        } else {
            Role::Listener
        }
    }

    fn given_up_at(&self, seat: &Seat) -> Option<Instant> {
        seat.chair.given_up_at(self.app.options.limits.hold_friend).filter(|_| !seat.left)
    }

    fn deadline(&self) -> Instant {
        let holds = self.seats.iter().filter_map(|seat| self.given_up_at(seat));
        holds.min().unwrap_or(self.moved + self.app.options.limits.table_idle)
    }

    fn on_deadline(&mut self) {
        let expired = |seat: &Seat| self.given_up_at(seat).is_some_and(|at| at <= Instant::now());
        match self.seats.iter().position(expired) {
            Some(index) => self.leave([HOST, GUEST][index]),
            None => self.seats.iter_mut().for_each(|seat| {
                seat.chair.dismiss(Some(&idle_table()));
                seat.left = true;
            }),
        }
    }

    fn on_arrival(&mut self, arrival: Arrival) {
        let index = self.listing.tokens.iter().position(|&token| token == arrival.token);
        let (side, seen) = match (index, &arrival.purpose) {
            (Some(INVITATION), Purpose::Join { name, key, commitment })
                if self.guest_key.is_none() =>
            {
                self.guest_key = Some(*key);
                self.seats.push(Seat::new(
                    quicken(&self.app, arrival.socket),
                    name.clone(),
                    *commitment,
                ));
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
            (Some(index), &Purpose::Resume { round, seen }) if index < self.seats.len() => {
                let last = self.log.as_ref().filter(|_| round == self.round).map_or(0, Log::last);
                ([HOST, GUEST][index], seen.min(last))
            }
            _ => return arrival.turn_away(unknown_table()),
        };
        if self.seat(side).left {
            return arrival.turn_away(unknown_table());
        }
        let socket = quicken(&self.app, arrival.socket);
        self.seat(side).chair.attach(socket, seen);
        self.welcome(side);
    }

    fn on_message(&mut self, side: Side, message: Option<ClientMessage>) {
        if let Some(Err(refusal)) = message.map(|message| self.apply(side, message)) {
            self.seat(side).chair.send(&ServerMessage::Error(refusal));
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
                _ = self.seat(side).reveal.get_or_insert(reveal)
            }
            (ClientMessage::Rematch { round, .. }, _) if round <= self.round => {}
            (ClientMessage::Rematch { round, commitment }, _)
                if over && round - 1 == self.round =>
            {
                self.seat(side).rematch = Some(commitment);
                if self.seats.iter().all(|seat| seat.rematch.is_some() && !seat.left) {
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
        self.seat(side).chair.dismiss(None);
        self.seat(side).left = true;
    }

    fn begin_round(&mut self) {
        let [host, guest] = &self.seats[..] else { return };
        self.log = Some(Log::introduced(self.role(HOST), &host.name, &guest.name));
        (self.began, self.moved) = (Instant::now(), Instant::now());
        for side in [HOST, GUEST] {
            let seat = self.seat(side);
            seat.commitment = seat.rematch.take().unwrap_or(seat.commitment);
            (seat.reveal, seat.chair.sent) = (None, 0);
            self.welcome(side);
        }
    }

    fn welcome(&mut self, side: Side) {
        let (token, role) = (self.listing.tokens[side as usize], self.role(side));
        let table =
            ServerMessage::Table { token, role, settings: Settings::default(), round: self.round };
        let invitation =
            self.log.is_none().then(|| ServerMessage::Invitation(self.invitation.clone()));
        let seat = self.seat(side);
        seat.told = None;
        [table].iter().chain(&invitation).for_each(|message| seat.chair.send(message));
    }

    /// The commitment goes first, so that a page has it before any shot.
    fn publish(&mut self) {
        let Some(log) = &self.log else { return };
        for side in [HOST, GUEST] {
            let friend = self.seats[side.other() as usize].as_friend();
            let seat = &mut self.seats[side as usize];
            if seat.told.replace(friend) != Some(friend) {
                seat.chair.send(&ServerMessage::Friend(friend));
            }
            for entry in log.after(seat.chair.sent) {
                seat.chair.send_entry(if side == HOST { entry.clone() } else { entry.mirrored() });
            }
        }
    }
}
