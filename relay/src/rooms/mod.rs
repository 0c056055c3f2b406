//! Rooms. `shared::room` has their rules; here each change is stored, and then shown to each socket
//! as it may see it.

mod attendance;
mod directory;
pub(crate) mod lines;
mod live;
mod options;
mod results;
mod socket;
pub(crate) mod stored;
mod subscription;

pub(crate) use self::{directory::Rooms, options::Options, socket::Visit};
