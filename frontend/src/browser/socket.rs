//! The one reconnecting WebSocket, which both games use.

use std::{future::poll_fn, pin::pin};

use futures::{
    FutureExt, SinkExt, StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
    future::{Either, select},
    select_biased,
};
use gloo_net::websocket::{Message, State, futures::WebSocket};
use gloo_timers::future::{IntervalStream, TimeoutFuture};
use leptos::{prelude::location, task::spawn_local};
use serde::{Serialize, de::DeserializeOwned};

const FIRST_PAUSE_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 4000;
const CONNECT_MS: u32 = 10_000;
/// A dead socket takes sends without complaint, so it shows only by not answering a ping.
const PING_MS: u32 = 5000;
const PING: &str = r#"{"type":"ping"}"#;

pub(crate) enum News<T> {
    /// Whatever was sent since the last `Lost` is gone: say again what still matters.
    Opened,
    Message(T),
    Lost,
}

/// Dropping it sends what is queued, closes, and brings no further news.
pub(crate) struct Socket(UnboundedSender<String>);

/// The [`Socket`] was dropped.
struct Dropped;

type Outbox = UnboundedReceiver<String>;

impl Socket {
    pub(crate) fn open<T: DeserializeOwned>(
        path: &str,
        on_news: impl Fn(News<T>) + 'static,
    ) -> Self {
        Self::open_text(
            path,
            Box::new(move |news| match news {
                News::Opened => on_news(News::Opened),
                // A message that cannot be read is from a later release.
                News::Message(text) => {
                    serde_json::from_str(&text).into_iter().map(News::Message).for_each(&on_news)
                }
                News::Lost => on_news(News::Lost),
            }),
        )
    }

    fn open_text(path: &str, tell: Box<dyn Fn(News<String>)>) -> Self {
        let origin = location().origin().unwrap_or_default();
        let url = format!("ws{}{path}", origin.strip_prefix("http").unwrap_or_default());
        let (sender, mut outbox) = unbounded();
        spawn_local(async move { _ = keep_open(&url, &mut outbox, &tell).await });
        Self(sender)
    }

    pub(crate) fn send(&self, message: &impl Serialize) {
        // The receiver lives for as long as this sender does.
        let _ = self.0.unbounded_send(serde_json::to_string(message).unwrap_or_default());
    }
}

async fn keep_open(
    url: &str,
    outbox: &mut Outbox,
    tell: &dyn Fn(News<String>),
) -> Result<(), Dropped> {
    let mut pause = FIRST_PAUSE_MS;
    loop {
        if let Some(ws) = discarding(outbox, connect(url)).await? {
            let opened = super::now();
            tell(News::Opened);
            converse(ws, outbox, tell).await?;
            // A relay that turns each socket away at once is not asked again any faster.
            if super::now() - opened > pause.into() {
                pause = FIRST_PAUSE_MS;
            }
        }
        tell(News::Lost);
        discarding(outbox, TimeoutFuture::new(pause)).await?;
        pause = LONGEST_PAUSE_MS.min(2 * pause);
    }
}

async fn connect(url: &str) -> Option<WebSocket> {
    let mut ws = WebSocket::open(url).ok()?;
    select(poll_fn(|cx| ws.poll_ready_unpin(cx)), TimeoutFuture::new(CONNECT_MS)).await;
    matches!(ws.state(), State::Open).then_some(ws)
}

/// Returns when the connection is lost.
async fn converse(
    mut ws: WebSocket,
    outbox: &mut Outbox,
    tell: &dyn Fn(News<String>),
) -> Result<(), Dropped> {
    let (mut beats, mut heard) = (IntervalStream::new(PING_MS), true);
    loop {
        let text = select_biased! {
            text = outbox.next() => text.ok_or(Dropped)?,
            message = ws.next().fuse() => {
                let Some(Ok(Message::Text(text))) = message else { return Ok(()) };
                heard = true;
                tell(News::Message(text));
                continue;
            }
            _ = beats.next().fuse() => match std::mem::take(&mut heard) {
                true => PING.to_owned(),
                false => return Ok(()),
            },
        };
        // Losses show on the read side.
        let _ = ws.start_send_unpin(Message::Text(text));
    }
}

async fn discarding<T>(outbox: &mut Outbox, work: impl Future<Output = T>) -> Result<T, Dropped> {
    match select(outbox.count(), pin!(work)).await {
        Either::Left(_) => Err(Dropped),
        Either::Right((done, _)) => Ok(done),
    }
}

thread_local! {
    static OPEN: std::cell::RefCell<Vec<(state::Ticket, Socket)>> = Default::default();
}

pub(crate) fn open(ticket: state::Ticket, path: &str, tell: Box<dyn Fn(state::News)>) {
    let tell = move |news| match news {
        News::Opened => tell(state::News::Opened),
        News::Message(text) => tell(state::News::Message(text)),
        News::Lost => tell(state::News::Lost),
    };
    OPEN.with_borrow_mut(|open| open.push((ticket, Socket::open_text(path, Box::new(tell)))));
}

pub(crate) fn send(ticket: state::Ticket, text: String) {
    OPEN.with_borrow(|open| {
        open.iter().find(|(own, _)| *own == ticket).map(|(_, socket)| socket.0.unbounded_send(text))
    });
}

pub(crate) fn close(ticket: state::Ticket) {
    OPEN.with_borrow_mut(|open| open.retain(|(own, _)| *own != ticket));
}
