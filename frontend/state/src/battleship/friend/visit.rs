//! The page's side of `/ws/room`.

use shared::{
    ErrorCode, Refusal, Token,
    battleship::{
        Ship,
        referee::{Ending, Seat},
    },
    room::{
        Action, GameKind, RoomRef, View,
        message::{ClientMessage, ServerMessage},
    },
};

use super::{
    in_room::InRoom,
    membership::{Membership, series},
};
use crate::{
    Area, News, Reply, Ticket, World,
    battleship::{
        intent::Intent,
        opponent::{Next, Opponent},
        page::{Page, Prompt},
        preferences::{self, Preferences},
        rules::Layout,
    },
    kept::{Kept, Seated},
    world::RESEND_MS,
};

/// How often the time that is left of a wait is counted down.
const TICK_MS: u32 = 60_000;

pub(in crate::battleship) struct Visit {
    here: InRoom,
    socket: Ticket,
    /// The socket has had a view from the player's seat.
    is_seated: bool,
    /// The number of the last action that this socket has sent.
    sent: Option<u32>,
    retry: Option<Ticket>,
    /// With the milliseconds after which it rings.
    tick: Option<(Ticket, u32)>,
    fetch: Option<Ticket>,
    /// Until the first view: the link had a key, so it should lead to a seat.
    expects_seat: bool,
}

impl Visit {
    /// Nothing is stored until the relay has named the room, since nobody has its link before.
    pub(in crate::battleship) fn invite(fleet: Layout, world: &mut World<'_>) -> Box<Self> {
        Self::new(None, world.token(), fleet, world)
    }

    pub(in crate::battleship) fn by_link(
        room: RoomRef,
        key: Option<&str>,
        round: Option<usize>,
        world: &mut World<'_>,
    ) -> Box<Self> {
        let mut this = Self::enter(room, key.and_then(|key| key.parse().ok()), world);
        this.expects_seat = key.is_some();
        round.into_iter().for_each(|round| this.show_round(round, world));
        this
    }

    /// In the seat of `key` if it has one, or else this tab's, or else this browser's.
    pub(in crate::battleship) fn enter(
        room: RoomRef,
        key: Option<Token>,
        world: &mut World<'_>,
    ) -> Box<Self> {
        let mut seats = match room {
            RoomRef::Id(id) => Membership::of_room(world.storage, id),
            _ => Vec::new(),
        };
        let own = world.storage.load(Area::Tab, &tab_key("seat", room));
        let own = own.filter(|&own| seats.iter().any(|seat| seat.key == own));
        let key = key.or(own).or(seats.first().map(|seat| seat.key));
        let key = key.unwrap_or_else(|| world.token());
        let ships = world.storage.load(Area::Tab, &tab_key("fleet", room)).unwrap_or_default();
        let mut this = Self::new(Some(room), key, Layout { ships, ..Layout::default() }, world);
        this.here.membership = seats.extract_if(.., |seat| seat.key == key).next();
        this.here.other_key = seats.first().map(|seat| seat.key);
        this
    }

    fn new(room: Option<RoomRef>, key: Token, fleet: Layout, world: &mut World<'_>) -> Box<Self> {
        let here = InRoom {
            room,
            key,
            membership: None,
            view: None,
            earlier: None,
            fleet,
            near: Seat::HOST,
            other_key: None,
            is_offline: false,
            is_gone: false,
            wait: None,
            problem: None,
        };
        let socket = world.open("/ws/room");
        let (sent, retry, tick, fetch) = Default::default();
        Box::new(Self {
            here,
            socket,
            is_seated: false,
            sent,
            retry,
            tick,
            fetch,
            expects_seat: false,
        })
    }

    fn greet(&self, world: &mut World<'_>) {
        let InRoom { room, key, ref membership, .. } = self.here;
        let greeting = match (room, membership) {
            (None, _) => ClientMessage::Create {
                key,
                name: Some(world.name.to_string()),
                game: GameKind::Battleship(self.here.fleet.rules),
            },
            (Some(room), Some(Membership { seat: None, .. })) => ClientMessage::Join {
                room: room.to_string(),
                key,
                name: Some(world.name.to_string()),
            },
            (Some(room), _) => ClientMessage::Watch { room: room.to_string(), key: Some(key) },
        };
        world.send(self.socket, &greeting);
    }

    fn on_view(&mut self, view: View, world: &mut World<'_>) -> Next {
        let Some(game) = series(&view).cloned() else { return Next::Foreign(view.room) };
        let is_new = self.here.room.is_none();
        if !is_new && self.here.id().is_none() {
            // Only the id tells whether this browser has a seat there.
            return Next::Game(Self::enter(RoomRef::Id(view.room), None, world));
        }
        let seat = view.you.and_then(|you| Seat::try_from(you).ok());
        (self.here.room, self.here.is_offline) = (Some(RoomRef::Id(view.room)), false);
        (self.is_seated, self.here.wait) = (seat.is_some(), game.wait);
        self.count_down(world);
        let rules = game.shown.rules;
        self.here.fleet.rules = rules;
        if rules.check(&self.here.fleet.ships).is_err() {
            self.shuffle(world);
        }
        // A relay that was restored from a backup may not know of a seat.
        self.here.membership.take_if(|own| own.seat.is_some() && seat.is_none());
        if let Some(seat) = seat {
            self.here.problem = None;
            self.change(world, &|membership, now| {
                let taken = view.acted.saturating_sub(membership.acted) as usize;
                membership.outbox.drain(..taken.min(membership.outbox.len()));
                if game.round > membership.progress().0 {
                    // Only a fleet is ever meant for the next match.
                    membership.outbox.retain(|action| matches!(action, Action::Place(_)));
                }
                (membership.seat, membership.acted) = (Some(seat), view.acted);
                membership.note(&view, now);
            });
        }
        let is_full = view.players.len() > 1;
        let is_withdrawn = game.shown.ending == Some(Ending::Cancelled) && !is_full;
        let was_waiting = self.here.view.replace(view).is_some_and(|view| view.code.is_some());
        if std::mem::take(&mut self.expects_seat) && seat.is_none() {
            let message =
                "That private link leads to no seat. It may have been cut short: copy it again.";
            self.here.problem = Some(message.into());
        } else if was_waiting && is_full && self.here.membership.is_none() {
            self.here.problem =
                Some("Someone else has taken this invitation. You can watch.".into());
        }
        if is_new {
            self.ready(world);
            preferences::retire_fleet(rules, world);
        }
        if let Some(membership) = self.here.membership.as_ref().filter(|_| is_withdrawn) {
            membership.forget(world.storage);
            if was_waiting && seat.is_some() {
                // Nobody has seen that fleet.
                let ships = game.shown.fleets[Seat::HOST].as_deref();
                ships.inspect(|ships| preferences::set_next_fleet(world.storage, rules, ships));
                return Next::Setup(None);
            }
        }
        // The latest match comes with each view, and is never shown from an older copy.
        self.here.earlier.take_if(|earlier| earlier.round >= game.round);
        self.send_next(world);
        Next::Same
    }

    fn on_refusal(&mut self, refusal: Refusal, world: &mut World<'_>) -> Next {
        let is_joining = self.here.membership.as_ref().is_some_and(|own| own.seat.is_none());
        match refusal.code() {
            _ if self.here.room.is_none() => return Next::Setup(Some(Prompt::saying(refusal))),
            ErrorCode::Limit | ErrorCode::Storage => self.retry = Some(world.wake(RESEND_MS)),
            ErrorCode::UnknownGame => {
                (self.here.view, self.here.is_gone) = (None, true);
                if self.here.membership.is_some() {
                    self.change(world, &|membership, _| membership.note_gone());
                }
                self.close(world);
            }
            _ if is_joining => {
                self.here.membership.take().inspect(|membership| membership.forget(world.storage));
                self.greet(world);
            }
            // Whatever was to follow the refused action was meant for another position.
            code => {
                self.sent = None;
                self.change(world, &|membership, _| membership.outbox.clear());
                if matches!(code, ErrorCode::GameOver | ErrorCode::OutOfTurn) {
                    // It crossed with the other player's, and the view says all that there is to say.
                    return Next::Same;
                }
            }
        }
        self.here.problem = Some(refusal.to_string());
        Next::Same
    }

    /// Stores the change before anything is sent, and only if it is one.
    fn change(&mut self, world: &mut World<'_>, change: &dyn Fn(&mut Membership, i64)) {
        let Some(room) = self.here.id() else { return };
        let (before, key) = (self.here.membership.clone(), self.here.key);
        let own = self.here.membership.get_or_insert_with(|| Membership::new(room, key, world.now));
        change(own, world.now);
        if before.as_ref() != Some(own) {
            own.keep(world.storage);
        }
        world.storage.save(Area::Tab, &tab_key("seat", RoomRef::Id(room)), &key);
    }

    fn queue(&mut self, action: Action, world: &mut World<'_>) {
        self.here.problem = None;
        self.change(world, &|membership, _| membership.outbox.push(action.clone()));
        self.send_next(world);
    }

    /// One at a time, since each action rests on the one before it.
    fn send_next(&mut self, world: &mut World<'_>) {
        if let Some(Membership { outbox, acted, .. }) = &self.here.membership
            && let Some(action) = outbox.first().filter(|_| self.is_seated)
            && self.sent.replace(*acted) != Some(*acted)
        {
            world.send(self.socket, &ClientMessage::Act { n: *acted, action: action.clone() });
        }
    }

    fn ready(&mut self, world: &mut World<'_>) {
        let is_joining = self.here.membership.is_none();
        self.queue(Action::Place(self.here.fleet.ships.clone()), world);
        if is_joining {
            self.greet(world);
        }
    }

    fn set_fleet(&mut self, ships: Vec<Ship>, world: &mut World<'_>) {
        if let Some(room) = self.here.room {
            world.storage.save(Area::Tab, &tab_key("fleet", room), &ships);
        }
        self.here.fleet.ships = ships;
    }

    fn shuffle(&mut self, world: &mut World<'_>) {
        self.set_fleet(self.here.fleet.rules.random_fleet(&mut world.rng), world);
    }

    fn other_seat(&mut self, world: &mut World<'_>) -> Next {
        let Some(room) = self.here.id().filter(|_| self.here.seat().is_some()) else {
            self.here.near = self.here.near.other();
            return Next::Same;
        };
        let key = self.here.other_key.unwrap_or_else(|| world.token());
        Membership::new(room, key, world.now).merge(world.storage);
        world.storage.set(Area::Tab, &tab_key("fleet", RoomRef::Id(room)), None);
        world.storage.save(Area::Tab, &tab_key("seat", RoomRef::Id(room)), &key);
        Next::Game(Self::enter(RoomRef::Id(room), Some(key), world))
    }

    fn show_round(&mut self, round: usize, world: &mut World<'_>) {
        self.fetch = self.here.id().map(|id| world.fetch(format!("/api/rooms/{id}?round={round}")));
    }

    /// By timers and not by the device's clock, which may be wrong or be changed.
    fn count_down(&mut self, world: &mut World<'_>) {
        let step = self.here.wait.filter(|&wait| wait > 0 && self.is_seated);
        self.tick = step.map(|wait| wait.min(TICK_MS)).map(|step| (world.wake(step), step));
    }
}

impl Opponent for Visit {
    fn act(&mut self, intent: Intent, world: &mut World<'_>) -> Next {
        match intent {
            Intent::SetFleet(fleet) => self.set_fleet(fleet, world),
            Intent::Ready => {
                self.ready(world);
                self.shuffle(world);
            }
            Intent::Shoot(cells) => self.queue(Action::Shoot(cells), world),
            Intent::Resign => self.queue(Action::Resign, world),
            Intent::Leave => self.queue(Action::Leave, world),
            Intent::Again => {
                self.shuffle(world);
                self.queue(Action::Rematch, world);
            }
            Intent::OtherSeat => return self.other_seat(world),
            Intent::ShowRound(round) => self.show_round(round, world),
            _ => {}
        }
        Next::Same
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) -> Next {
        match news {
            News::Opened if ticket == self.socket => self.greet(world),
            News::Lost if ticket == self.socket => {
                (self.here.is_offline, self.is_seated, self.sent) = (true, false, None);
            }
            News::Message(text) if ticket == self.socket => {
                match serde_json::from_str(&text).ok() {
                    Some(ServerMessage::View(view)) => return self.on_view(*view, world),
                    Some(ServerMessage::Error(refusal)) => return self.on_refusal(refusal, world),
                    _ => {}
                }
            }
            News::Fetched(reply) if Some(ticket) == self.fetch => {
                let view = reply.as_ref().and_then(Reply::view);
                let game = view.as_ref().and_then(series).cloned();
                let failed = "That game did not load. Check your connection, and try again.";
                self.here.problem = game.is_none().then(|| failed.into());
                let latest =
                    self.here.view.as_ref().and_then(series).map_or(usize::MAX, |game| game.round);
                self.here.earlier = game.filter(|game| game.round < latest);
            }
            News::Woken if Some(ticket) == self.retry => {
                self.sent = None;
                if self.is_seated { self.send_next(world) } else { self.greet(world) }
            }
            News::Woken => {
                if let Some((_, step)) = self.tick.filter(|&(tick, _)| tick == ticket) {
                    self.here.wait = self.here.wait.map(|wait| wait.saturating_sub(step));
                    self.count_down(world);
                }
            }
            _ => {}
        }
        Next::Same
    }

    fn stored_elsewhere(&mut self, key: &str, world: &mut World<'_>) {
        if let Some(room) = self.here.id().filter(|_| key.starts_with(Membership::PREFIX)) {
            let mut keys = Membership::of_room(world.storage, room).into_iter().map(|own| own.key);
            self.here.other_key = keys.find(|&key| key != self.here.key);
        }
    }

    fn page(&self, _: &Preferences) -> Page {
        self.here.page()
    }

    fn close(&mut self, world: &mut World<'_>) {
        world.close(self.socket);
    }
}

fn tab_key(what: &str, room: RoomRef) -> String {
    format!("battleship.{what}.{room}")
}
