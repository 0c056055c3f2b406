//! All the sockets together: letting one in, and telling each of a stop.

use std::sync::Arc;

use axum::{extract::WebSocketUpgrade, response::Response};
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use super::{
    json::{MAX_MESSAGE, Socket},
    lines::LineSocket,
};
use crate::{
    limits::{ClientKey, CountLimit, Limits},
    metrics::count_refusal,
    network,
    network::Client,
};

/// Both buffers grow when they must. The default of 128 KiB would be most of a player's cost.
const BUFFER: usize = 512;

pub(crate) struct Sockets {
    limits: Limits,
    count: Arc<CountLimit>,
    stopping: CancellationToken,
    /// Those that have yet to be told of a stop.
    open: TaskTracker,
}

impl Sockets {
    pub(crate) fn new(limits: &Limits) -> Arc<Self> {
        Arc::new(Self {
            limits: limits.clone(),
            count: limits.connections(),
            stopping: CancellationToken::new(),
            open: TaskTracker::new(),
        })
    }

    /// Hands the new socket to a `feature`.
    pub(crate) fn upgrade<T: Send + Sync + 'static, F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        ws: WebSocketUpgrade,
        client: Client,
        feature: &Arc<T>,
        serve: fn(Arc<T>, Client, Box<Socket>) -> F,
    ) -> Response {
        let (all, feature) = (self.clone(), feature.clone());
        let ws = ws.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
        ws.read_buffer_size(BUFFER).write_buffer_size(BUFFER).on_upgrade(async move |ws| {
            // Refused after the upgrade, since a page cannot read an HTTP status.
            let (permit, refusal) = match all.count.take(Some(client.key())) {
                Ok(permit) => (Some(permit), None),
                Err(refusal) => (None, Some(refusal)),
            };
            let mut socket = Socket::new(
                (ws, client.bytes_read.clone()),
                &all.limits,
                &all.stopping,
                all.open.token(),
                permit,
            );
            if let Some(refusal) = refusal {
                socket.refuse(refusal);
                return socket.close();
            }
            // A task of its own frees what the upgrade held.
            let span = tracing::info_span!("socket", client = %client.ip);
            tokio::spawn(serve(feature, client, socket).instrument(span));
        })
    }

    /// Hands each caller at `listener` to a `feature`, until it is dropped.
    pub(crate) async fn accept<T, F: Future<Output = ()> + Send + 'static>(
        &self,
        listener: TcpListener,
        feature: &Arc<T>,
        serve: fn(Arc<T>, ClientKey, LineSocket) -> F,
    ) {
        loop {
            let (stream, ip) = network::accept(&listener).await;
            match self.count.take(Some(ip.into())) {
                Ok(permit) => {
                    let socket = LineSocket::new(
                        stream,
                        &self.limits,
                        &self.stopping,
                        self.open.token(),
                        permit,
                    );
                    let span = tracing::info_span!("socket", client = %ip);
                    tokio::spawn(serve(feature.clone(), ip.into(), socket).instrument(span));
                }
                Err(refusal) => {
                    count_refusal(&refusal);
                    network::turn_away(stream, &format!("ERROR {refusal}\n"));
                }
            }
        }
    }

    pub(crate) fn open(&self) -> usize {
        self.count.held()
    }

    /// Ends once each socket has been told that the relay is stopping.
    pub(crate) async fn stop(&self) {
        self.stopping.cancel();
        self.open.close();
        self.open.wait().await;
    }
}
