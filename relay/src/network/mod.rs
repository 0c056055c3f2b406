//! Addresses: this machine's, a client's, and the one that a link carries.

mod client;
mod origin;
mod parse;
mod site;
mod tcp;

pub(crate) use self::{
    client::Client,
    origin::Origin,
    parse::{bind_address, ip_range},
    site::Site,
    tcp::{accept, lan_addresses, listen, own_addresses, turn_away},
};
