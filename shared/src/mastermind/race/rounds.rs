//! A race. Player 0 is its host, and times are Unix milliseconds.
//!
//! A countdown and a time limit end by the clock alone, so the phase is always worked out for `now`.

use std::sync::Arc;

use super::{
    attempt::{self, Attempt, Entry, Viewer},
    rules::RaceRules,
    view::{Phase, RaceView, Total},
};
use crate::{
    ErrorCode, Reason, Refusal,
    mastermind::{Board, Code, Game},
    time::millis_between,
};

const HOST: usize = 0;
const COUNTDOWN_MS: i64 = 3000;

#[derive(Clone)]
pub(crate) struct Race {
    /// Its secret is that of the next round.
    rules: RaceRules,
    /// Shared, since a race is copied for each change.
    rounds: Vec<Arc<Round>>,
    /// By player.
    removed: Vec<bool>,
    host_races: bool,
    locked: bool,
}

#[derive(Clone)]
struct Round {
    secret: Code,
    unplayed: Game,
    starts: i64,
    deadline: Option<i64>,
    /// If everyone was done, or the host ended it.
    ended: Option<i64>,
    /// By player, up to the last who came in time.
    attempts: Vec<Option<Attempt>>,
}

impl Race {
    pub(crate) fn new(rules: RaceRules) -> Result<Self, Refusal> {
        rules.check()?;
        rules.secret.map(|secret| attempt::new_game(rules.board, secret)).transpose()?;
        Ok(Self {
            rules,
            rounds: Vec::new(),
            removed: vec![false],
            host_races: false,
            locked: false,
        })
    }

    pub(crate) fn board(&self) -> Board {
        self.rules.board
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.locked
    }

    pub(crate) fn is_removed(&self, player: usize) -> bool {
        self.removed.get(player) == Some(&true)
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// How many rounds have been started, and the phase of the last.
    pub(crate) fn progress(&self, now: i64) -> (usize, Phase) {
        (self.rounds.len(), self.phase(self.rounds.len().saturating_sub(1), now))
    }

    /// Whether this player has guesses to make in the round that is on.
    pub(crate) fn is_due(&self, player: usize, now: i64) -> bool {
        let round = self.rounds.last().filter(|round| round.is_on(now));
        round.and_then(|round| round.attempt(player)).is_some_and(|attempt| !attempt.is_done())
    }

    /// For each player: `None` if they took no part, and otherwise whether they share the first place.
    pub(crate) fn leaders(&self) -> Vec<Option<bool>> {
        let attempts = |player| self.rounds.iter().filter_map(move |round| round.attempt(player));
        let has_raced =
            |&player: &usize| !self.is_removed(player) && attempts(player).next().is_some();
        let totals: Vec<_> = (0..self.removed.len())
            .map(|player| Some(player).filter(has_raced).map(|player| total(&self.rounds, player)))
            .collect();
        let best = totals.iter().flatten().min().copied();
        let has_cracked = |player| attempts(player).any(|attempt| attempt.win().is_some());
        let leads = |(player, total): (usize, Option<Total>)| {
            Some(Some(total?) == best && has_cracked(player))
        };
        totals.into_iter().enumerate().map(leads).collect()
    }

    pub(crate) fn seats(&self) -> usize {
        self.removed.len()
    }

    /// The milliseconds until the clock changes the phase.
    pub(crate) fn wait(&self, now: i64) -> Option<u32> {
        self.rounds.last()?.wait(now)
    }

    /// A latecomer joins the round that is on, with its clock already running.
    pub(crate) fn join(&mut self, now: i64) -> Result<(), Refusal> {
        if self.progress(now).1 == Phase::Over {
            return Err(over());
        }
        if self.locked {
            return Err(Refusal::new(
                ErrorCode::Forbidden,
                "This race is locked. Ask its host to unlock it.",
            )
            .because(Reason::Locked));
        }
        let player = self.removed.len();
        self.removed.push(false);
        if let Some(round) = self.round_on(now) {
            // Others may have come too late for it, if the clock has stepped back since.
            round.attempts.resize(player, None);
            round.attempts.push(Some(Attempt::new(round.unplayed.clone(), round.starts)));
        }
        Ok(())
    }

    /// With no `pegs`, the player gives up the round.
    pub(crate) fn play(
        &mut self,
        player: usize,
        pegs: Option<&[u8]>,
        now: i64,
    ) -> Result<(), Refusal> {
        let phase = self.progress(now).1;
        let round =
            self.round_on(now).filter(|_| phase == Phase::Playing).ok_or_else(|| match phase {
                Phase::Over => over(),
                Phase::Between => {
                    Refusal::new(ErrorCode::GameOver, "This round is over. Wait for the next.")
                }
                _ => not_now("The round has not begun. Wait for the end of its countdown."),
            })?;
        let attempt = round.attempts.get_mut(player).and_then(Option::as_mut);
        let host = "The host races only by choice, and never on a secret of their own.";
        attempt.ok_or_else(|| not_now(host))?.play(pegs, now)?;
        round.end_if_done(now);
        Ok(())
    }

    /// Begins the next round, on the host's secret or else on the one that was `drawn`.
    pub(crate) fn start(&mut self, by: usize, drawn: Code, now: i64) -> Result<(), Refusal> {
        self.check_pause(by, now)?;
        let secret = self.rules.secret.unwrap_or(drawn);
        let (unplayed, starts) =
            (attempt::new_game(self.board(), secret)?, now.saturating_add(COUNTDOWN_MS));
        let host_races = self.host_races && self.rules.secret.is_none();
        let races = |player| if player == HOST { host_races } else { !self.is_removed(player) };
        let attempt = |player| races(player).then(|| Attempt::new(unplayed.clone(), starts));
        let attempts: Vec<_> = (0..self.removed.len()).map(attempt).collect();
        if attempts.iter().all(Option::is_none) {
            return Err(not_now("Nobody is racing yet. Wait for a player to join.")
                .because(Reason::NobodyRacing));
        }
        let deadline =
            self.rules.seconds.map(|seconds| starts.saturating_add(1000 * i64::from(seconds)));
        self.rounds.push(Arc::new(Round {
            secret,
            unplayed,
            starts,
            deadline,
            ended: None,
            attempts,
        }));
        self.rules.secret = None;
        Ok(())
    }

    pub(crate) fn end_round(&mut self, by: usize, now: i64) -> Result<(), Refusal> {
        check_host(by)?;
        self.round_on(now).ok_or_else(|| not_now("No round is on."))?.ended = Some(now);
        Ok(())
    }

    /// For the next round. With none, the relay draws it.
    pub(crate) fn set_secret(
        &mut self,
        by: usize,
        secret: Option<Code>,
        now: i64,
    ) -> Result<(), Refusal> {
        self.check_pause(by, now)?;
        secret.map(|secret| attempt::new_game(self.board(), secret)).transpose()?;
        self.rules.secret = secret;
        Ok(())
    }

    pub(crate) fn set_host_races(
        &mut self,
        by: usize,
        races: bool,
        now: i64,
    ) -> Result<(), Refusal> {
        self.check_pause(by, now).map(|()| self.host_races = races)
    }

    pub(crate) fn lock(&mut self, by: usize, locked: bool) -> Result<(), Refusal> {
        check_host(by).map(|()| self.locked = locked)
    }

    pub(crate) fn remove(&mut self, by: usize, player: usize, now: i64) -> Result<(), Refusal> {
        check_host(by)?;
        let nobody = "Give the index of a player other than the host.";
        let removed = self.removed.get_mut(player).filter(|_| player != HOST);
        *removed.ok_or_else(|| Refusal::new(ErrorCode::BadMessage, nobody))? = true;
        if let Some(round) = self.round_on(now) {
            round.attempts.get_mut(player).map(Option::take);
            round.end_if_done(now);
        }
        Ok(())
    }

    /// Of the latest round, or else of `round`. `None` if there is no such round.
    pub(crate) fn view(
        &self,
        viewer: Viewer<'_>,
        round: Option<usize>,
        now: i64,
    ) -> Option<RaceView> {
        let latest = self.rounds.len().saturating_sub(1);
        let number = round.map_or(Some(latest), |round| (round <= latest).then_some(round))?;
        let view = RaceView {
            phase: self.phase(number, now),
            round: number,
            rounds: self.rules.rounds as usize,
            seconds: self.rules.seconds,
            locked: self.locked,
            host_races: self.host_races,
            secret_is_set: self.rules.secret.is_some(),
            ..RaceView::empty(self.board())
        };
        let Some(round) = self.rounds.get(number) else { return Some(view) };
        let has_ended = !view.is_on();
        let counted = &self.rounds[if has_ended { 0 } else { number }..=number];
        let took_part = |&player: &usize| {
            !self.is_removed(player) && counted.iter().any(|round| round.attempt(player).is_some())
        };
        let entries = (0..self.removed.len()).filter(took_part).map(|player| Entry {
            player,
            attempt: round.attempt(player),
            total: has_ended.then(|| total(counted, player)),
        });
        let view =
            RaceView { wait: round.wait(now), secret: has_ended.then_some(round.secret), ..view };
        Some(attempt::list(entries.collect(), viewer, &|_| has_ended, view))
    }

    fn phase(&self, number: usize, now: i64) -> Phase {
        match self.rounds.get(number) {
            None => Phase::Lobby,
            Some(round) if round.is_on(now) && number + 1 == self.rounds.len() => {
                if now < round.starts { Phase::Countdown } else { Phase::Playing }
            }
            Some(_) if number + 1 < self.rules.rounds as usize => Phase::Between,
            Some(_) => Phase::Over,
        }
    }

    fn round_on(&mut self, now: i64) -> Option<&mut Round> {
        self.rounds.last_mut().filter(|round| round.is_on(now)).map(Arc::make_mut)
    }

    /// For what only the host does, before a round.
    fn check_pause(&self, by: usize, now: i64) -> Result<(), Refusal> {
        check_host(by)?;
        match self.progress(now).1 {
            Phase::Lobby | Phase::Between => Ok(()),
            Phase::Over => Err(over()),
            _ => Err(not_now("A round is on. Wait for its end, or end it.")),
        }
    }
}

impl Round {
    fn is_on(&self, now: i64) -> bool {
        self.ended.is_none() && self.deadline.is_none_or(|deadline| now < deadline)
    }

    fn wait(&self, now: i64) -> Option<u32> {
        let next = if now < self.starts { self.starts } else { self.deadline? };
        self.is_on(now).then(|| millis_between(now, next))
    }

    fn attempt(&self, player: usize) -> Option<&Attempt> {
        self.attempts.get(player)?.as_ref()
    }

    fn end_if_done(&mut self, now: i64) {
        if self.attempts.iter().flatten().all(Attempt::is_done) {
            self.ended = Some(now);
        }
    }
}

/// Over rounds that have all ended.
fn total(rounds: &[Arc<Round>], player: usize) -> Total {
    rounds.iter().fold(Total::default(), |sum, round| {
        let score = round.attempt(player).and_then(Attempt::win).unwrap_or_else(|| Total {
            guesses: u32::from(round.unplayed.board().tries()) + 1,
            millis: round
                .ended
                .or(round.deadline)
                .map_or(0, |end| millis_between(round.starts, end)),
        });
        Total {
            guesses: sum.guesses + score.guesses,
            millis: sum.millis.saturating_add(score.millis),
        }
    })
}

fn check_host(by: usize) -> Result<(), Refusal> {
    let refusal = || Refusal::new(ErrorCode::Forbidden, "Only the host of the race can do that.");
    (by == HOST).then_some(()).ok_or_else(refusal)
}

fn not_now(message: &str) -> Refusal {
    Refusal::new(ErrorCode::OutOfTurn, message)
}

fn over() -> Refusal {
    Refusal::new(
        ErrorCode::GameOver,
        "This race is over. You can look at its results, or host another.",
    )
}
