use super::friends::{outcome_of, standing_in};
use crate::{
    Refusal,
    battleship::{
        engine::Level,
        referee::{Ending, Match, Seat},
    },
    mastermind::{Code, race::Viewer},
    player::Kind,
    room::{
        event::{Action, ComputerRules},
        game::{Game, Moment, foreign_action, seats_taken},
        outcome::{Outcome, Standing},
        view::{ComputerView, GameView},
    },
};

/// One match of Battleship. The computer is player 1, whose moves come in as anyone's do.
#[derive(Clone)]
pub(super) struct AgainstComputer {
    game: Match,
    level: Level,
    seed: u32,
    has_computer: bool,
}

impl AgainstComputer {
    pub(super) fn new(&ComputerRules { rules, level, seed }: &ComputerRules) -> Self {
        Self { game: Match::new(rules, Seat::HOST), level, seed, has_computer: false }
    }
}

impl Game for AgainstComputer {
    fn kind(&self) -> Kind {
        Kind::Battleship
    }

    fn takes_players(&self, _: i64) -> bool {
        !self.has_computer
    }

    fn join(&mut self, _: i64) -> Result<(), Refusal> {
        if std::mem::replace(&mut self.has_computer, true) { Err(seats_taken()) } else { Ok(()) }
    }

    fn apply(
        &mut self,
        player: usize,
        action: &Action,
        _: Option<Code>,
        _: i64,
    ) -> Result<(), Refusal> {
        let seat = Seat::try_from(player).map_err(|_| foreign_action())?;
        let done = match action {
            Action::Place(ships) => self.game.place(seat, ships),
            Action::Shoot(cells) => self.game.shoot(seat, cells),
            Action::Resign => self.game.resign(seat),
            Action::Leave if self.game.view(None).shots.is_empty() => {
                self.game.end(Ending::Cancelled, seat)
            }
            _ => return Err(foreign_action()),
        };
        Ok(done?)
    }

    fn view(&self, viewer: Viewer<'_>, round: Option<usize>, _: Moment) -> Option<GameView> {
        let shown = self.game.view(viewer.player.and_then(|player| Seat::try_from(player).ok()));
        let view = ComputerView { shown, level: self.level, seed: self.seed };
        (round.unwrap_or(0) == 0).then_some(GameView::Computer(view))
    }

    fn standings(&self, _: i64) -> Vec<Standing> {
        let game = self.game.view(None);
        Seat::BOTH.map(|seat| standing_in(&game, seat)).into()
    }

    fn has_replay(&self) -> bool {
        self.game.view(None).winner.is_some()
    }

    fn outcomes(&self, _: usize) -> Vec<Outcome> {
        outcome_of(&self.game.view(None), Seat::HOST, Some(self.level)).into_iter().collect()
    }
}
