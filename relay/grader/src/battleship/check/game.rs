//! One game of the check's, and the evidence that it leaves.

use std::time::Duration;

use shared::battleship::{
    engine::ShotMask,
    tcp::{Due, Event, Fix, Log, Outcome, Role, Rule, Side},
};
use tokio::time::timeout;

use super::{options::Check, probe::FiredProbe, strategy::Strategy};
use crate::{
    battleship::{LogPrinter, play},
    program::RunningProgram,
};
use common::peer::PeerConnection;

/// How long the first game holds back its name: ample for a JVM that does not wait for it.
const NAME_HOLD: Duration = Duration::from_secs(2);
/// For a silent peer to react to our name, a shot or a hang-up.
const REACTION_WAIT: Duration = Duration::from_millis(700);
/// After losing, the check waits this part of the timeout to see whether the peer shoots on.
const LINGER_PART: u32 = 5;

pub(super) struct Game {
    pub(super) strategy: Strategy,
    pub(super) log: Log,
    /// With those that it gave after the game.
    pub(super) answers: ShotMask,
    /// It was the peer that closed the connection.
    pub(super) hung_up: bool,
    /// What a test showed to be the cause of its silence.
    pub(super) silence: Option<(Rule, String)>,
}

impl Game {
    pub(super) async fn play(
        check: &Check,
        mut connection: PeerConnection,
        mut strategy: Strategy,
        is_first: bool,
        program: Option<&RunningProgram>,
    ) -> Self {
        connection.examine(check.timeout, check.timeout / LINGER_PART);
        if is_first {
            connection.hold_greeting(NAME_HOLD);
        }
        let (mut printer, mut silence) = (LogPrinter::new(check.verbosity), None);
        while play(&mut connection, check.timeout, &mut printer, |connection| {
            strategy.act(connection)
        })
        .await
        .is_err()
        {
            if let Some(fault) = offer_our_name(&mut connection).await {
                silence = Some(fault);
                continue;
            }
            let log = connection.log().clone();
            if let Some(program) = program
                && program.was_waiting_for_input(connection.advance()).await
            {
                // Its silence is no fault of the program's, and nor is what the typed line led to.
                return Self {
                    strategy,
                    log,
                    answers: connection.answers(),
                    hung_up: false,
                    silence,
                };
            }
            silence = explain_silence(&mut connection).await.or(silence);
        }
        let is_cut_short = connection.log().entries().iter().any(|entry| entry.event == Event::End);
        if is_cut_short
            && !connection.has_hung_up()
            && let Some(program) = program
        {
            program.abandon();
        }
        connection.finish().await;
        printer.tell(connection.log());
        let (answers, hung_up) = (connection.answers(), connection.has_hung_up());
        Self { strategy, log: connection.log().clone(), answers, hung_up, silence }
    }

    pub(super) fn failed_probe(&self) -> Option<(&FiredProbe, String)> {
        self.strategy.fired_probes.iter().find_map(|fired| Some((fired, fired.failure(&self.log)?)))
    }

    pub(super) fn had_the_other_ending(&self) -> bool {
        self.log.turns().outcome() == Some(Outcome::Sunk(self.strategy.loser.other()))
    }

    /// Who lost, if the game ended in a way that leaves the peer free for another.
    pub(super) fn clean_loser(&self) -> Option<Side> {
        let spoilt = self.log.entries().iter().any(|entry| {
            let broke_off = |rule| matches!(rule, Rule::Stop | Rule::Defeat);
            entry.event == Event::End || entry.notes.iter().filter_map(|n| n.broke).any(broke_off)
        });
        self.log.turns().outcome().and_then(Outcome::loser).filter(|_| !spoilt)
    }
}

/// Gives the fault of a silent connector that was waiting for our name, and now plays on.
async fn offer_our_name(connection: &mut PeerConnection) -> Option<(Rule, String)> {
    let (due, role) = (connection.log().turns().due(), connection.log().turns().role());
    if due == Due::Name(Side::Them) && role == Role::Listener {
        connection.send_name();
        let reply = async {
            while !connection.is_named() && !connection.is_closed() {
                connection.advance().await;
            }
        };
        if timeout(REACTION_WAIT, reply).await.is_ok() && connection.is_named() {
            let text = "It waited for the listener's name. A connector sends its own first, and flushes it.";
            return Some((Rule::NameOrder, text.into()));
        }
    }
    None
}

/// Gives up the game with a silent peer, and tries what might show why it is silent.
async fn explain_silence(connection: &mut PeerConnection) -> Option<(Rule, String)> {
    let due = connection.log().turns().due();
    if due == Due::Shot(Side::Them)
        && matches!(connection.log().turns().suspects()[..], [Fix::Turns(_)])
    {
        // One that takes turns differently is waiting for a shot. One that hangs answers none.
        let answer = connection.last_words(Some("5,5\n"), REACTION_WAIT).await;
        let stop = connection.log().entries().last()?.notes.first()?;
        return answer.is_empty().then(|| (Rule::Shot, stop.text.clone()));
    }
    let rule = match due {
        Due::Name(_) => Rule::Name,
        Due::Answer(_) => Rule::Answer,
        Due::Defeat(_) => Rule::Defeat,
        _ => Rule::Shot,
    };
    let words = connection.last_words(None, REACTION_WAIT).await;
    let text = format!(
        "\"{}\" came only once we had closed the connection. Flush after each message, as with flush() or new PrintWriter(out, true), and read a line at a time, not to the end of the stream.",
        words.escape_ascii()
    );
    (!words.is_empty()).then_some((rule, text))
}
