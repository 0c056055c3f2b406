//! HTTP and WebSockets: who may ask, and which feature answers.

mod access;
mod api;
mod app;
mod assets;
mod cookie;
mod me;
mod options;
mod owner;
mod room_socket;
mod router;
mod server;

pub(crate) use self::{app::App, options::Options, server::serve};
