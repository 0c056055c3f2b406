//! A game whose referee holds both fleets: a [`Match`] under some [`Rules`], and a series of them.
//! Nothing here knows of TCP or of the engines.

mod clock;
mod game;
mod rules;
mod seat;
mod series;

pub use clock::TimedRules;
pub use game::{Ending, FiredShot, IllegalMove, Match, MatchView, Phase};
pub use rules::{BadFleet, RuleSet, Rules, Turn};
pub use seat::Seat;
pub(crate) use series::Series;
pub use series::{RematchState, SeriesView};
