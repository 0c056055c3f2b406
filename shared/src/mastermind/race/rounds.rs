//! A race. Player 0 is its host, and times are in milliseconds.
//!
//! The phase is always worked out for `now`, so no guess gets in between a deadline and its event.

use std::sync::{Arc, OnceLock};

use super::{
    attempt,
    ranking::{Entry, Ranking, Viewer},
    round::{HOST, Round},
    rules::RaceRules,
    view::{Phase, RaceView},
};
use crate::{
    ErrorCode, Reason, Refusal,
    mastermind::{Board, Code},
};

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
    has_nicknames: bool,
    /// Of the latest round, while it is on and once it has ended. Whatever changes a round or a player empties them.
    rankings: [OnceLock<Arc<Ranking>>; 2],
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
            has_nicknames: false,
            rankings: Default::default(),
        })
    }

    pub(crate) fn board(&self) -> Board {
        self.rules.board
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.locked
    }

    pub(crate) fn has_nicknames(&self) -> bool {
        self.has_nicknames
    }

    pub(crate) fn is_removed(&self, player: usize) -> bool {
        self.removed.get(player) == Some(&true)
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub(crate) fn seats(&self) -> usize {
        self.removed.len()
    }

    /// How many rounds have been started, and the phase of the last.
    pub(crate) fn progress(&self, now: i64) -> (usize, Phase) {
        (self.rounds.len(), self.phase(self.latest(), now))
    }

    /// Whether this player has guesses to make in the round that is on.
    pub(crate) fn is_due(&self, player: usize, now: i64) -> bool {
        let round = self.rounds.last().filter(|round| round.is_on(now));
        round.and_then(|round| round.attempt(player)).is_some_and(|attempt| !attempt.is_done())
    }

    /// Of a race that is over. `None` if the player took no part, or nobody won.
    pub(crate) fn has_won(&self, player: usize, now: i64) -> Option<bool> {
        let ranking = self.ranking(self.latest(), now)?;
        (ranking.has(player) && !ranking.leaders.is_empty())
            .then(|| ranking.leaders.contains(&player))
    }

    /// The milliseconds that are left of it.
    pub(crate) fn countdown(&self, now: i64) -> Option<u32> {
        self.rounds.last().filter(|round| now < round.starts)?.wait(now)
    }

    pub(crate) fn deadline(&self) -> Option<i64> {
        self.rounds.last().filter(|round| round.ended.is_none())?.deadline
    }

    pub(crate) fn time_out(&mut self) -> Result<(), Refusal> {
        let deadline = self.deadline().ok_or_else(no_round)?;
        // It changes no ranking, since the round counted as ended from its deadline on.
        self.rounds.last_mut().map(Arc::make_mut).ok_or_else(no_round)?.ended = Some(deadline);
        Ok(())
    }

    /// A latecomer joins the round that is on.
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
        if let Some((round, _)) = self.round_on(now) {
            round.let_in(player);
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
        let (round, removed) =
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
        round.end_if_done(removed, now);
        Ok(())
    }

    /// Begins the next round, on the host's secret or else on the one that was `drawn`.
    pub(crate) fn start(&mut self, by: usize, drawn: Code, now: i64) -> Result<(), Refusal> {
        self.check_pause(by, now)?;
        let (secret, starts) =
            (self.rules.secret.unwrap_or(drawn), now.saturating_add(COUNTDOWN_MS));
        let mut round = Round {
            secret,
            unplayed: attempt::new_game(self.board(), secret)?.with_hard_mode(self.rules.hard),
            starts,
            deadline: self
                .rules
                .seconds
                .map(|seconds| starts.saturating_add(1000 * i64::from(seconds))),
            ended: None,
            attempts: Vec::new(),
            host_sits_out: self.host_races && self.rules.secret.is_some(),
        };
        let host_races = self.host_races && !round.host_sits_out;
        for player in (0..self.seats())
            .filter(|&player| if player == HOST { host_races } else { !self.is_removed(player) })
        {
            round.let_in(player);
        }
        if round.attempts.is_empty() {
            return Err(not_now("Nobody is racing yet. Wait for a player to join.")
                .because(Reason::NobodyRacing));
        }
        self.rounds.push(Arc::new(round));
        (self.rules.secret, self.rankings) = (None, Default::default());
        Ok(())
    }

    pub(crate) fn end_round(&mut self, by: usize, now: i64) -> Result<(), Refusal> {
        check_host(by)?;
        self.round_on(now).ok_or_else(no_round)?.0.ended = Some(now);
        Ok(())
    }

    /// The rounds so far become the whole race. One that is still in its countdown is dropped.
    pub(crate) fn finish(&mut self, by: usize, now: i64) -> Result<(), Refusal> {
        check_host(by)?;
        match self.progress(now).1 {
            Phase::Over => return Err(over()),
            Phase::Countdown => _ = self.rounds.pop(),
            Phase::Playing => self.end_round(by, now)?,
            Phase::Lobby | Phase::Between => {}
        }
        (self.rules.rounds, self.rankings) = (self.rounds.len() as u32, Default::default());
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

    pub(crate) fn set_nicknames(&mut self, by: usize, are_on: bool) -> Result<(), Refusal> {
        check_host(by).map(|()| self.has_nicknames = are_on)
    }

    /// A player who is removed keeps their guesses, in case they are restored.
    pub(crate) fn set_removed(
        &mut self,
        by: usize,
        player: usize,
        is_removed: bool,
        now: i64,
    ) -> Result<(), Refusal> {
        self.check_power_over(by, player)?;
        self.removed[player] = is_removed;
        match self.round_on(now) {
            Some((round, removed)) if is_removed => round.end_if_done(removed, now),
            Some((round, _)) => round.let_in(player),
            None => {}
        }
        Ok(())
    }

    pub(crate) fn check_power_over(&self, by: usize, player: usize) -> Result<(), Refusal> {
        check_host(by)?;
        let nobody = || {
            Refusal::new(ErrorCode::BadMessage, "Give the index of a player other than the host.")
        };
        (1..self.seats()).contains(&player).then_some(()).ok_or_else(nobody)
    }

    /// Of the latest round, or else of `round`. `None` if there is no such round.
    pub(crate) fn view(
        &self,
        viewer: Viewer<'_>,
        round: Option<usize>,
        now: i64,
    ) -> Option<RaceView> {
        let number =
            Some(round.unwrap_or(self.latest())).filter(|&number| number <= self.latest())?;
        let view = RaceView {
            name: self.rules.name.clone(),
            hard: self.rules.hard,
            phase: self.phase(number, now),
            round: number,
            rounds: self.rules.rounds as usize,
            seconds: self.rules.seconds,
            locked: self.locked,
            host_races: self.host_races,
            secret_is_set: self.rules.secret.is_some(),
            nicknames: self.has_nicknames,
            removed: viewer.player.is_some_and(|player| self.is_removed(player)),
            ..RaceView::empty(self.board())
        };
        let Some((round, ranking)) = self.rounds.get(number).zip(self.ranking(number, now)) else {
            return Some(view);
        };
        let has_ended = !view.is_on();
        let winners = if view.phase == Phase::Over { ranking.leaders.clone() } else { Vec::new() };
        let view = RaceView {
            wait: round.wait(now),
            secret: has_ended.then_some(round.secret),
            miss: has_ended.then(|| round.miss()),
            winners,
            ..view
        };
        Some(ranking.show(&round.attempts, viewer, &|_| has_ended, view))
    }

    fn ranking(&self, number: usize, now: i64) -> Option<Arc<Ranking>> {
        let round = self.rounds.get(number)?;
        let has_ended = number < self.latest() || !round.is_on(now);
        let counted = &self.rounds[if has_ended { 0 } else { number }..=number];
        let entry = |player: usize| {
            let mut attempts = counted.iter().filter_map(|round| round.attempt(player)).peekable();
            attempts.peek().filter(|_| !self.is_removed(player))?;
            let score = |round: &Arc<Round>| round.score(player, &self.removed);
            let scores = has_ended.then(|| (score(round), counted.iter().map(score).sum()));
            Some(Entry {
                player,
                scores,
                has_cracked_any: attempts.any(|attempt| attempt.win().is_some()),
            })
        };
        let rank = || Arc::new(Ranking::new((0..self.seats()).filter_map(entry), &round.attempts));
        Some(if number == self.latest() {
            self.rankings[usize::from(has_ended)].get_or_init(rank).clone()
        } else {
            rank()
        })
    }

    fn latest(&self) -> usize {
        self.rounds.len().saturating_sub(1)
    }

    fn phase(&self, number: usize, now: i64) -> Phase {
        match self.rounds.get(number) {
            None if self.rules.rounds > 0 => Phase::Lobby,
            Some(round) if round.is_on(now) && number == self.latest() => {
                if now < round.starts {
                    Phase::Countdown
                } else {
                    Phase::Playing
                }
            }
            _ if number + 1 < self.rules.rounds as usize => Phase::Between,
            _ => Phase::Over,
        }
    }

    /// For a change to the players or their guesses. It comes with who has been removed.
    fn round_on(&mut self, now: i64) -> Option<(&mut Round, &[bool])> {
        self.rankings = Default::default();
        Some((
            Arc::make_mut(self.rounds.last_mut().filter(|round| round.is_on(now))?),
            &self.removed,
        ))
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

fn check_host(by: usize) -> Result<(), Refusal> {
    let refusal = || Refusal::new(ErrorCode::Forbidden, "Only the host of the race can do that.");
    (by == HOST).then_some(()).ok_or_else(refusal)
}

fn no_round() -> Refusal {
    not_now("No round is on.")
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
