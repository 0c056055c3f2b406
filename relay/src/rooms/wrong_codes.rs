//! A code is short enough to guess, so each address may get only so many wrong.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use shared::{ErrorCode, Refusal, Token, room::Locator};

use crate::{limits::ClientKey, sync::lock};

const MINUTE: Duration = Duration::from_secs(60);

pub(super) struct WrongCodes {
    per_minute: u32,
    /// How many each address has got wrong, and since when.
    counts: Mutex<HashMap<ClientKey, (u32, Instant)>>,
}

impl WrongCodes {
    pub(super) fn new(per_minute: u32) -> Self {
        Self { per_minute, counts: Mutex::default() }
    }

    /// Decides, after a look-up, whether `client` may learn what it `found`. A check beforehand
    /// would let many guesses through at once.
    pub(super) fn judge(&self, client: ClientKey, found: Option<Token>) -> Result<Token, Refusal> {
        let mut counts = lock(&self.counts);
        let recent = counts.get(&client).filter(|(_, since)| since.elapsed() < MINUTE);
        let (wrong, since) = recent.copied().unwrap_or((0, Instant::now()));
        if wrong >= self.per_minute {
            let message = "Too many wrong codes from your network. Wait a minute, or use the link.";
            return Err(Refusal::new(ErrorCode::Limit, message));
        }
        found.ok_or_else(|| {
            counts.insert(client, (wrong + 1, since));
            Locator::unknown()
        })
    }

    pub(super) fn sweep(&self) {
        lock(&self.counts).retain(|_, (_, since)| since.elapsed() < MINUTE);
    }
}
