use crate::{
    Refusal,
    battleship::referee::{Ending, Match, Phase, Rules, Seat},
    mastermind::{Code, race::Viewer},
    player::Kind,
    room::{
        event::Action,
        game::{Game, Moment, foreign_action},
        outcome::Standing,
        view::GameView,
    },
};

/// One match of Battleship for two people who pass a device. The room has one player, the device's,
/// whose action is that of whoever is due. It counts for nobody's statistics.
#[derive(Clone)]
pub(super) struct OneDevice(Match);

impl OneDevice {
    /// Whoever places second has the device already, and so shoots first.
    pub(super) fn new(rules: Rules) -> Self {
        Self(Match::new(rules, Seat::GUEST))
    }
}

impl Game for OneDevice {
    fn kind(&self) -> Kind {
        Kind::Battleship
    }

    fn apply(&mut self, _: usize, action: &Action, _: Option<Code>, _: i64) -> Result<(), Refusal> {
        let game = &mut self.0;
        let due = game.shooter().unwrap_or(if game.has_placed(Seat::HOST) {
            Seat::GUEST
        } else {
            Seat::HOST
        });
        Ok(match action {
            Action::Place(ships) => game.place(due, ships),
            Action::Shoot(cells) => game.shoot(due, cells),
            Action::Resign => game.resign(due),
            Action::Leave if game.shooter().is_none() => game.end(Ending::Cancelled, due),
            _ => return Err(foreign_action()),
        }?)
    }

    /// The device gets both fleets, and its page shows one at a time.
    fn view(&self, viewer: Viewer<'_>, round: Option<usize>, _: Moment) -> Option<GameView> {
        let mut shown = self.0.view(None);
        if viewer.player.is_some() {
            shown.fleets = Seat::BOTH.map(|seat| self.0.view(Some(seat)).fleets[seat].take());
        }
        (round.unwrap_or(0) == 0).then_some(GameView::OneDevice(shown))
    }

    fn standings(&self, _: i64) -> Vec<Standing> {
        vec![if self.0.phase() == Phase::Over { Standing::Done } else { Standing::YourTurn }]
    }

    fn has_replay(&self) -> bool {
        self.0.winner().is_some()
    }

    fn is_kept_without_outcome(&self) -> bool {
        self.has_replay()
    }
}
