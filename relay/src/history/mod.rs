//! Which games are whose. Each feature writes its games' lines here, and tells of changes to them.

mod changes;
pub(crate) mod identity;
pub(crate) mod lines;

pub(crate) use self::changes::{Changed, Changes, Listener, Topic};
