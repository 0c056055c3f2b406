//! Battleship, in three parts that share only cells, ships and the classroom [`Fleet`].
//!
//! - [`referee`]: a match under some rules, against a friend or the computer.
//! - [`engine`]: what a shooter knows, the chance of a ship on each cell, and the computer's levels.
//! - [`tcp`]: the classroom protocol, in which each side keeps its own fleet and answers for it.

mod cell;
pub mod engine;
mod fleet;
pub mod referee;
mod ship;
pub mod tcp;

pub use cell::{Cell, Point};
pub use fleet::Fleet;
pub use ship::Ship;
