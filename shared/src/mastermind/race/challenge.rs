//! One secret, which each friend plays when they like. Player 0 sent it.

use super::{
    attempt::{self, Attempt},
    ranking::{Entry, Ranking, Viewer},
    rules::ChallengeRules,
    view::{Phase, RaceView, Total},
};
use crate::{
    ErrorCode, Refusal,
    mastermind::{Code, Game},
};

#[derive(Clone)]
pub(crate) struct Challenge {
    secret: Code,
    unplayed: Game,
    /// By player. The sender has none if they set the secret by hand.
    attempts: Vec<Option<Attempt>>,
}

impl Challenge {
    pub(crate) fn new(rules: &ChallengeRules) -> Result<Self, Refusal> {
        let unplayed = attempt::new_game(rules.board, rules.secret)?;
        let (mut sent, end) = (Attempt::new(unplayed.clone(), 0), rules.millis.into());
        for guess in &rules.guesses {
            sent.play(Some(guess.pegs()), end)?;
        }
        if !sent.is_done() {
            sent.play(None, end)?;
        }
        let attempts = vec![(!rules.guesses.is_empty()).then_some(sent)];
        Ok(Self { secret: rules.secret, unplayed, attempts })
    }

    /// The friend's clock starts now.
    pub(crate) fn join(&mut self, now: i64) {
        self.attempts.push(Some(Attempt::new(self.unplayed.clone(), now)));
    }

    /// With no `pegs`, the player gives up.
    pub(crate) fn play(
        &mut self,
        player: usize,
        pegs: Option<&[u8]>,
        now: i64,
    ) -> Result<(), Refusal> {
        let own = || {
            Refusal::new(ErrorCode::OutOfTurn, "You set this secret. Send the link to a friend.")
        };
        self.attempts.get_mut(player).and_then(Option::as_mut).ok_or_else(own)?.play(pegs, now)
    }

    /// Whoever only watches never sees the secret or a peg, since they may yet play.
    pub(crate) fn view(&self, viewer: Viewer<'_>) -> RaceView {
        let phase = match viewer.player.and_then(|player| self.attempts.get(player)) {
            None => Phase::Lobby,
            Some(Some(attempt)) if !attempt.is_done() => Phase::Playing,
            Some(_) => Phase::Over,
        };
        let is_over = phase == Phase::Over;
        let entries = self.attempts.iter().enumerate().filter_map(|(player, attempt)| {
            Some(Entry { player, scores: None, has_cracked_any: attempt.as_ref()?.win().is_some() })
        });
        let secret = is_over.then_some(self.secret);
        let view = RaceView { phase, secret, ..RaceView::empty(self.unplayed.board()) };
        Ranking::new(entries, &self.attempts).show(
            &self.attempts,
            viewer,
            &|attempt| is_over && attempt.is_done(),
            view,
        )
    }

    /// For each player: `None` for a sender who did not play, and otherwise whether they have finished,
    /// with their score if they cracked it.
    pub(crate) fn results(&self) -> Vec<Option<(bool, Option<Total>)>> {
        let result = |attempt: &Attempt| (attempt.is_done(), attempt.win());
        self.attempts.iter().map(|attempt| attempt.as_ref().map(result)).collect()
    }
}
