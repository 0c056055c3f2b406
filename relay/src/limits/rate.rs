use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
    time::Instant,
};

use shared::{ErrorCode, Refusal};

use super::client::ClientKey;
use common::lock;

/// Each second's count is kept for so many more.
const MINUTE: u64 = 60;

/// A limit on how often in any minute, for each client address. Its clones share one allowance.
///
/// `governor` would let twice the limit through in the first minute, and cannot be asked without counting.
#[derive(Clone)]
pub(crate) struct RateLimit {
    what: &'static str,
    /// `None` for no limit.
    per_minute: Option<u32>,
    start: Instant,
    /// The seconds since `start` in which each address has counted, and how often.
    recent: Arc<Mutex<HashMap<ClientKey, Counts>>>,
}

type Counts = VecDeque<(u64, u32)>;

impl RateLimit {
    pub(super) fn new(what: &'static str, per_minute: Option<u32>) -> Self {
        Self { what, per_minute, start: Instant::now(), recent: Arc::default() }
    }

    pub(crate) fn take(&self, client: ClientKey) -> Result<(), Refusal> {
        self.take_several(client, 1)
    }

    /// The last batch may pass the limit.
    pub(crate) fn take_several(&self, client: ClientKey, count: u32) -> Result<(), Refusal> {
        let message =
            || format!("Too many {} from your network. Wait a minute, then try again.", self.what);
        self.allows_at(client, count, self.start.elapsed().as_secs())
            .then_some(())
            .ok_or_else(|| Refusal::new(ErrorCode::Limit, message()))
    }

    /// Whether `client` is within the limit. Only if this time `counts` does it use any of it up.
    pub(crate) fn allows(&self, client: ClientKey, counts: bool) -> bool {
        self.allows_at(client, counts.into(), self.start.elapsed().as_secs())
    }

    /// Forgets the addresses that have gone quiet.
    pub(crate) fn sweep(&self) {
        let now = self.start.elapsed().as_secs();
        lock(&self.recent)
            .retain(|_, counts| counts.back().is_some_and(|&(second, _)| now <= second + MINUTE));
    }

    fn allows_at(&self, client: ClientKey, count: u32, now: u64) -> bool {
        let Some(per_minute) = self.per_minute else { return true };
        let mut all = lock(&self.recent);
        let recent = all.entry(client).or_default();
        recent.retain(|&(second, _)| now <= second + MINUTE);
        let allowed = recent.iter().map(|(_, count)| count).sum::<u32>() < per_minute;
        match recent.back_mut() {
            _ if !allowed || count == 0 => {}
            Some((second, so_far)) if *second == now => *so_far += count,
            _ => recent.push_back((now, count)),
        }
        allowed
    }
}

#[test]
fn no_minute_lets_more_through_than_the_limit() {
    let (rate, client) =
        (RateLimit::new("", Some(20)), std::net::IpAddr::from([10, 0, 0, 1]).into());
    let allowed =
        |second: u64| (0..second % 7).filter(|_| rate.allows_at(client, 1, second)).count();
    let by_second: Vec<usize> = (0..600).map(allowed).collect();
    assert_eq!(by_second.windows(61).map(|minute| minute.iter().sum()).max(), Some(20));
    assert!(by_second.iter().sum::<usize>() >= 190);
}
