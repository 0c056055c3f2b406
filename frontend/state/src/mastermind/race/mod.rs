//! Races and challenges, which the relay referees in a room. [`Races`] chooses the room, a `Visit`
//! plays in it, and the browser keeps an [`Entry`] for each in which it has a seat.

mod entry;
mod machine;
mod visit;

pub(crate) use self::entry::Entry;
pub use self::{
    entry::is_known,
    machine::{Intent, Races},
    visit::Visit,
};
