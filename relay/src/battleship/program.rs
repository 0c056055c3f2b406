//! A table between a page and a program on TCP.

use std::{pin::pin, sync::Arc};

use shared::{
    Refusal,
    battleship::{
        Fix, Framing, Report, Role, Settings, Side,
        message::{ClientMessage, ServerMessage},
    },
};
use tokio::time::{Instant, sleep_until};

use super::{
    Door, Knock, Link,
    ports::OpenPort,
    table::{Arrival, Chair, Listing, Purpose, idle_table, illegal, not_now, unknown_table},
};
use crate::{app::App, web::Socket};

pub(super) enum Peer {
    Expected(Box<Hosting>),
    Linked(Box<Link>),
}

pub(super) struct Hosting {
    pub(super) door: Door,
    pub(super) port: OpenPort,
    pub(super) addresses: Vec<String>,
    pub(super) settings: Settings,
}

struct Table {
    listing: Listing<1>,
    chair: Chair,
    peer: Peer,
    /// As the game began; later changes are in the log.
    settings: Settings,
    opened: Instant,
    /// The entry up to which the page has had a report.
    reported: u16,
}

pub(super) async fn run(app: Arc<App>, listing: Listing<1>, socket: Box<Socket>, peer: Peer) {
    let settings = match &peer {
        Peer::Expected(hosting) => hosting.settings,
        Peer::Linked(link) => link.log().turns().settings(),
    };
    let mut table = Table {
        listing,
        chair: Chair::new(socket),
        peer,
        settings,
        opened: Instant::now(),
        reported: 0,
    };
    table.welcome();
    let mut timer = pin!(sleep_until(table.deadline(&app)));
    loop {
        table.publish();
        // The peer comes first, so that a shot is on the wire before the page hears of it.
        tokio::select! {
            biased;
            news = table.peer.advance() => news.iter().for_each(|news| table.chair.send(news)),
            message = table.chair.recv() => match message {
                Some(ClientMessage::Leave) => break,
                Some(message) => {
                    if let Err(refusal) = table.on_message(message) {
                        table.chair.send(&ServerMessage::Error(refusal));
                    }
                }
                None => timer.as_mut().reset(table.deadline(&app)),
            },
            Some(arrival) = table.listing.arrivals.recv() => table.on_arrival(*arrival),
            // Moves put the deadline off without touching the timer.
            () = &mut timer => match table.deadline(&app) {
                later if later > Instant::now() => timer.as_mut().reset(later),
                _ => return table.chair.dismiss(Some(&idle_table())),
            },
        }
    }
    match &mut table.peer {
        Peer::Linked(link) => {
            // The listing stays, so that a lingering connection still counts against its client.
            table.listing.withdraw();
            table.chair.dismiss(None);
            Box::pin(link.abandon()).await;
        }
        Peer::Expected(_) => {
            // The port closes before the page hears of it, and may then be asked for again.
            drop(table.peer);
            table.chair.dismiss(None);
        }
    }
}

impl Peer {
    /// Any news for the page that is not in the log. It can be dropped at any time.
    async fn advance(&mut self) -> Option<ServerMessage> {
        let hosting = match self {
            Self::Linked(link) => {
                link.advance().await;
                return None;
            }
            Self::Expected(hosting) => hosting,
        };
        let (text, fix) = match Box::pin(hosting.door.next()).await {
            Knock::Named(link) => {
                *self = Self::Linked(Box::new(link));
                return None;
            }
            Knock::Arrived => {
                let fix = (hosting.settings.framing != Framing::Auto)
                    .then_some(Fix::Framing(Framing::Auto));
                (
                    "Something has connected. Waiting for its name, which it must send first."
                        .to_owned(),
                    fix,
                )
            }
            Knock::Left => {
                ("Something connected, and left without giving a name.".to_owned(), None)
            }
            Knock::Failed(link) => {
                let entry = link.log().entries().last()?;
                let note = entry.notes.first()?;
                (
                    format!("A caller was turned away. {} It sent: {}", note.text, entry.bytes),
                    note.fix,
                )
            }
        };
        Some(ServerMessage::Caller { text, fix })
    }
}

impl Table {
    fn deadline(&self, app: &App) -> Instant {
        let limits = &app.options.limits;
        let moved = if let Peer::Linked(link) = &self.peer { link.since() } else { self.opened };
        self.chair.given_up_at(limits.hold_peer).unwrap_or(moved + limits.table_idle)
    }

    fn welcome(&mut self) {
        let role = if let Peer::Linked(link) = &self.peer {
            link.log().turns().role()
        } else {
            Role::Listener
        };
        let [token] = self.listing.tokens;
        self.chair.send(&ServerMessage::Table { token, role, settings: self.settings, round: 0 });
        if let Peer::Expected(hosting) = &self.peer {
            let (port, addresses) = (hosting.port.number, hosting.addresses.clone());
            self.chair.send(&ServerMessage::Listening { port, addresses });
        }
    }

    fn on_arrival(&mut self, arrival: Arrival) {
        let Purpose::Resume { seen, .. } = arrival.purpose else {
            return arrival.turn_away(unknown_table());
        };
        let last = if let Peer::Linked(link) = &self.peer { link.log().last() } else { 0 };
        self.chair.attach(arrival.socket, seen.min(last));
        self.reported = 0;
        self.welcome();
    }

    fn on_message(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        match (message, &mut self.peer) {
            (ClientMessage::Play { play, seen }, Peer::Linked(link))
                if link.log().is_stale(Side::Us, seen, play) =>
            {
                Ok(())
            }
            (ClientMessage::Play { play, .. }, Peer::Linked(link)) => {
                link.play(play).map_err(illegal)
            }
            _ => Err(not_now()),
        }
    }

    fn publish(&mut self) {
        let Peer::Linked(link) = &self.peer else { return };
        let log = link.log();
        log.after(self.chair.sent).iter().for_each(|entry| self.chair.send_entry(entry.clone()));
        if link.is_finished() && self.reported != log.last() {
            self.reported = log.last();
            self.chair.send(&ServerMessage::Report { text: Report::new(&[log]).to_string() });
        }
    }
}
