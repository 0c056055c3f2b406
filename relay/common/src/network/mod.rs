//! This machine's addresses, and listening on them.

mod interfaces;
mod parse;
mod tcp;

pub use self::{
    interfaces::{lan_addresses, own_addresses},
    parse::{bind_address, ip_range},
    tcp::{accept, listen, turn_away},
};
