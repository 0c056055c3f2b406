//! One game of a command's against a peer.

use std::time::Duration;

use shared::battleship::{Due, Illegal, Log, Role, Side, Turns};
use tokio::time::timeout_at;

use super::link::Link;
use crate::output::warn;

/// A program would have answered by then, so it is time to say what the wait is for.
pub(super) const HINT_AFTER: Duration = Duration::from_secs(3);
/// Before the first shot, in case the peer means to shoot first.
const OPENING_PAUSE: Duration = Duration::from_millis(150);

/// What is printed on standard error during a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Voice {
    Silent,
    /// What a long wait is for.
    Hints,
    /// That, and every message.
    Log,
}

pub(crate) struct Narrator {
    voice: Voice,
    told: u16,
}

/// The peer's message did not come in time. The connection is still open.
pub(crate) struct Stalled;

/// Plays until nothing more is due. `act` makes our move, whenever one is due, or ends the game.
pub(crate) async fn play(
    link: &mut Link,
    timeout: Duration,
    narrator: &mut Narrator,
    mut act: impl FnMut(&mut Link) -> Result<(), Illegal>,
) -> Result<(), Stalled> {
    let mut hinted = None;
    loop {
        narrator.tell(link.log());
        if link.is_finished() {
            return Ok(());
        }
        let (turns, since) = (link.log().turns(), link.since());
        let pause = match turns.due() {
            Due::Shot(Side::Us)
                if turns.shots().is_empty() && turns.settings().first == Role::Connector =>
            {
                Some(OPENING_PAUSE)
            }
            Due::Shot(Side::Us) => Some(link.breath()),
            Due::Answer(Side::Us) => Some(Duration::ZERO),
            due if due.side() == Some(Side::Them) => None,
            // The link has these in hand.
            _ => {
                link.advance().await;
                continue;
            }
        };
        if pause.is_some_and(|pause| since.elapsed() >= pause) {
            if act(link).is_err() {
                link.give_up();
            }
            continue;
        }
        let hint_due = hinted != Some(since) && HINT_AFTER < timeout;
        let wait = pause.unwrap_or(if hint_due { HINT_AFTER } else { timeout });
        match timeout_at(since + wait, link.advance()).await {
            Ok(()) => {}
            Err(_) if pause.is_some() => {}
            Err(_) if !hint_due || since.elapsed() >= timeout => return Err(Stalled),
            Err(_) => {
                narrator.voice.hint(link.log().turns());
                hinted = Some(since);
            }
        }
    }
}

impl Narrator {
    pub(crate) fn new(voice: Voice) -> Self {
        Self { voice, told: 0 }
    }

    /// Prints the entries that are new.
    pub(crate) fn tell(&mut self, log: &Log) {
        if self.voice == Voice::Log {
            log.after(self.told).iter().for_each(|entry| warn(log.line(entry)));
        }
        self.told = log.last();
    }
}

impl Voice {
    pub(super) fn hint(self, turns: &Turns) {
        let (due, suspects) = (turns.due(), turns.suspects());
        let suspects: Vec<_> = suspects.iter().map(|f| format!("{f} ({})", f.label())).collect();
        let flush = if turns.shots().len() <= 2 { " Has it flushed its output?" } else { "" };
        match suspects.as_slice() {
            _ if self == Self::Silent => {}
            [] => warn(format_args!("Waiting for {due}.{flush}")),
            _ => warn(format_args!(
                "Waiting for {due}.{flush} If it is waiting too, try {}.",
                suspects.join(" or ")
            )),
        }
    }
}
