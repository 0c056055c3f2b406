//! What a tab knows beside the room, in Mastermind: the row that is being put together, the coach, and
//! everyone's scores. [`Solo`] is for a game alone, and [`Together`] for a race or a challenge.

mod choice;
mod coach;
mod draft;
mod pad;
mod scores;
pub mod solo;
pub mod together;
mod verdict;

pub(crate) use self::choice::{Bookmark, Choice};
pub use self::{
    coach::Coach,
    draft::{Draft, Edit, Mistake},
    pad::Pad,
    scores::{Results, Scores},
    solo::Solo,
    together::Together,
    verdict::Verdict,
};
