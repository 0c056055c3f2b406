//! Each kind of game, as a [`Game`] in a room.

mod computer;
mod friends;
mod one_device;
mod puzzle;
mod races;
mod solo;

use self::{computer::AgainstComputer, friends::Friends, one_device::OneDevice};
use super::{event::GameKind, game::Game};
use crate::{
    Refusal,
    mastermind::{
        Solo,
        race::{Challenge, Race},
    },
    puzzle::Sheet,
};

pub(super) fn new(kind: &GameKind, now: i64) -> Result<Box<dyn Game>, Refusal> {
    Ok(match kind {
        GameKind::Battleship(rules) => Box::new(Friends::new(*rules, now)?),
        GameKind::OneDevice(rules) => Box::new(OneDevice::new(*rules)),
        GameKind::Computer(rules) => Box::new(AgainstComputer::new(rules)),
        GameKind::Mastermind(rules) => Box::new(Solo::new(rules)?),
        GameKind::Puzzle(rules) => Box::new(Sheet::new(rules, now)?),
        GameKind::Race(rules) => Box::new(Race::new(rules.clone())?),
        GameKind::Challenge(rules) => Box::new(Challenge::new(rules)?),
    })
}
