//! The page's state, with no browser in it. Each game is a [`Machine`]: events go in, and effects
//! come out through a [`World`]. The page runs the effects for real, and the tests simulate them.

pub mod battleship;
pub mod home;
mod kept;
mod listed;
pub mod mastermind;
mod storage;
mod transfer;
pub mod words;
mod world;

pub use listed::{Listed, Standing};
pub use storage::{Area, Storage};
pub use transfer::MAX_FILE_BYTES;
pub use world::{Effect, Machine, News, Reply, Sound, Ticket, World};
