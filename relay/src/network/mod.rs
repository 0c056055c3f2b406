//! Addresses: this machine's, a client's, and the one that a link carries.

mod client;
mod interfaces;
mod origin;
mod parse;
mod site;
mod site_url;
mod tcp;

pub(crate) use self::{
    client::{ByteCounter, Client},
    interfaces::{lan_addresses, own_addresses},
    origin::Origin,
    parse::{bind_address, ip_range},
    site::Site,
    site_url::SiteUrl,
    tcp::{accept, listen, turn_away},
};
