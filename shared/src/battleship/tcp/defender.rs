use super::{Due, Move, Side, Turns};
use crate::battleship::Fleet;

/// The fleet's layer of the state machine: one side of a game, and what it owes.
///
/// It holds no state of its own, so after any replay of a log it still knows.
#[derive(Clone, Copy, Debug)]
pub struct Defender<'a> {
    turns: &'a Turns,
    side: Side,
    fleet: Fleet,
}

impl<'a> Defender<'a> {
    /// `fleet` is that of `side`.
    pub fn new(turns: &'a Turns, side: Side, fleet: Fleet) -> Self {
        Self { turns, side, fleet }
    }

    /// The true answer to a shot that is waiting for one. Off the grid is a miss.
    pub fn owed(self) -> Option<Move> {
        let shot =
            self.turns.shots().last().filter(|_| self.turns.due() == Due::Answer(self.side))?;
        Some(Move::Answer(shot.at.cell().and_then(|cell| self.fleet.ship_at(cell)).is_some()))
    }

    /// Whether this side's shot is due, in a game that is not yet decided.
    pub fn may_shoot(self) -> bool {
        self.turns.due() == Due::Shot(self.side) && self.turns.outcome().is_none()
    }
}
