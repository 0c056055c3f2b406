//! WebSockets of JSON messages, and plain sockets of lines.

mod fields;
mod json;
mod lines;
mod message_limit;
mod sockets;

pub(crate) use self::{
    fields::{idle, player_name},
    json::{Next, Socket},
    lines::LineSocket,
    sockets::Sockets,
};
