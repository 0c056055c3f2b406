//! A game in a room. The relay is the referee and keeps the game; the browser keeps the key to a
//! seat.

mod in_room;
mod membership;
mod screens;
mod visit;

pub(crate) use membership::Membership;
pub(super) use visit::Visit;
