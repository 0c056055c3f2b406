//! Who plays now, and who waits in line. [`Seating`] has the rules, and here it gets a clock and a lock.

mod seating;
#[cfg(test)]
mod simulation;

use std::{sync::Mutex, time::Instant};

use shared::{KeyHash, Refusal, Token};
use tokio::sync::watch;

use self::seating::Seating;
pub(super) use self::seating::{ClaimId, Status, line_is_full};
use super::options::Options;
use crate::limits::ClientKey;
use common::lock;

pub(super) struct Seats(Mutex<Seating>);

/// A socket's seat or place in line. Once it is dropped, either is kept for a while.
pub(super) struct QueuePlace<'a> {
    seats: &'a Seats,
    pub(super) claim: ClaimId,
    status: watch::Receiver<Status>,
}

/// What a player's seat is claimed by, on `/ws/room`. So it lasts from game to game and from tab to tab.
pub(super) fn seat_token(player: KeyHash) -> Token {
    player.derive("seat")
}

impl Seats {
    pub(super) fn new(options: &Options, fair: bool) -> Self {
        Self(Mutex::new(Seating::new(options, fair)))
    }

    /// `earlier` is the socket's last claim, whose seat or place goes to the new game.
    pub(super) fn claim(
        &self,
        token: Token,
        earlier: Option<ClaimId>,
        client: ClientKey,
    ) -> Result<QueuePlace<'_>, Refusal> {
        let (claim, status) = lock(&self.0).claim(token, earlier, client, Instant::now())?;
        Ok(QueuePlace { seats: self, claim, status })
    }

    /// Holds seats for these games for a while.
    pub(super) fn expect(&self, tokens: Vec<Token>) {
        lock(&self.0).expect(tokens, Instant::now());
    }

    pub(super) fn attendance(&self) -> (usize, usize) {
        lock(&self.0).attendance()
    }

    /// Gives the seats that have run out to those who wait. Returns how many still do.
    pub(super) fn sweep(&self) -> usize {
        lock(&self.0).sweep(Instant::now())
    }
}

impl QueuePlace<'_> {
    /// The first status, and then each change.
    pub(super) async fn changed(&mut self) -> Status {
        // The sender is only dropped after its last word, which is still there to read.
        let _ = self.status.changed().await;
        *self.status.borrow_and_update()
    }

    /// Notes a guess.
    pub(super) fn touch(&self) {
        lock(&self.seats.0).touch(self.claim, Instant::now());
    }

    /// Frees the seat or the place at once.
    pub(super) fn release(self) {
        lock(&self.seats.0).release(self.claim, Instant::now());
    }
}

impl Drop for QueuePlace<'_> {
    fn drop(&mut self) {
        lock(&self.seats.0).step_away(self.claim, Instant::now());
    }
}
