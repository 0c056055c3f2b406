//! The player's own results. They are added up from the stored games, so none can count twice.

use serde::{Deserialize, Serialize};
use shared::battleship::referee::RuleSet;

use super::{battle::Battle, rules::titled};
use crate::Standing;

/// Of a game with a winner.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    won: bool,
    shots: u8,
    /// The player sank the whole fleet.
    sank: bool,
    #[serde(default)]
    set: RuleSet,
}

/// Against one kind of opponent, under one rule set.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub opponent: String,
    pub games: usize,
    pub wins: usize,
    /// The fewest shots, and the rounded mean, of the games in which the player sank the fleet.
    pub best: Option<usize>,
    pub mean: Option<usize>,
}

impl Outcome {
    pub(super) fn standing(self) -> Standing {
        if self.won { Standing::Won } else { Standing::Lost }
    }

    pub(super) fn of(battle: &Battle) -> Option<Self> {
        let standing = battle.standing.filter(|s| matches!(s, Standing::Won | Standing::Lost))?;
        Some(Self {
            won: standing == Standing::Won,
            shots: battle.answers().count().try_into().ok()?,
            sank: battle.hits() == battle.rules.cells(),
            set: battle.rules.set(),
        })
    }
}

impl Tally {
    /// `None` before the first game.
    pub(super) fn of(opponent: &str, set: RuleSet, outcomes: &[Outcome]) -> Option<Self> {
        let outcomes: Vec<&Outcome> = outcomes.iter().filter(|game| game.set == set).collect();
        let shots = outcomes.iter().filter(|game| game.sank).map(|game| usize::from(game.shots));
        let (count, sum) = (shots.clone().count(), shots.clone().sum::<usize>());
        (!outcomes.is_empty()).then(|| Self {
            opponent: titled(opponent, set),
            games: outcomes.len(),
            wins: outcomes.iter().filter(|game| game.won).count(),
            best: shots.min(),
            mean: (sum + count / 2).checked_div(count),
        })
    }
}
