//! One game of a command's against a peer.

use std::time::Duration;

use shared::battleship::tcp::{Due, Illegal, Log, Role, Side};
use tokio::time::timeout_at;

use common::{output::warn, peer::PeerConnection};

/// A program would have answered by then, so it is time to say what the wait is for.
pub(super) const HINT_AFTER: Duration = Duration::from_secs(3);
/// Before the first shot, in case the peer means to shoot first.
const OPENING_PAUSE: Duration = Duration::from_millis(150);

/// What is printed on standard error during a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verbosity {
    Silent,
    /// What a long wait is for.
    Hints,
    /// That, and every message.
    Log,
}

pub(crate) struct LogPrinter {
    verbosity: Verbosity,
    told: u16,
}

/// The peer's message did not come in time. The connection is still open.
pub(crate) struct Stalled;

/// Plays until nothing more is due. `act` makes our move, whenever one is due, or ends the game.
pub(crate) async fn play(
    connection: &mut PeerConnection,
    timeout: Duration,
    printer: &mut LogPrinter,
    mut act: impl FnMut(&mut PeerConnection) -> Result<(), Illegal>,
) -> Result<(), Stalled> {
    let mut hinted = None;
    loop {
        printer.tell(connection.log());
        if connection.is_finished() {
            return Ok(());
        }
        let (turns, since) = (connection.log().turns(), connection.since());
        let pause = match turns.due() {
            Due::Shot(Side::Us)
                if turns.shots().is_empty() && turns.settings().first == Role::Connector =>
            {
                Some(OPENING_PAUSE)
            }
            Due::Shot(Side::Us) => Some(connection.breath()),
            Due::Answer(Side::Us) => Some(Duration::ZERO),
            due if due.side() == Some(Side::Them) => None,
            // The connection has these in hand.
            _ => {
                connection.advance().await;
                continue;
            }
        };
        if pause.is_some_and(|pause| since.elapsed() >= pause) {
            if act(connection).is_err() {
                connection.give_up();
            }
            continue;
        }
        let hint_due = hinted != Some(since) && HINT_AFTER < timeout;
        let wait = pause.unwrap_or(if hint_due { HINT_AFTER } else { timeout });
        match timeout_at(since + wait, connection.advance()).await {
            Ok(()) => {}
            Err(_) if pause.is_some() => {}
            Err(_) if !hint_due || since.elapsed() >= timeout => return Err(Stalled),
            Err(_) => {
                printer.verbosity.hint(connection.log());
                hinted = Some(since);
            }
        }
    }
}

impl LogPrinter {
    pub(crate) fn new(verbosity: Verbosity) -> Self {
        Self { verbosity, told: 0 }
    }

    /// Prints the entries that are new.
    pub(crate) fn tell(&mut self, log: &Log) {
        if self.verbosity == Verbosity::Log {
            for entry in log.after(self.told).iter() {
                warn(log.line(entry));
            }
        }
        self.told = log.last();
    }
}

impl Verbosity {
    pub(super) fn hint(self, log: &Log) {
        let (due, suspects) = (log.turns().due(), log.suspects());
        let suspects: Vec<_> = suspects.iter().map(|f| format!("{f} ({})", f.label())).collect();
        let flush = if log.has_heard() { "" } else { " Has it flushed its output?" };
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
