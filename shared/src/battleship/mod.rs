//! Battleship, in three parts that share only cells, ships and the classroom [`Fleet`].
//!
//! - `referee`: a [`Match`] under some [`Rules`], against a friend or the computer.
//! - `engine`: what a shooter knows ([`Chart`]), the chance of a ship on each cell ([`Odds`]), and the computer's [`Level`]s.
//! - `tcp`: the classroom protocol, in which each side keeps its own fleet and answers for it.

mod cell;
mod choice;
mod engine;
mod fleet;
mod referee;
mod ship;
mod tcp;

pub use cell::{Cell, Point};
pub use engine::train;
pub use engine::{Chart, Heat, Level, Odds, Waters};
pub use fleet::Fleet;
pub(crate) use referee::Series;
pub use referee::{
    BadFleet, Ending, Fired, Foul, Match, MatchView, Phase, RuleSet, Rules, Seat, SeriesView, Turn,
    Wish,
};
pub use ship::Ship;
pub use tcp::{
    Address, BadAddress, Base, Defeat, Due, Entry, Event, Finding, Fix, Framing, Habit, Illegal,
    Log, Move, Names, Note, Outcome, Player, Report, Role, Rule, Session, Settings, Shot, Side,
    Status, TurnOrder, Turns, Verdict, Watch, message,
};
