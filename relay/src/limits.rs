//! What one client, and all of them together, may use.
//!
//! The defaults leave room for a class of 60 behind one address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex},
    time::Duration,
};

use clap::{Args, builder::BoolishValueParser};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use shared::{ErrorCode, Refusal};

use crate::sync::lock;

/// Those that no one feature owns.
#[derive(Args, Clone, Debug)]
pub(crate) struct Limits {
    /// WebSockets at once, and as many HTTP connections
    #[arg(long, env = "RELAY_MAX_CONNECTIONS", default_value = "30000", value_name = "N", value_parser = count)]
    max_connections: NonZeroU32,
    /// The same for each client address
    #[arg(long, env = "RELAY_CONNECTIONS_PER_ADDRESS", default_value = "500", value_name = "N", value_parser = count)]
    connections_per_address: NonZeroU32,
    /// New games for each client address
    #[arg(long, env = "RELAY_GAMES_PER_MINUTE", default_value = "600", value_name = "N", value_parser = count)]
    games_per_minute: NonZeroU32,
    /// Messages on one WebSocket; ten seconds' worth may come at once
    #[arg(long, env = "RELAY_MESSAGES_PER_SECOND", default_value = "50", value_name = "N", value_parser = count)]
    messages_per_second: NonZeroU32,
    /// Lift the limits on each client address and socket, for a load test
    #[arg(long, env = "RELAY_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub(crate) no_rate_limits: bool,
    /// To send the headers of a request
    #[arg(long, env = "RELAY_HEADER_TIMEOUT", default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    pub(crate) header_timeout: Duration,
    /// Between pings; a socket that misses three is gone
    #[arg(long, env = "RELAY_HEARTBEAT", default_value = "20", value_name = "SECONDS", value_parser = seconds)]
    pub(crate) heartbeat: Duration,
    /// For a WebSocket with no game
    #[arg(long, env = "RELAY_SOCKET_IDLE", default_value = "300", value_name = "SECONDS", value_parser = seconds)]
    pub(crate) socket_idle: Duration,
    /// An unfinished game is kept after its last move
    #[arg(long, env = "RELAY_GAME_EXPIRY", default_value = "2592000", value_name = "SECONDS", value_parser = seconds)]
    pub(crate) game_expiry: Duration,
    /// A friend has for a move, before the other may leave without a loss
    #[arg(long, env = "RELAY_HOLD_FRIEND", default_value = "1800", value_name = "SECONDS", value_parser = seconds)]
    pub(crate) hold_friend: Duration,
}

pub(crate) fn count(text: &str) -> Result<NonZeroU32, &'static str> {
    text.trim().replace([',', '_'], "").parse().map_err(|_| "Use a whole number above 0.")
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    // The upper bound keeps every deadline within what a clock can hold.
    let seconds =
        text.trim().trim_end_matches('s').parse().ok().filter(|s| (0.001..=1e9).contains(s));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("Use a number of seconds above 0, such as 10 or 0.5.")
}

impl Limits {
    /// The limit that is in force, given the option for it.
    pub(crate) fn per_address(&self, option: NonZeroU32) -> u32 {
        if self.no_rate_limits { u32::MAX } else { option.get() }
    }

    /// A limit on `what`, in all and for `each` client address.
    pub(crate) fn count(
        &self,
        what: &'static str,
        total: NonZeroU32,
        each: NonZeroU32,
    ) -> Arc<Count> {
        let each = self.per_address(each);
        Arc::new(Count { what, total: total.get(), each, held: Mutex::default() })
    }

    /// A limit on `what` for each client address.
    pub(crate) fn rate(&self, what: &'static str, per_minute: NonZeroU32) -> Rate {
        let limiter = || RateLimiter::keyed(Quota::per_minute(per_minute.min(MAX_RATE)));
        Rate { what, limiter: (!self.no_rate_limits).then(|| Arc::new(limiter())) }
    }

    pub(crate) fn connections(&self) -> Arc<Count> {
        self.count("connections", self.max_connections, self.connections_per_address)
    }

    pub(crate) fn new_games(&self) -> Rate {
        self.rate("new games", self.games_per_minute)
    }

    pub(crate) fn message_rate(&self) -> Option<DefaultDirectRateLimiter> {
        const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
        let rate = self.messages_per_second.min(MAX_RATE);
        let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        (!self.no_rate_limits).then(|| RateLimiter::direct(quota))
    }
}

/// The limiter counts in nanoseconds, and a higher rate is no limit anyway.
const MAX_RATE: NonZeroU32 = NonZeroU32::new(100_000_000).unwrap();

/// Who a limit counts against: an IPv4 address, or the /64 that one IPv6 customer gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ClientKey(IpAddr);

impl From<IpAddr> for ClientKey {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// A limit on how often. Its clones share one allowance.
#[derive(Clone)]
pub(crate) struct Rate {
    what: &'static str,
    limiter: Option<Arc<DefaultKeyedRateLimiter<ClientKey>>>,
}

impl Rate {
    pub(crate) fn take(&self, client: ClientKey) -> Result<(), Refusal> {
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check_key(&client).is_err()) {
            let message =
                format!("Too many {} from your network. Wait a moment, then try again.", self.what);
            return Err(Refusal::new(ErrorCode::Limit, message));
        }
        Ok(())
    }

    /// Forgets the addresses that have gone quiet.
    pub(crate) fn sweep(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// A limit on how many at once.
pub(crate) struct Count {
    what: &'static str,
    total: u32,
    each: u32,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    total: u32,
    each: HashMap<Option<ClientKey>, u32>,
}

/// One of a [`Count`], given back on drop.
pub(crate) struct Permit(Arc<Count>, Option<ClientKey>);

impl Count {
    /// With no client, as for a trusted proxy, only the total counts.
    pub(crate) fn take(self: &Arc<Self>, client: Option<ClientKey>) -> Result<Permit, Refusal> {
        let mut held = lock(&self.held);
        let message = if client.is_some() && held.each.get(&client).is_some_and(|&n| n >= self.each)
        {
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
