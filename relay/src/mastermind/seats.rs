//! Who plays now, and who waits in line.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use shared::{ErrorCode, Refusal, Token};
use tokio::{sync::watch, time::Instant};

use super::options::Options;
use crate::{limits::ClientKey, sync::lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Waiting(u32),
    Seated,
    Replaced,
    Unseated,
}

pub(super) struct Seats {
    capacity: usize,
    max_waiting: usize,
    grace: Duration,
    idle: Duration,
    /// Whether seats are shared out between client addresses.
    fair: bool,
    claims: Mutex<Claims>,
}

#[derive(Default)]
struct Claims {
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
    pub(super) fn new(options: &Options, fair: bool) -> Self {
        Self {
            capacity: options.max_players.get() as usize,
            max_waiting: options.max_waiting.get() as usize,
            grace: options.seat_grace,
            idle: options.seat_idle,
            fair,
            claims: Mutex::default(),
        }
    }

    /// The newest claim on a token takes over its seat or its place.
    pub(super) fn claim(&self, token: Token, client: ClientKey) -> Result<Ticket<'_>, Refusal> {
        let claims = &mut *lock(&self.claims);
        claims.tickets += 1;
        let (sender, mut status) = watch::channel(Status::Seated);
        status.mark_changed();
        let claim = Claim {
            ticket: claims.tickets,
            client,
            status: sender,
            active: Instant::now(),
            dropped: None,
        };
        let waiting =
            claims.line.iter_mut().find(|(waiting, _)| *waiting == token).map(|(_, claim)| claim);
        if let Some(old) = claims.seated.get_mut(&token).or(waiting) {
            old.status.send_replace(Status::Replaced);
            // Reconnecting must not renew a seat that is idle.
            *old = Claim { active: old.active, ..claim };
        } else if claims.line.is_empty() && claims.seated.len() < self.capacity {
            claims.seated.insert(token, claim);
        } else if claims.line.len() < self.max_waiting {
            claims.line.push((token, claim));
        } else {
            let message = "Every seat is taken, and the line is full. Try again in a few minutes.";
            return Err(Refusal::new(ErrorCode::Limit, message));
        }
        self.settle(claims);
        Ok(Ticket { seats: self, token, id: claims.tickets, status })
    }

    /// Gives the seats that have run out to those who wait.
    pub(super) fn sweep(&self) {
        self.settle(&mut lock(&self.claims));
    }

    fn settle(&self, claims: &mut Claims) {
        if claims.line.is_empty() {
            return;
        }
        claims
            .seated
            .retain(|_, seat| seat.dropped.is_none_or(|since| since.elapsed() < self.grace));
        loop {
            let order = self.order(claims);
            let Some(&next) = order.first() else { return };
            if claims.seated.len() >= self.capacity && !self.free_one_for(claims, next) {
                for (position, waiter) in (1..).map(Status::Waiting).zip(order) {
                    let status = &claims.line[waiter].1.status;
                    status
                        .send_if_modified(|status| std::mem::replace(status, position) != position);
                }
                return;
            }
            let (token, claim) = claims.line.remove(next);
            claim.status.send_replace(Status::Seated);
            claims.seated.insert(token, Claim { active: Instant::now(), ..claim });
        }
    }

    /// The line by who is next: an address with fewer seats first, and then by arrival.
    fn order(&self, claims: &Claims) -> Vec<usize> {
        let mut order: Vec<usize> = (0..claims.line.len()).collect();
        if self.fair {
            let mut held = HashMap::<ClientKey, usize>::new();
            let mut count =
                |claim: &Claim| *held.entry(claim.client).and_modify(|n| *n += 1).or_default();
            claims.seated.values().for_each(|seat| _ = count(seat));
            let ranks: Vec<usize> = claims.line.iter().map(|(_, claim)| count(claim)).collect();
            order.sort_by_key(|&waiter| ranks[waiter]);
        }
        order
    }

    /// Takes the idlest seat if it has run out, or if another address has every seat.
    fn free_one_for(&self, claims: &mut Claims, waiter: usize) -> bool {
        let Some((&token, idlest)) = claims.seated.iter().min_by_key(|(_, seat)| seat.active)
        else {
            return false;
        };
        let cornered = self.fair
            && self.capacity > 1
            && idlest.client != claims.line[waiter].1.client
            && claims.seated.values().all(|seat| seat.client == idlest.client);
        if !cornered && idlest.active.elapsed() < self.idle {
            return false;
        }
        idlest.status.send_replace(Status::Unseated);
        claims.seated.remove(&token);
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
        if let Some(seat) = self.seat(&mut lock(&self.seats.claims)) {
            seat.active = Instant::now();
        }
    }

    /// Frees the seat at once.
    pub(super) fn release(self) {
        let mut claims = lock(&self.seats.claims);
        if self.seat(&mut claims).is_some() {
            claims.seated.remove(&self.token);
        }
        drop(claims);
    }

    fn seat<'r>(&self, claims: &'r mut Claims) -> Option<&'r mut Claim> {
        claims.seated.get_mut(&self.token).filter(|seat| seat.ticket == self.id)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let claims = &mut *lock(&self.seats.claims);
        if let Some(seat) = self.seat(claims) {
            seat.dropped = Some(Instant::now());
        }
        claims.line.retain(|(_, claim)| claim.ticket != self.id);
        self.seats.settle(claims);
    }
}
