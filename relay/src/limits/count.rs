use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use shared::{ErrorCode, Refusal};

use super::client::ClientKey;
use common::lock;

/// A limit on how many at once.
pub(crate) struct CountLimit {
    what: &'static str,
    total: u32,
    each: u32,
    /// Past this, what is left is for addresses that have next to none.
    scarce_at: u32,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    total: u32,
    each: HashMap<Option<ClientKey>, u32>,
}

/// One of a [`CountLimit`], given back on drop.
pub(crate) struct Permit(Arc<CountLimit>, Option<ClientKey>);

impl CountLimit {
    /// `supply` is how many there are to go round, which something else may bound before `total` does.
    pub(super) fn new(what: &'static str, total: u32, supply: u32, each: u32) -> Arc<Self> {
        Arc::new(Self { what, total, each, scarce_at: supply - supply / 5, held: Mutex::default() })
    }

    pub(crate) fn held(&self) -> usize {
        lock(&self.held).total as usize
    }

    /// With no client, as for a trusted proxy, only the total counts.
    pub(crate) fn take(self: &Arc<Self>, client: Option<ClientKey>) -> Result<Permit, Refusal> {
        let mut held = lock(&self.held);
        let own = held.each.get(&client).copied().unwrap_or(0);
        // So a few addresses cannot hold them all. One that is alone takes them from nobody.
        let is_scarce = (self.scarce_at..self.total).contains(&held.total) && own < held.total;
        let share = if is_scarce { self.each.div_ceil(100) } else { self.each };
        let message = if client.is_some() && own >= share {
            format!("Too many {} from your network. Close some, then try again.", self.what)
        } else if held.total >= self.total {
            format!("The relay has as many {} as it can take. Try again in a minute.", self.what)
        } else {
            held.total += 1;
            *held.each.entry(client).or_default() += 1;
            return Ok(Permit(self.clone(), client));
        };
        Err(Refusal::new(ErrorCode::Limit, message))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut held = lock(&self.0.held);
        held.total -= 1;
        if let Some(others @ 1..) = held.each.remove(&self.1).map(|n| n - 1) {
            held.each.insert(self.1, others);
        }
    }
}
