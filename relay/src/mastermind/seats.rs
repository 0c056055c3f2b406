//! Who plays now, and who waits in line.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use shared::{ErrorCode, Refusal, Token};
use tokio::{sync::watch, time::Instant};

use crate::{
    app::lock,
    limits::{ClientKey, Limits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Waiting(u32),
    Seated,
    Replaced,
    Unseated,
}

pub(crate) struct Seats {
    capacity: usize,
    max_waiting: usize,
    grace: Duration,
    idle: Duration,
    /// Whether seats are shared out between client addresses.
    fair: bool,
    room: Mutex<Room>,
}

#[derive(Default)]
struct Room {
    seated: HashMap<Token, Claim>,
    /// In order of arrival.
    line: Vec<(Token, Claim)>,
    tickets: u64,
}

struct Claim {
    ticket: u64,
    client: ClientKey,
    status: watch::Sender<Status>,
    active: Instant,
    dropped: Option<Instant>,
}

/// A socket's seat or place in line. Dropping it leaves the line, but keeps a seat for a while.
pub(super) struct Ticket<'a> {
    seats: &'a Seats,
    token: Token,
    id: u64,
    status: watch::Receiver<Status>,
}

impl Seats {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self {
            capacity: limits.max_players.get() as usize,
            max_waiting: limits.max_waiting.get() as usize,
            grace: limits.seat_grace,
            idle: limits.seat_idle,
            fair: !limits.no_rate_limits,
            room: Mutex::default(),
        }
    }

    /// The newest claim on a token takes over its seat or its place.
    pub(super) fn claim(&self, token: Token, client: ClientKey) -> Result<Ticket<'_>, Refusal> {
        let room = &mut *lock(&self.room);
        room.tickets += 1;
        let (sender, mut status) = watch::channel(Status::Seated);
        status.mark_changed();
        let claim = Claim {
            ticket: room.tickets,
            client,
            status: sender,
            active: Instant::now(),
            dropped: None,
        };
        let waiting =
            room.line.iter_mut().find(|(waiting, _)| *waiting == token).map(|(_, claim)| claim);
        if let Some(old) = room.seated.get_mut(&token).or(waiting) {
            old.status.send_replace(Status::Replaced);
            // Reconnecting must not renew a seat that is idle.
            *old = Claim { active: old.active, ..claim };
        } else if room.line.is_empty() && room.seated.len() < self.capacity {
            room.seated.insert(token, claim);
        } else if room.line.len() < self.max_waiting {
            room.line.push((token, claim));
        } else {
            let message = "Every seat is taken, and the line is full. Try again in a few minutes.";
            return Err(Refusal::new(ErrorCode::Limit, message));
        }
        self.settle(room);
        Ok(Ticket { seats: self, token, id: room.tickets, status })
    }

    /// Gives the seats that have run out to those who wait.
    pub(crate) fn sweep(&self) {
        self.settle(&mut lock(&self.room));
    }

    fn settle(&self, room: &mut Room) {
        if room.line.is_empty() {
            return;
        }
        room.seated.retain(|_, seat| seat.dropped.is_none_or(|since| since.elapsed() < self.grace));
        loop {
            let order = self.order(room);
            let Some(&next) = order.first() else { return };
            if room.seated.len() >= self.capacity && !self.free_one_for(room, next) {
                for (position, waiter) in (1..).map(Status::Waiting).zip(order) {
                    let status = &room.line[waiter].1.status;
                    status
                        .send_if_modified(|status| std::mem::replace(status, position) != position);
                }
                return;
            }
            let (token, claim) = room.line.remove(next);
            claim.status.send_replace(Status::Seated);
            room.seated.insert(token, Claim { active: Instant::now(), ..claim });
        }
    }

    /// The line by who is next: an address with fewer seats first, and then by arrival.
    fn order(&self, room: &Room) -> Vec<usize> {
        let mut order: Vec<usize> = (0..room.line.len()).collect();
        if self.fair {
            let mut held = HashMap::<ClientKey, usize>::new();
            let mut count =
                |claim: &Claim| *held.entry(claim.client).and_modify(|n| *n += 1).or_default();
            room.seated.values().for_each(|seat| _ = count(seat));
            let ranks: Vec<usize> = room.line.iter().map(|(_, claim)| count(claim)).collect();
            order.sort_by_key(|&waiter| ranks[waiter]);
        }
        order
    }

    /// Takes the idlest seat if it has run out, or if another address has every seat.
    fn free_one_for(&self, room: &mut Room, waiter: usize) -> bool {
        let Some((&token, idlest)) = room.seated.iter().min_by_key(|(_, seat)| seat.active) else {
            return false;
        };
        let cornered = self.fair
            && self.capacity > 1
            && idlest.client != room.line[waiter].1.client
            && room.seated.values().all(|seat| seat.client == idlest.client);
        if !cornered && idlest.active.elapsed() < self.idle {
            return false;
        }
        idlest.status.send_replace(Status::Unseated);
        room.seated.remove(&token);
        true
    }
}

impl Ticket<'_> {
    pub(super) fn token(&self) -> Token {
        self.token
    }

    /// The first status, and then each change.
    pub(super) async fn changed(&mut self) -> Status {
        // The sender is only dropped after its last word, which is still there to read.
        let _ = self.status.changed().await;
        *self.status.borrow_and_update()
    }

    /// Notes a guess.
    pub(super) fn touch(&self) {
        if let Some(seat) = self.seat(&mut lock(&self.seats.room)) {
            seat.active = Instant::now();
        }
    }

    /// Frees the seat at once.
    pub(super) fn release(self) {
        let mut room = lock(&self.seats.room);
        if self.seat(&mut room).is_some() {
            room.seated.remove(&self.token);
        }
        drop(room);
    }

    fn seat<'r>(&self, room: &'r mut Room) -> Option<&'r mut Claim> {
        room.seated.get_mut(&self.token).filter(|seat| seat.ticket == self.id)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let room = &mut *lock(&self.seats.room);
        if let Some(seat) = self.seat(room) {
            seat.dropped = Some(Instant::now());
        }
        room.line.retain(|(_, claim)| claim.ticket != self.id);
        self.seats.settle(room);
    }
}
