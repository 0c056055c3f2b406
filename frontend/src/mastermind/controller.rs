//! The parts of the state that Mastermind's components read, and send intents to.

use client::mastermind::{Solo, Together};

use crate::controller::Part;

pub(super) type Mastermind = Part<Solo>;
pub(super) type Races = Part<Together>;

impl Races {
    pub(super) fn look<T>(self, read: impl FnOnce(&Together) -> Option<T>) -> Option<T> {
        read(&self.read())
    }

    pub(super) fn is(self, holds: fn(&Together) -> bool) -> bool {
        holds(&self.read())
    }
}
