//! Several players on one secret: a race, in rounds, or a challenge, which each plays when they
//! like. Both are played in a [`Room`](crate::room::Room), and both give a [`RaceView`].

mod attempt;
mod challenge;
mod ranking;
mod round;
mod rounds;
mod rules;
mod view;

pub(crate) use self::{challenge::Challenge, ranking::Viewer, rounds::Race};
pub use self::{
    rules::{ChallengeRules, RaceRules},
    view::{Phase, RaceView, Standing, Total},
};
