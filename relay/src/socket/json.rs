//! A WebSocket of JSON messages, with what every feature needs: limits, heartbeats and farewells.

use std::{
    collections::VecDeque,
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, ready},
    time::Duration,
};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures::{FutureExt, SinkExt, StreamExt};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::{ErrorCode, Refusal};
use tokio::time::{Instant, Sleep};
use tokio_util::{
    sync::{CancellationToken, WaitForCancellationFutureOwned},
    task::task_tracker::TaskTrackerToken,
};
use tungstenite::Error as WsError;

use super::{
    fields::{bad_board, idle, unreadable},
    message_limit::{FAREWELL, MessageLimit},
};
use crate::{
    limits::{Limits, Permit},
    metrics::count_refusal,
    network::ByteCounter,
};

/// Ten times the longest message that the page sends.
pub(super) const MAX_MESSAGE: usize = 4096;
/// A message with the headers of its frames, and whatever was read ahead.
const MAX_FRAMED: usize = 4 * MAX_MESSAGE;
/// Twice the longest log, which a resume sends in one go.
const MAX_QUEUED: usize = 2048;
const MISSED_BEATS: u32 = 3;
const QUICKER_BEAT: u32 = 5;

/// The messages that mean the same on every route.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Common {
    /// A page cannot see WebSocket pings, so it asks in its own way whether the relay is there.
    Ping,
    Pong,
    Shutdown,
    Error(Refusal),
}

/// What [`Socket::recv_or`] waited for.
pub(crate) enum Next<T> {
    Message(T),
    Event,
    Gone,
}

/// Sending only queues, and [`recv`](Self::recv) does the writing. So a browser that stalls holds
/// up nobody else, and `recv` can be dropped at any time.
pub(crate) struct Socket {
    ws: WebSocket,
    queue: VecDeque<Message>,
    unflushed: bool,
    closing: bool,
    /// The status code that is still to be sent.
    farewell: Option<u16>,
    /// Since the last message.
    bytes_read: ByteCounter,
    idle_limit: Duration,
    heartbeat: Duration,
    quickened: bool,
    beat: Pin<Box<Sleep>>,
    missed: u32,
    message_limit: MessageLimit,
    stopping: Pin<Box<WaitForCancellationFutureOwned>>,
    _tracked: TaskTrackerToken,
    _permit: Option<Permit>,
}

impl Socket {
    pub(super) fn new(
        (ws, bytes_read): (WebSocket, ByteCounter),
        limits: &Limits,
        stopping: &CancellationToken,
        tracked: TaskTrackerToken,
        permit: Option<Permit>,
    ) -> Box<Self> {
        bytes_read.reset();
        Box::new(Self {
            ws,
            queue: VecDeque::new(),
            unflushed: false,
            closing: false,
            farewell: None,
            bytes_read,
            idle_limit: limits.socket_idle,
            heartbeat: limits.heartbeat,
            quickened: false,
            beat: Box::pin(tokio::time::sleep(limits.heartbeat)),
            missed: 0,
            message_limit: MessageLimit::new(limits),
            // A child, so that polling it takes no lock that every socket shares.
            stopping: Box::pin(stopping.child_token().cancelled_owned()),
            _tracked: tracked,
            _permit: permit,
        })
    }

    /// For a player whose opponent should soon learn that they have vanished.
    pub(crate) fn quicken_heartbeat(&mut self) {
        if !std::mem::replace(&mut self.quickened, true) {
            self.heartbeat /= QUICKER_BEAT;
            self.beat.as_mut().reset(Instant::now() + self.heartbeat);
        }
    }

    /// How long it may stay without a game.
    pub(crate) fn idle_limit(&self) -> Duration {
        self.idle_limit
    }

    pub(crate) fn send(&mut self, message: &impl Serialize) {
        if self.queue.len() >= MAX_QUEUED {
            self.begin_closing(close_code::POLICY);
        } else if let Ok(text) = serde_json::to_string(message) {
            self.queue.push_back(Message::text(text));
        }
    }

    /// Of the messages that wait to be written.
    pub(crate) fn queued_bytes(&self) -> usize {
        self.queue.iter().map(|message| message.to_text().map_or(0, str::len)).sum()
    }

    pub(crate) fn refuse(&mut self, refusal: Refusal) {
        count_refusal(&refusal);
        self.send(&Common::Error(refusal));
    }

    /// Sends what is queued and closes, in the background.
    pub(crate) fn close(mut self: Box<Self>) {
        self.begin_closing(close_code::NORMAL);
        tokio::spawn(async move { self.recv::<Common>().await });
    }

    /// Closes a socket that has been without a game for too long.
    pub(crate) fn close_idle(mut self: Box<Self>) {
        self.refuse(idle());
        self.close();
    }

    /// The next message, or `None` once the socket is gone. Bad ones are refused here.
    pub(crate) async fn recv<T: DeserializeOwned>(&mut self) -> Option<T> {
        poll_fn(|cx| self.poll_recv(cx)).await
    }

    /// The same, unless `event` comes first. That waits until all that was sent is written, so it
    /// cannot pile up for a slow client.
    pub(crate) async fn recv_or<T: DeserializeOwned>(&mut self, event: impl Future) -> Next<T> {
        let mut event = pin!(event);
        poll_fn(|cx| {
            let mut has_event = |socket: &Self, cx: &mut Context<'_>| {
                let written = socket.queue.is_empty() && !socket.unflushed && !socket.closing;
                written && event.as_mut().poll(cx).is_ready()
            };
            // Before reading, so that a client that keeps talking still hears of the event.
            if has_event(self, cx) {
                return Poll::Ready(Next::Event);
            }
            match self.poll_recv(cx) {
                Poll::Ready(message) => Poll::Ready(message.map_or(Next::Gone, Next::Message)),
                Poll::Pending if has_event(self, cx) => Poll::Ready(Next::Event),
                Poll::Pending => Poll::Pending,
            }
        })
        .await
    }

    fn poll_recv<T: DeserializeOwned>(&mut self, cx: &mut Context<'_>) -> Poll<Option<T>> {
        loop {
            if !self.closing && self.stopping.poll_unpin(cx).is_ready() {
                self.send(&Common::Shutdown);
                self.begin_closing(close_code::AWAY);
            }
            while self.beat.poll_unpin(cx).is_ready() {
                if self.closing || self.missed >= MISSED_BEATS {
                    return Poll::Ready(None);
                }
                self.missed += 1;
                self.queue.push_back(Message::Ping(Default::default()));
                self.beat.as_mut().reset(Instant::now() + self.heartbeat);
            }
            let farewell = self.farewell.take().map(|code| CloseFrame { code, reason: "".into() });
            self.queue.extend(farewell.map(|frame| Message::Close(Some(frame))));
            // Reading waits for writing, so a client that does not read cannot pile up replies.
            if ready!(self.poll_write(cx)).is_err() {
                return Poll::Ready(None);
            }
            if self.closing {
                return self.ws.poll_close_unpin(cx).map(|_| None);
            }
            match self.ws.poll_next_unpin(cx) {
                // Empty frames add up to no message, and so would escape every other limit.
                Poll::Pending if self.bytes_read.get() > MAX_FRAMED => self.cut_off(),
                Poll::Pending => return Poll::Pending,
                Poll::Ready(None) => return Poll::Ready(None),
                Poll::Ready(Some(Ok(Message::Close(_)))) => {
                    // The library has queued the answer.
                    self.begin_closing(close_code::NORMAL);
                    self.farewell = None;
                }
                Poll::Ready(Some(Ok(message))) => {
                    if let Some(message) = self.read(message) {
                        return Poll::Ready(Some(message));
                    }
                }
                Poll::Ready(Some(Err(error))) => match error.into_inner().downcast_ref() {
                    Some(WsError::Capacity(_)) => self.cut_off(),
                    Some(WsError::Utf8(_)) => {
                        self.refuse(unreadable("it is not UTF-8"));
                        self.begin_closing(close_code::POLICY);
                    }
                    // The connection ended without a farewell, or its frames make no sense.
                    _ => return Poll::Ready(None),
                },
            }
        }
    }

    fn poll_write(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), axum::Error>> {
        while !self.queue.is_empty() {
            ready!(self.ws.poll_ready_unpin(cx))?;
            if let Some(message) = self.queue.pop_front() {
                self.ws.start_send_unpin(message)?;
            }
            self.unflushed = true;
        }
        if self.unflushed {
            ready!(self.ws.poll_flush_unpin(cx))?;
            self.unflushed = false;
            self.queue.shrink_to(4);
        }
        Poll::Ready(Ok(()))
    }

    fn read<T: DeserializeOwned>(&mut self, message: Message) -> Option<T> {
        self.missed = 0;
        self.bytes_read.reset();
        if let Err(refusal) = self.message_limit.take() {
            self.refuse(refusal);
            if self.message_limit.is_spent() {
                self.begin_closing(close_code::POLICY);
            }
            return None;
        }
        let refusal = match message {
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(message) => return Some(message),
                Err(_) if matches!(serde_json::from_str(&text), Ok(Common::Ping)) => {
                    self.send(&Common::Pong);
                    return None;
                }
                Err(error) => bad_board(&text).unwrap_or_else(|| unreadable(&error.to_string())),
            },
            Message::Binary(_) => unreadable("it is binary"),
            _ => return None,
        };
        self.refuse(refusal);
        None
    }

    fn cut_off(&mut self) {
        let message = format!("A message has at most {MAX_MESSAGE} bytes.");
        self.refuse(Refusal::new(ErrorCode::Limit, message));
        self.begin_closing(close_code::POLICY);
    }

    fn begin_closing(&mut self, code: u16) {
        if !self.closing {
            self.closing = true;
            self.farewell = Some(code);
            self.beat.as_mut().reset(Instant::now() + FAREWELL);
        }
    }
}
