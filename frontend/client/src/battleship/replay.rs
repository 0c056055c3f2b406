//! A finished game, wound back to one of its shots.

use super::{
    battle::{Battle, Headline, Shot},
    review::{Review, Step},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// All that were answered, of both sides.
    pub shots: Vec<Shot>,
    /// How many of them are on the boards.
    pub shown: usize,
    pub review: Review,
}

impl Replay {
    /// The review of the shot with this index, if it is the near side's and the engine has come to it.
    pub fn step(&self, shot: usize) -> Option<&Step> {
        self.review.steps.iter().find(|step| step.index == shot)
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.shots.len()
    }
}

impl Battle {
    pub(super) fn wind_back(&mut self, shown: usize, review: Review) {
        let shots: Vec<Shot> =
            self.shots.iter().copied().take_while(|shot| shot.hit.is_some()).collect();
        let replay = Replay { shown: shown.min(shots.len()), shots, review };
        if !replay.is_at_end() {
            self.shots.truncate(replay.shown);
            self.reports = self.last_turns();
            if let (Some(score), Headline::Ended { ending, ours }) =
                (&mut self.score, self.headline)
            {
                let winner = usize::from(ours);
                score[winner] = score[winner].saturating_sub(ending.has_winner().into());
            }
            self.headline = Headline::Replaying;
        }
        self.replay = Some(replay);
    }
}
