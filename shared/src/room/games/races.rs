use rand::Rng;

use crate::{
    Refusal,
    mastermind::{
        Code,
        race::{Challenge, Phase, Race, Total, Viewer},
    },
    player::Kind,
    room::{
        event::Action,
        game::{Game, Moment, foreign_action},
        outcome::Standing,
        view::GameView,
    },
};

impl Game for Race {
    fn kind(&self) -> Kind {
        Kind::Race
    }

    fn takes_players(&self, now: i64) -> bool {
        self.progress(now).1 != Phase::Over
    }

    fn join(&mut self, now: i64) -> Result<(), Refusal> {
        self.join(now)
    }

    fn apply(
        &mut self,
        player: usize,
        action: &Action,
        drawn: Option<Code>,
        now: i64,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Guess(ref pegs) => self.play(player, Some(pegs), now),
            Action::Resign => self.play(player, None, now),
            Action::Start => self.start(player, drawn.ok_or_else(foreign_action)?, now),
            Action::End => self.end_round(player, now),
            Action::Secret(secret) => self.set_secret(player, secret, now),
            Action::Race(races) => self.set_host_races(player, races, now),
            Action::Lock(locked) => self.lock(player, locked),
            Action::Remove(other) => self.set_removed(player, other, true, now),
            Action::Restore(other) => self.set_removed(player, other, false, now),
            Action::Rename { player: other, .. } => self.check_power_over(player, other),
            Action::Nicknames(are_on) => self.set_nicknames(player, are_on),
            Action::Finish => self.finish(player, now),
            _ => Err(foreign_action()),
        }
    }

    fn view(&self, viewer: Viewer<'_>, round: Option<usize>, at: Moment) -> Option<GameView> {
        self.view(viewer, round, at.now).map(GameView::Race)
    }

    fn standings(&self, now: i64) -> Vec<Standing> {
        (0..self.seats()).filter_map(|player| self.standing(player, now)).collect()
    }

    fn standing(&self, player: usize, now: i64) -> Option<Standing> {
        Some(match self.progress(now).1 {
            _ if self.is_removed(player) => Standing::Done,
            Phase::Over => self.has_won(player, now).map_or(Standing::Done, Standing::decided),
            _ => Standing::open(self.is_due(player, now)),
        })
    }

    fn has_replay(&self) -> bool {
        self.has_begun()
    }

    fn deadline(&self) -> Option<i64> {
        self.deadline()
    }

    fn time_out(&mut self) -> Result<(), Refusal> {
        self.time_out()
    }

    fn draw(&self, action: &Action, mut rng: &mut dyn Rng) -> Option<Code> {
        (*action == Action::Start).then(|| self.board().random_code(&mut rng))
    }

    fn lists_names(&self) -> bool {
        true
    }

    fn race(&self) -> Option<&Race> {
        Some(self)
    }
}

impl Game for Challenge {
    fn kind(&self) -> Kind {
        Kind::Challenge
    }

    fn takes_players(&self, _: i64) -> bool {
        true
    }

    fn join(&mut self, now: i64) -> Result<(), Refusal> {
        self.join(now);
        Ok(())
    }

    fn apply(
        &mut self,
        player: usize,
        action: &Action,
        _: Option<Code>,
        now: i64,
    ) -> Result<(), Refusal> {
        match action {
            Action::Guess(pegs) => self.play(player, Some(pegs), now),
            Action::Resign => self.play(player, None, now),
            _ => Err(foreign_action()),
        }
    }

    fn view(&self, viewer: Viewer<'_>, round: Option<usize>, _: Moment) -> Option<GameView> {
        (round.unwrap_or(0) == 0).then(|| GameView::Challenge(self.view(viewer)))
    }

    fn standings(&self, _: i64) -> Vec<Standing> {
        let results = self.results();
        let best = results.iter().flatten().filter_map(|&(_, win)| win).min();
        let has_rival = results.iter().skip(1).flatten().any(|&(is_done, _)| is_done);
        let standing = |(player, result): (usize, Option<(bool, Option<Total>)>)| match result {
            _ if player == 0 && !has_rival => Standing::Waiting,
            None => Standing::Done,
            Some((false, _)) => Standing::YourTurn,
            Some((true, win)) => Standing::decided(win.is_some() && win == best),
        };
        results.into_iter().enumerate().map(standing).collect()
    }

    fn has_replay(&self) -> bool {
        true
    }

    fn lists_names(&self) -> bool {
        true
    }
}
