use crate::{
    Refusal, Token,
    mastermind::{Code, Mode, Solo, race::Viewer},
    player::{Daily, Kind, Record},
    room::{
        event::Action,
        game::{Game, Moment, foreign_action},
        outcome::{Outcome, Standing},
        view::GameView,
    },
};

impl Solo {
    /// Takes the actions of a room.
    pub fn act(&mut self, action: &Action, now: i64) -> Result<(), Refusal> {
        match action {
            Action::Guess(pegs) => self.play(Some(pegs), now),
            Action::Resign => self.play(None, now),
            _ => Err(foreign_action()),
        }
    }

    /// For its player.
    pub fn standing(&self) -> Standing {
        if self.is_over() { Standing::decided(self.won_in().is_some()) } else { Standing::YourTurn }
    }

    /// `None` until it counts: a daily from its first guess, and any other once it is over. `at` is its
    /// last move.
    pub fn record(&self, id: Token, at: i64) -> Option<Record> {
        let daily = self.daily(at).filter(|_| self.moves() > 0);
        (self.is_over() || daily.is_some())
            .then(|| Record { daily, ..Record::new(id, at, self.outcomes(0)) })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::Mastermind {
            mode: self.mode,
            won_in: self.won_in(),
            millis: self.millis(),
        })
    }
}

impl Game for Solo {
    fn kind(&self) -> Kind {
        Kind::Mastermind
    }

    fn apply(
        &mut self,
        _: usize,
        action: &Action,
        _: Option<Code>,
        now: i64,
    ) -> Result<(), Refusal> {
        self.act(action, now)
    }

    fn view(&self, viewer: Viewer<'_>, round: Option<usize>, at: Moment) -> Option<GameView> {
        let view = || GameView::Mastermind(self.view(viewer.player.is_some(), at.today));
        (round.unwrap_or(0) == 0).then(view)
    }

    fn standings(&self, _: i64) -> Vec<Standing> {
        vec![self.standing()]
    }

    fn daily(&self, at: i64) -> Option<Daily> {
        let day = self.day.filter(|_| self.mode == Mode::Daily)?;
        Some(Daily { day, began: at.saturating_sub(self.millis().into()) })
    }

    fn has_replay(&self) -> bool {
        self.is_over()
    }

    fn outcomes(&self, _: usize) -> Vec<Outcome> {
        self.outcome().into_iter().collect()
    }
}
