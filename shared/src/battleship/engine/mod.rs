//! What the answers so far imply, and how the computer shoots. It sees only the answers to its own
//! shots.

mod level;
mod shooter;
#[cfg(any(test, feature = "train"))]
mod train;
mod waters;

pub use level::Level;
#[cfg(any(test, feature = "train"))]
pub use train::train;
pub use waters::{Heat, Waters};
