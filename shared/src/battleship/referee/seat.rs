use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of a match's two players, written as 0 or 1. It indexes a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Seat(bool);

impl Seat {
    /// Whoever set the game up.
    pub const HOST: Self = Self(false);
    /// Whoever joined it.
    pub const GUEST: Self = Self(true);
    /// The host first, as in a pair.
    pub const BOTH: [Self; 2] = [Self::HOST, Self::GUEST];

    /// The opponent's seat.
    #[must_use]
    pub fn other(self) -> Self {
        Self(!self.0)
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> Self {
        seat.0.into()
    }
}

impl TryFrom<usize> for Seat {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::BOTH.get(index).copied().ok_or("a seat is 0 or 1")
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[usize::from(seat)]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[usize::from(seat)]
    }
}
