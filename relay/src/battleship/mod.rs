//! The Battleship proxy. A socket opens or finds a table, and the table's task does the rest.

mod dial;
mod door;
mod friends;
mod invitation;
mod link;
mod policy;
mod ports;
mod program;
mod socket;
mod table;

pub(crate) use self::{
    dial::dial,
    door::{Door, Knock},
    link::Link,
    policy::Policy,
    ports::Ports,
    socket::serve,
    table::Tables,
};
