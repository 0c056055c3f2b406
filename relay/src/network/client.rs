use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::origin::Origin;
use crate::limits::ClientKey;

/// Whoever made a request whose origin was accepted.
#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) ip: IpAddr,
    /// It has the secret of whoever started the relay.
    pub(crate) is_owner: bool,
    /// Where its page came from.
    pub(crate) origin: Origin,
    pub(crate) bytes_read: ByteCounter,
}

/// Counts the bytes that are read from a connection. Its clones share the count.
#[derive(Clone, Default)]
pub(crate) struct ByteCounter(Arc<AtomicUsize>);

impl Client {
    pub(crate) fn key(&self) -> ClientKey {
        self.ip.into()
    }
}

impl ByteCounter {
    pub(crate) fn add(&self, bytes: usize) {
        self.0.fetch_add(bytes, Ordering::Relaxed);
    }

    pub(crate) fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn reset(&self) {
        self.0.store(0, Ordering::Relaxed);
    }
}
