//! Mastermind, alone or together.

mod board;
mod calendar;
mod custom;
mod hands;
mod help;
mod hint;
mod modes;
mod page;
mod pegs;
mod race;
mod result;
mod review;
mod scores;
mod statistics;
pub(crate) mod words;

use client::mastermind::{Solo, Together};

pub(crate) use self::{
    page::SoloPage,
    pegs::{Picture, PlayedRow, SmallCode},
    race::RacePage,
    statistics::{AllStatistics, counts},
};
use crate::controller::Part;

/// The parts of the state that these components read, and send intents to.
type Mastermind = Part<Solo>;
type Races = Part<Together>;
