//! Rooms. `shared::room` has their rules; here each change is stored, and then shown to each socket
//! as it may see it.

pub(crate) mod alarms;
mod attendance;
mod directory;
pub(crate) mod lines;
mod live;
mod options;
mod recent;
mod results;
mod seekers;
mod socket;
pub(crate) mod stored;
mod subscription;

pub(crate) use self::{directory::Rooms, options::Options, seekers::seek, socket::Visit};
