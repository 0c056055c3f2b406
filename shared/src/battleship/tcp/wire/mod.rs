//! The TCP protocol. Bytes become frames ([`framer`]), frames become messages ([`text`]), and
//! [`Session`] logs each with what [`judge`] has to say of it.

mod foreign;
mod framer;
mod judge;
mod session;
mod stoppage;
mod text;

pub use session::Session;

/// The most bytes that the proxy shows of one message, and of everything from a peer that has made
/// no move yet. More would let it read other services for a stranger.
const MAX_SHOWN: usize = 64;
