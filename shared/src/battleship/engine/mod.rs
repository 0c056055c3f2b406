//! What the answers so far imply, and how the computer shoots. It sees only the answers to its own
//! shots.

mod chart;
mod gunner;
mod level;
mod odds;
mod shooter;
mod train;
mod waters;

pub use chart::Chart;
pub use level::Level;
pub use odds::Odds;
pub use train::train;
pub use waters::{Heat, Waters};
