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
    is_reviewing: bool,
    has_failed: bool,
}

impl Analyst {
    /// Also tries again after a failure.
    pub(super) fn wake(&mut self, is_reviewing: bool) {
        (self.is_reviewing, self.has_failed) = (is_reviewing, false);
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
    pub(super) fn annotate(&mut self, battle: &mut Battle, world: &mut World<'_>) -> bool {
        if battle.heat == Some(true) {
            battle.chances = self.chances(battle.chart(true, battle.shots.len()), world);
        }
        if self.is_reviewing && battle.is_over {
            let turns = battle.turns(true);
            let known =
                turns.iter().map_while(|turn| self.chances(battle.chart(true, turn.start), world));
            battle.review = Review::of(&battle.shots, &turns, known.collect());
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
