//! Asks the engine for the odds that the heat map and the review need, one position at a time.

use shared::{
    battleship::engine::TargetGrid,
    worker::{Answer, Question},
};

use super::{
    battle::Battle,
    review::{Chances, Review},
};
use crate::{News, Ticket, World};

/// For one game.
#[derive(Default)]
pub(super) struct Analyst {
    known: Vec<(TargetGrid, Chances)>,
    asked: Option<(Ticket, TargetGrid)>,
    has_failed: bool,
}

impl Analyst {
    pub(super) fn try_again(&mut self) {
        self.has_failed = false;
    }

    pub(super) fn hear(&mut self, ticket: Ticket, news: &News) {
        let Some((_, chart)) = self.asked.take_if(|(asked, _)| *asked == ticket) else { return };
        match news {
            News::Answered(Some(Answer::Chances { cells, exact })) => {
                self.known.push((chart, Chances { cells: cells.clone(), exact: *exact }));
            }
            // A program's answers may fit no fleet.
            News::Answered(Some(_)) => self.known.push((chart, Chances::default())),
            _ => self.has_failed = true,
        }
    }

    /// Adds what is known to `battle`, and asks for the next that is not. Gives whether the engine has failed.
    pub(super) fn annotate(
        &mut self,
        battle: &mut Battle,
        replayed: Option<usize>,
        world: &mut World<'_>,
    ) -> bool {
        if battle.heat == Some(true) {
            battle.chances = self.chances(battle.chart(true, battle.shots.len()), world);
        }
        if let Some(shown) = replayed.filter(|_| battle.is_over) {
            let turns = battle.turns(true);
            let known =
                turns.iter().map_while(|turn| self.chances(battle.chart(true, turn.start), world));
            let review = Review::of(&battle.shots, &turns, known.collect());
            battle.wind_back(shown, review);
        }
        self.has_failed
    }

    fn chances(&mut self, chart: TargetGrid, world: &mut World<'_>) -> Option<Chances> {
        let known = self.known.iter().find(|(known, _)| *known == chart);
        if known.is_none() && self.asked.is_none() && !self.has_failed {
            self.asked = Some((world.ask(Question::Chances(chart.clone())), chart));
        }
        known.map(|(_, chances)| chances.clone())
    }
}
