//! How much one socket may say.

use std::time::Duration;

use governor::DefaultDirectRateLimiter;
use shared::{ErrorCode, Refusal};

use crate::limits::Limits;

/// A client that ignores this many refusals in a row is not listening.
const MAX_REFUSALS: u8 = 50;
/// To send the last messages before closing.
pub(super) const FAREWELL: Duration = Duration::from_secs(1);

pub(super) struct MessageLimit {
    rate: Option<DefaultDirectRateLimiter>,
    refusals: u8,
}

impl MessageLimit {
    pub(super) fn new(limits: &Limits) -> Self {
        Self { rate: limits.message_rate(), refusals: 0 }
    }

    /// For one message.
    pub(super) fn take(&mut self) -> Result<(), Refusal> {
        if self.rate.as_ref().is_some_and(|rate| rate.check().is_err()) {
            self.refusals = self.refusals.saturating_add(1);
            let message = "Too many messages. Slow down, and send that one again.";
            return Err(Refusal::new(ErrorCode::Limit, message));
        }
        self.refusals = 0;
        Ok(())
    }

    /// The socket is to be closed.
    pub(super) fn is_spent(&self) -> bool {
        self.refusals >= MAX_REFUSALS
    }
}
