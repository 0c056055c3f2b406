//! What `bot` and `check` share: finding the opponent, and playing one game.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Result, anyhow, bail};
use clap::{ArgGroup, Args};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use shared::{
    Name,
    battleship::{
        Address, Base, Defeat, Due, Fix, Framing, Log, Move, Role, Session, Settings, Side,
        TurnOrder, Turns,
    },
};
use tokio::time::{Instant, sleep, timeout_at};

use super::output::warn;
use crate::{
    network,
    network::bind_address,
    proxy::{Call, Callers, Link, dial},
};

/// A program would have answered by then, so it is time to say what the wait is for.
const HINT_AFTER: Duration = Duration::from_secs(3);
/// Before the first shot, in case the peer means to shoot first.
const OPENING_PAUSE: Duration = Duration::from_millis(150);
const REDIAL_PAUSE: Duration = Duration::from_millis(100);

#[derive(Args)]
#[command(group(ArgGroup::new("role").required(true)))]
pub(super) struct PeerOptions {
    /// Call a program that listens there
    #[arg(long, group = "role", value_name = "HOST:PORT")]
    connect: Option<Address>,
    /// Wait there for a program to call; port 0 takes any free port
    #[arg(long, group = "role", value_name = "HOST:PORT", value_parser = bind_address)]
    listen: Option<SocketAddr>,
    /// The name to send
    #[arg(long, default_value = "Pegboard")]
    name: Name,
    /// Makes the fleets and shots repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print each message on standard error
    #[arg(long)]
    log: bool,
    /// How messages are told apart
    #[arg(long, default_value = "auto", value_name = "auto|lines|raw|java-utf", help_heading = HABITS)]
    framing: Framing,
    /// The number of the first row and column
    #[arg(long, default_value = "0", value_name = "0|1", help_heading = HABITS)]
    base: Base,
    /// Who shoots first
    #[arg(long, default_value = "connector", value_name = "connector|listener", help_heading = HABITS)]
    first: Role,
    /// Who shoots after a hit
    #[arg(long, default_value = "alternate", value_name = "alternate|hit-again", help_heading = HABITS)]
    turns: TurnOrder,
    /// Where our -1,-1 goes when we are sunk
    #[arg(long, default_value = "after-hit", value_name = "after-hit|instead-of-hit", help_heading = HABITS)]
    defeat: Defeat,
}

const HABITS: &str = "The peer's habits";

/// The way to the peer, for one game after another.
pub(super) enum Endpoint {
    Dial(Address, Name, Settings),
    Listen(Callers),
}

impl PeerOptions {
    pub(super) fn settings(&self) -> Settings {
        let Self { framing, base, first, turns, defeat, .. } = *self;
        let fixes = [
            Fix::Framing(framing),
            Fix::Base(base),
            Fix::First(first),
            Fix::Turns(turns),
            Fix::Defeat(defeat),
        ];
        fixes.into_iter().fold(Settings::default(), Settings::with)
    }

    pub(super) fn rng(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed.unwrap_or_else(|| rand::rng().random()))
    }

    /// `announce` is told the address that a listener got.
    pub(super) fn endpoint(&self, announce: impl FnOnce(SocketAddr)) -> Result<Endpoint> {
        let (name, settings) = (self.name.clone(), self.settings());
        match (&self.connect, self.listen) {
            (Some(address), _) => Ok(Endpoint::Dial(address.clone(), name, settings)),
            (None, Some(address)) => {
                let failed =
                    |error| anyhow!("Cannot listen on {address}: {error}. Choose another port.");
                let listener = network::listen(address).map_err(failed)?;
                announce(listener.local_addr()?);
                Ok(Endpoint::Listen(Callers::new(listener, name, settings)))
            }
            (None, None) => bail!("Give --connect or --listen."),
        }
    }

    /// With `--log`, the entries after number `printed`.
    pub(super) fn print(&self, log: &Log, printed: u16) {
        log.after(printed).iter().filter(|_| self.log).for_each(warn);
    }

    /// Plays until nothing more is due. `choose` gives our move, whenever one is due.
    pub(super) async fn play(
        &self,
        link: &mut Link,
        timeout: Duration,
        mut choose: impl FnMut(&Turns) -> Option<Move>,
    ) {
        let (mut printed, mut hinted) = (0, None);
        loop {
            self.print(link.log(), printed);
            printed = link.log().last();
            if link.is_finished() {
                return;
            }
            let (turns, since) = (link.log().turns(), link.since());
            let pause = match turns.due() {
                Due::Shot(Side::Us)
                    if turns.shots().is_empty() && self.first == Role::Connector =>
                {
                    Some(OPENING_PAUSE)
                }
                Due::Shot(Side::Us) => Some(Session::BREATH),
                Due::Answer(Side::Us) => Some(Duration::ZERO),
                _ => None,
            };
            if pause.is_some_and(|pause| since.elapsed() >= pause) {
                if choose(turns).is_none_or(|play| link.play(play).is_err()) {
                    link.give_up();
                }
                continue;
            }
            let hint_due =
                hinted != Some(since) && HINT_AFTER < timeout && turns.due() != Due::Nothing;
            let wait = pause.unwrap_or(if hint_due { HINT_AFTER } else { timeout });
            match timeout_at(since + wait, link.advance()).await {
                Err(_) if pause.is_some() => {}
                Err(_) if hint_due => {
                    hint(link.log().turns());
                    hinted = Some(since);
                }
                Err(_) if link.log().turns().due() == Due::Nothing => link.advance().await,
                Err(_) => link.give_up(),
                Ok(()) => {}
            }
        }
    }
}

impl Endpoint {
    /// The next opponent. A dial is repeated, and a caller awaited, for up to `patience`.
    pub(super) async fn meet(&mut self, patience: Duration) -> Result<Link> {
        let deadline = Instant::now() + patience;
        match self {
            Self::Dial(address, name, settings) => loop {
                match dial(address, |_| Ok(())).await {
                    Ok(stream) => {
                        return Ok(Link::new(stream, Role::Connector, name.clone(), *settings));
                    }
                    Err(refusal) if Instant::now() + REDIAL_PAUSE >= deadline => bail!(refusal),
                    Err(_) => sleep(REDIAL_PAUSE).await,
                }
            },
            Self::Listen(callers) => {
                let mut hint_at = None;
                loop {
                    match timeout_at(hint_at.unwrap_or(deadline).min(deadline), callers.next())
                        .await
                    {
                        Ok(Call::Named(link) | Call::Failed(link)) => return Ok(link),
                        Ok(Call::Arrived) => hint_at = Some(Instant::now() + HINT_AFTER),
                        Ok(Call::Left) => {}
                        Err(_) if Instant::now() < deadline => {
                            hint_at = None;
                            callers
                                .silent_caller()
                                .into_iter()
                                .for_each(|link| hint(link.log().turns()));
                        }
                        Err(_) => {
                            let Some(mut link) = callers.take_silent_caller() else {
                                bail!(
                                    "Nothing connected in {} s. Start the other program, or raise --timeout.",
                                    patience.as_secs_f32()
                                );
                            };
                            link.give_up();
                            return Ok(link);
                        }
                    }
                }
            }
        }
    }

    /// The same after a game. A listener that starts afresh may drop a call that came too soon.
    pub(super) async fn meet_again(&mut self, patience: Duration) -> Result<Link> {
        let deadline = Instant::now() + patience;
        loop {
            let mut link = self.meet(deadline.saturating_duration_since(Instant::now())).await?;
            while !link.is_named()
                && !link.is_closed()
                && timeout_at(deadline, link.advance()).await.is_ok()
            {}
            let dropped = matches!(self, Self::Dial(..)) && link.is_closed() && !link.is_named();
            if !dropped || Instant::now() >= deadline {
                return Ok(link);
            }
            sleep(REDIAL_PAUSE).await;
        }
    }
}

fn hint(turns: &Turns) {
    let suspects: Vec<String> =
        turns.suspects().iter().map(|fix| format!("{fix} ({})", fix.label())).collect();
    match suspects.as_slice() {
        [] => warn(format_args!("Waiting for {}.", turns.due())),
        _ => warn(format_args!(
            "Waiting for {}. If it is waiting too, try {}.",
            turns.due(),
            suspects.join(" or ")
        )),
    }
}
