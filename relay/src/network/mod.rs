//! Addresses: a client's, and the one that a link carries.

mod client;
mod origin;
mod site;
mod site_url;

pub(crate) use common::network::{
    accept, bind_address, ip_range, lan_addresses, listen, own_addresses, turn_away,
};

pub(crate) use self::{
    client::{ByteCounter, Client},
    origin::Origin,
    site::Site,
    site_url::SiteUrl,
};
