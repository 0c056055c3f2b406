//! Each kind of game, as a [`Game`] in a room.

mod computer;
mod friends;
mod races;
mod solo;

use self::{computer::AgainstComputer, friends::Friends};
use super::{event::GameKind, game::Game};
use crate::{
    Refusal,
    mastermind::{
        Solo,
        race::{Challenge, Race},
    },
};

/// `patience` is how many milliseconds a friend has for a shot.
pub(super) fn new(kind: &GameKind, patience: u32) -> Result<Box<dyn Game>, Refusal> {
    Ok(match kind {
        GameKind::Battleship(rules) => Box::new(Friends::new(*rules, patience)),
        GameKind::Computer(rules) => Box::new(AgainstComputer::new(rules)),
        GameKind::Mastermind(rules) => Box::new(Solo::new(rules)?),
        GameKind::Race(rules) => Box::new(Race::new(*rules)?),
        GameKind::Challenge(rules) => Box::new(Challenge::new(rules)?),
    })
}
