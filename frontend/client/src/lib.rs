//! The page's state, with no browser in it. Intents and news go into an [`App`], and effects come out
//! through a [`World`]. The page runs the effects for real, and the tests simulate them.
//!
//! Nothing here is a sentence: the components put these values into words.

mod app;
pub mod battleship;
pub mod history;
pub mod mastermind;
pub mod player;
pub mod puzzles;
mod quality;
pub mod room;
mod slow;
mod storage;
mod upgrade;
mod world;

pub use app::{App, Intent, Page};
pub use quality::Quality;
pub use slow::Slow;
pub use storage::{Area, Storage};
pub use world::{Effect, Failure, Method, News, Reply, Request, Sound, Ticket, World};
