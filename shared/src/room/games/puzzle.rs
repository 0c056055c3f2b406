use crate::{
    Refusal,
    mastermind::{Code, race::Viewer},
    player::Kind,
    puzzle::Sheet,
    room::{
        event::Action,
        game::{Game, Moment, foreign_action},
        outcome::{Outcome, Standing},
        view::GameView,
    },
};

impl Game for Sheet {
    fn kind(&self) -> Kind {
        Kind::Puzzle
    }

    fn apply(
        &mut self,
        _: usize,
        action: &Action,
        _: Option<Code>,
        now: i64,
    ) -> Result<(), Refusal> {
        self.play(now, |sheet| {
            match action {
                Action::Mark(marking) => sheet.mark(*marking),
                Action::Undo => sheet.undo(),
                Action::Hint => sheet.count_hint(),
                Action::Resign => sheet.give_up(),
                Action::Guess(pegs) => sheet.guess(pegs)?,
                _ => return Err(foreign_action()),
            }
            Ok(())
        })
    }

    fn view(&self, viewer: Viewer<'_>, round: Option<usize>, _: Moment) -> Option<GameView> {
        (round.unwrap_or(0) == 0).then(|| GameView::Puzzle(self.view_for(viewer.player.is_some())))
    }

    fn standings(&self, _: i64) -> Vec<Standing> {
        vec![self.state().solved.map_or(Standing::YourTurn, Standing::decided)]
    }

    fn has_replay(&self) -> bool {
        self.state().solved.is_some()
    }

    fn outcomes(&self, _: usize) -> Vec<Outcome> {
        let state = self.state();
        state
            .solved
            .map(|solved| Outcome::Puzzle { kind: state.puzzle.kind(), day: state.day, solved })
            .into_iter()
            .collect()
    }
}
