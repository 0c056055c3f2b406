//! All that one check has seen so far, and its way to the server.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use shared::mastermind::Code;
use tokio::time::Instant;

use super::{
    Check, Rule,
    record::RecordBook,
    scoring::{Row, Scoring},
    server::Server,
    wire::{Heard, Wire},
};
use crate::program::{Port, ProgramRun};

/// For a line that should not come, or that the server has failed to send before.
pub(super) const BRIEFLY: Duration = Duration::from_millis(300);

/// About one round of games in 25 has a lucky win. A server that has one in all of these is judged
/// by the last, since that is hardly luck.
const MAX_ROUNDS: usize = 5;

pub(super) struct Session<'a> {
    pub(super) check: &'a Check,
    pub(super) rng: Xoshiro256PlusPlus,
    pub(super) server: Option<Server>,
    /// Each start of the program that is over.
    pub(super) runs: Vec<ProgramRun>,
    /// By their numbers.
    pub(super) games: Vec<PlayedGame>,
    /// The first of each rule, in order.
    pub(super) faults: Vec<(Rule, String)>,
    /// The rules that it has had the chance to break.
    pub(super) shown: Vec<Rule>,
    /// Those that another fault has kept from being shown.
    pub(super) excused: Vec<Rule>,
    /// `None` once its pegs make no sense.
    pub(super) scoring: Option<Scoring>,
    pub(super) record: RecordBook,
    /// What is being tried, once plain games have been played. A new fault is then its doing.
    pub(super) trying: Option<(Rule, &'static str)>,
    /// Whether the last client left with a fault, which may be what ended the server.
    pub(super) may_have_crashed: bool,
    /// Whether a game was won sooner than it was meant to be, as any first guess may be.
    pub(super) had_a_lucky_win: bool,
    /// From 1, and one more each time that the games start over.
    round: usize,
}

#[derive(Default)]
pub(super) struct PlayedGame {
    pub(super) rows: Vec<Row>,
    /// As a win or `LOST` showed it.
    pub(super) secret: Option<Code>,
    pub(super) ending: String,
    pub(super) log: String,
    /// Whether it is evidence of how the server scores and draws its secrets.
    pub(super) is_plain: bool,
}

impl<'a> Session<'a> {
    pub(super) fn new(check: &'a Check) -> Self {
        Self {
            check,
            rng: Xoshiro256PlusPlus::seed_from_u64(check.seed),
            server: None,
            runs: Vec::new(),
            games: Vec::new(),
            faults: Vec::new(),
            shown: Vec::new(),
            excused: Vec::new(),
            scoring: Some(Scoring::Right),
            record: RecordBook::default(),
            trying: None,
            may_have_crashed: false,
            had_a_lucky_win: false,
            round: 1,
        }
    }

    /// A lucky win cuts short what was being tried, and sets a record that later games cannot test.
    /// It would make the mark depend on the secrets that the server happened to draw.
    pub(super) fn must_start_over(&self) -> bool {
        self.had_a_lucky_win && self.round < MAX_ROUNDS
    }

    /// A session for other guesses, and for a new start of a server that is ours.
    pub(super) async fn start_over(mut self) -> Self {
        self.end_server().await;
        // The lucky record may live on, as in a file, and then no RECORD is due again.
        self.shown.retain(|rule| *rule == Rule::Record);
        Self { rng: self.rng, shown: self.shown, round: self.round + 1, ..Self::new(self.check) }
    }

    pub(super) fn is_broken(&self, rule: Rule) -> bool {
        self.faults.iter().any(|(broken, _)| *broken == rule)
    }

    pub(super) fn show(&mut self, rule: Rule) {
        self.shown.push(rule);
    }

    pub(super) fn fail(&mut self, rule: Rule, detail: String) {
        let (rule, detail) = match self.trying {
            Some((tried, what))
                if tried != rule
                    && !self.is_broken(rule)
                    && !matches!(rule, Rule::Record | Rule::Stays | Rule::Quit | Rule::Clients) =>
            {
                (tried, format!("{what} {detail}"))
            }
            _ => (rule, detail),
        };
        if !self.is_broken(rule) {
            self.faults.push((rule, detail));
        }
    }

    /// How long to wait for the line that `rule` calls for.
    pub(super) fn patience(&self, rule: Rule) -> Duration {
        if self.is_broken(rule) { BRIEFLY.min(self.check.timeout) } else { self.check.timeout }
    }

    /// The rows of the games that count as evidence.
    pub(super) fn plain_rows(&self) -> Vec<&[Row]> {
        self.games.iter().filter(|game| game.is_plain).map(|game| &game.rows[..]).collect()
    }

    /// A connection, and the first that is heard on it within `wait`. A server of ours that has
    /// ended is started again.
    pub(super) async fn connect(&mut self, wait: Duration) -> Result<(Wire, Heard)> {
        ensure!(!self.must_start_over(), "A game was won by luck.");
        let deadline = Instant::now() + self.check.timeout;
        loop {
            let is_fresh = self.server.is_none();
            if is_fresh {
                self.server = Some(Server::start(self.check, self.check.launch.as_ref()).await?);
            }
            let Some(server) = &self.server else { continue };
            match server.dial(self.check.timeout).await {
                Ok(stream) => {
                    let mut wire = Wire::new(stream);
                    let heard = wire.hear(wait).await;
                    // The call may have gone into the socket of a server that was about to end.
                    if heard != Heard::Closed || self.games.is_empty() || Instant::now() >= deadline
                    {
                        return Ok((wire, heard));
                    }
                    tokio::time::sleep(BRIEFLY).await;
                }
                Err(error) => self.lose_server(is_fresh, error).await?,
            }
        }
    }

    /// It fails unless another start is worth a try.
    async fn lose_server(&mut self, was_fresh: bool, error: anyhow::Error) -> Result<()> {
        let run = self.end_server().await;
        if was_fresh
            && run.as_ref().is_some_and(ProgramRun::has_exited)
            && self.check.address.port() != 0
            && Port::cool(self.check.address.port()).await
        {
            return Ok(());
        }
        if was_fresh
            || run.as_ref().is_some_and(|run| run.broke_a_limit() || run.obstacle().is_some())
        {
            bail!(error);
        }
        if !self.may_have_crashed {
            let clue = run.as_ref().and_then(ProgramRun::clue).unwrap_or_else(|| error.to_string());
            self.fail(
                Rule::Stays,
                format!("After game {}, it took no further client. {clue}", self.games.len()),
            );
        }
        if run.is_none() {
            bail!(error);
        }
        Ok(())
    }

    /// The record of the next start may be another.
    pub(super) async fn end_server(&mut self) -> Option<ProgramRun> {
        let run = self.server.take()?.end().await?;
        self.runs.push(run.clone());
        self.record = RecordBook::default();
        Some(run)
    }
}
