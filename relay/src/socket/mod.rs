//! WebSockets of JSON messages, and plain sockets of lines.

mod fields;
mod json;
mod lines;
mod message_limit;
mod sockets;

pub(crate) use self::{
    fields::{given_name, id_in_use, idle, not_a_player, one_room, player_name},
    json::{Next, Socket},
    lines::LineSocket,
    sockets::Sockets,
};
