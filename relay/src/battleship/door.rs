//! Listening for one opponent.

use std::future::pending;

use futures::future::select_all;
use shared::{
    Name,
    battleship::{Role, Settings},
};
use tokio::net::TcpListener;

use super::Link;
use crate::network;

/// Callers that have yet to give a name. One more pushes out the oldest.
const MAX_CALLERS: usize = 4;

/// Hears its callers side by side, so that a silent one blocks nobody.
pub(crate) struct Door {
    listener: TcpListener,
    name: Name,
    settings: Settings,
    callers: Vec<Link>,
}

pub(crate) enum Knock {
    /// Someone has connected, and said nothing yet.
    Arrived,
    /// The opponent.
    Named(Link),
    /// A caller hung up without a word, as a port check does.
    Left,
    /// A caller sent something other than a name. The end of its log says what.
    Failed(Link),
}

impl Door {
    pub(crate) fn new(listener: TcpListener, name: Name, settings: Settings) -> Self {
        Self { listener, name, settings, callers: Vec::new() }
    }

    /// The newest of the callers that have given no name.
    pub(crate) fn silent_caller(&self) -> Option<&Link> {
        self.callers.last()
    }

    pub(crate) fn take_silent_caller(&mut self) -> Option<Link> {
        self.callers.pop()
    }

    /// It can be dropped at any time.
    pub(crate) async fn next(&mut self) -> Knock {
        loop {
            let any_caller = async {
                if self.callers.is_empty() {
                    return pending().await;
                }
                select_all(self.callers.iter_mut().map(|link| Box::pin(link.advance()))).await.1
            };
            let index = tokio::select! {
                index = any_caller => index,
                (stream, _) = network::accept(&self.listener) => {
                    if self.callers.len() >= MAX_CALLERS {
                        self.callers.remove(0);
                    }
                    self.callers.push(Link::new(stream, Role::Listener, self.name.clone(), self.settings));
                    return Knock::Arrived;
                }
            };
            if self.callers[index].is_named() {
                return Knock::Named(self.callers.remove(index));
            }
            if self.callers[index].is_closed() {
                let link = self.callers.remove(index);
                let spoke = link.log().entries().iter().any(|entry| !entry.bytes.is_empty());
                return if spoke { Knock::Failed(link) } else { Knock::Left };
            }
        }
    }
}
