//! Addresses: this machine's, a client's, and the one that a link carries.

mod client;
mod interfaces;
mod origin;
mod parse;
mod root;
mod site;
mod tcp;

pub(crate) use self::{
    client::{Client, Meter},
    interfaces::{lan_addresses, own_addresses},
    origin::Origin,
    parse::{bind_address, ip_range},
    root::Root,
    site::Site,
    tcp::{accept, listen, turn_away},
};
