//! A plain TCP connection in lines of text, under the same limits as a WebSocket.

use std::time::Duration;

use shared::{ErrorCode, Refusal};
use socket2::{SockRef, TcpKeepalive};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::task_tracker::TaskTrackerToken};

use super::message_limit::{FAREWELL, MessageLimit};
use crate::{
    limits::{Limits, Permit},
    metrics::count_refusal,
};

/// In bytes. The longest line that means anything is half of it.
const MAX_LINE: usize = 256;

pub(crate) struct LineSocket {
    stream: BufReader<TcpStream>,
    line: Vec<u8>,
    /// The rest of a line that was too long is being skipped.
    skipping: bool,
    idle_limit: Duration,
    message_limit: MessageLimit,
    stopping: CancellationToken,
    _tracked: TaskTrackerToken,
    _permit: Permit,
}

impl LineSocket {
    pub(super) fn new(
        stream: TcpStream,
        limits: &Limits,
        stopping: &CancellationToken,
        tracked: TaskTrackerToken,
        permit: Permit,
    ) -> Self {
        let _ = stream.set_nodelay(true);
        // There are no pings to show that the other end has vanished.
        let probes = TcpKeepalive::new().with_time(limits.heartbeat.max(Duration::from_secs(1)));
        let _ = SockRef::from(&stream).set_tcp_keepalive(&probes);
        Self {
            stream: BufReader::with_capacity(MAX_LINE, stream),
            line: Vec::new(),
            skipping: false,
            idle_limit: limits.socket_idle,
            message_limit: MessageLimit::new(limits),
            stopping: stopping.child_token(),
            _tracked: tracked,
            _permit: permit,
        }
    }

    /// How long it may stay without a game.
    pub(crate) fn idle_limit(&self) -> Duration {
        self.idle_limit
    }

    /// The next line or why it is refused, or `None` at the end. It can be dropped at any time.
    pub(crate) async fn recv(&mut self) -> Option<Result<String, Refusal>> {
        loop {
            let mut bounded = (&mut self.stream).take((MAX_LINE - self.line.len()) as u64);
            let read = self.stopping.run_until_cancelled(bounded.read_until(b'\n', &mut self.line));
            read.await?.ok().filter(|_| !self.line.is_empty() && !self.message_limit.is_spent())?;
            let line = std::mem::take(&mut self.line);
            let is_cut = line.len() == MAX_LINE && !line.ends_with(b"\n");
            let (was_skipping, allowed) =
                (std::mem::replace(&mut self.skipping, is_cut), self.message_limit.take());
            if was_skipping {
                continue;
            }
            let too_long =
                format!("A line has at most {MAX_LINE} bytes. Send one guess on each line.");
            return Some(allowed.and(match is_cut {
                true => Err(Refusal::new(ErrorCode::Limit, too_long)),
                false => Ok(String::from_utf8_lossy(&line).into()),
            }));
        }
    }

    /// `None` if the client is gone, or has stopped reading.
    pub(crate) async fn send(&mut self, line: &str) -> Option<()> {
        timeout(self.idle_limit, self.stream.write_all(format!("{line}\n").as_bytes()))
            .await
            .ok()?
            .ok()
    }

    pub(crate) async fn refuse(&mut self, refusal: Refusal) -> Option<()> {
        count_refusal(&refusal);
        self.send(&format!("ERROR {refusal}")).await
    }

    /// Reads on for a moment, since closing with bytes unread would throw away the last lines sent.
    pub(crate) async fn close(mut self) {
        if self.stopping.is_cancelled() {
            self.send("ERROR The relay is stopping. Connect again in a moment.").await;
        }
        let _ = self.stream.shutdown().await;
        let _ =
            timeout(FAREWELL, tokio::io::copy_buf(&mut self.stream, &mut tokio::io::sink())).await;
    }
}
