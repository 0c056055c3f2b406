//! WebSockets of JSON messages.

mod fields;
mod json;
mod sockets;

pub(crate) use self::{
    fields::{player_name, unknown_message},
    json::{Next, Socket},
    sockets::Sockets,
};
