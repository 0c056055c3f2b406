//! Battleship in a room, against a friend or the computer.

use rand::RngExt;
use shared::{
    Route, Token,
    battleship::{
        Ship,
        engine::Level,
        referee::{Ending, Seat, SeriesView, TimedRules},
    },
    room::{Action, ComputerRules, GameKind, GameView, message::ServerMessage},
};

use super::{
    intent::Intent,
    layout::Layout,
    machine::{Game, Next, forget_latest},
    page::Alert,
    preferences,
};
use crate::{
    Area, News, Request, Ticket, World,
    history::on_device,
    room::{Connection, RoomClient},
};

pub(super) struct InRoom {
    pub(super) room: RoomClient,
    /// An earlier match, shown in place of the latest.
    pub(super) earlier: Option<SeriesView>,
    /// The match that is being replayed, which stays on the screen if the next one begins.
    replayed: Option<SeriesView>,
    /// The fleet that is being placed. It fits the room's rules from the first view on.
    pub(super) fleet: Layout,
    /// Whose waters a spectator has on the near side.
    pub(super) near: Seat,
    pub(super) alert: Option<Alert>,
    /// Of two people on one device, the one who may see the screen. `None` is the cover.
    pub(super) holder: Option<Seat>,
    fetch: Option<Ticket>,
    /// The last view had a seat free.
    was_inviting: bool,
    /// The player is opening it, and the relay has yet to answer.
    is_new: bool,
}

impl InRoom {
    pub(super) fn invite(
        Layout { rules, ships }: Layout,
        is_live: bool,
        world: &mut World<'_>,
    ) -> Self {
        let seconds = if is_live { TimedRules::LIVE } else { TimedRules::BY_DAYS };
        Self::create(GameKind::Battleship(TimedRules::new(rules, seconds)), ships, world)
    }

    pub(super) fn on_one_device(Layout { rules, ships }: Layout, world: &mut World<'_>) -> Self {
        preferences::retire_fleet(rules, world);
        Self::create(GameKind::OneDevice(rules), ships, world)
    }

    pub(super) fn with_stranger(
        id: Token,
        Layout { rules, ships }: Layout,
        world: &mut World<'_>,
    ) -> Self {
        preferences::retire_fleet(rules, world);
        Self::new(RoomClient::take_seat(id, vec![Action::Place(ships)], world), None, world)
    }

    pub(super) fn against_computer(
        Layout { rules, ships }: Layout,
        level: Level,
        world: &mut World<'_>,
    ) -> Self {
        Self::create(
            GameKind::Computer(ComputerRules { rules, level, seed: world.rng.random() }),
            ships,
            world,
        )
    }

    fn create(kind: GameKind, ships: Vec<Ship>, world: &mut World<'_>) -> Self {
        Self::new(
            RoomClient::create(world.token(), kind, vec![Action::Place(ships)], world),
            None,
            world,
        )
    }

    pub(super) fn new(room: RoomClient, round: Option<usize>, world: &mut World<'_>) -> Self {
        let ships = world.storage.load(Area::Tab, &fleet_key(&room)).unwrap_or_default();
        let (fleet, is_new) =
            (Layout { ships, ..Layout::default() }, room.being_created().is_some());
        let mut this = Self {
            room,
            earlier: None,
            replayed: None,
            fleet,
            near: Seat::HOST,
            alert: None,
            holder: None,
            fetch: None,
            was_inviting: false,
            is_new,
        };
        if let Some(round) = round {
            this.show_round(round, world);
        }
        this
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        self.room.seat()?.try_into().ok()
    }

    /// Only for what its page allows.
    pub(super) fn act(&mut self, intent: Intent, world: &mut World<'_>) -> Next {
        self.alert = None;
        match (intent, self.room.view.as_ref().map(|view| &view.game)) {
            (Intent::SetFleet(fleet), _) => self.set_fleet(fleet, world),
            (Intent::Ready, _) => {
                let place = Action::Place(self.fleet.ships.clone());
                if self.seat().is_some() {
                    self.room.queue(place, world)
                } else {
                    self.room.join(vec![place], world)
                }
                self.shuffle(world);
            }
            (Intent::Shoot(cells), _) => self.room.queue(Action::Shoot(cells), world),
            (Intent::Resign, _) => self.room.queue(Action::Resign, world),
            (Intent::Leave, _) => self.room.queue(Action::Leave, world),
            (Intent::Again, Some(GameView::Computer(game))) => {
                let ships = game.shown.fleets[Seat::HOST].as_deref().unwrap_or_default().into();
                let again = Self::against_computer(
                    Layout { rules: game.shown.rules, ships },
                    game.level,
                    world,
                );
                return Next::Game(Game::Room(again.into()));
            }
            (Intent::Again, Some(GameView::OneDevice(game))) => {
                let room = RoomClient::create(
                    world.token(),
                    GameKind::OneDevice(game.rules),
                    Vec::new(),
                    world,
                );
                return Next::Game(Game::Room(Self::new(room, None, world).into()));
            }
            (Intent::PassDevice, _) => self.holder = None,
            (Intent::Uncover, Some(GameView::OneDevice(game))) => {
                self.holder = Some(super::one_device::due(game))
            }
            (Intent::Again, _) => {
                self.shuffle(world);
                self.room.queue(Action::Rematch, world);
            }
            (Intent::Retry, _) => self.room.greet(world),
            (Intent::OtherSeat, _) if self.seat().is_none() => self.near = self.near.other(),
            (Intent::OtherSeat, _) => self.room.switch_seat(world),
            (Intent::ShowRound(round), _) => self.show_round(round, world),
            _ => {}
        }
        Next::Same
    }

    pub(super) fn hear(&mut self, ticket: Ticket, news: &News) {
        if self.fetch.take_if(|fetch| *fetch == ticket).is_some() {
            self.earlier = match news.body() {
                Ok(ServerMessage::View(view)) => view.game.series().cloned(),
                _ => None,
            };
            self.alert = self.earlier.is_none().then_some(Alert::RoundDidNotLoad);
        }
    }

    /// Brings all that depends on the room up to date.
    pub(super) fn follow(&mut self, is_replaying: bool, world: &mut World<'_>) -> Next {
        if self.room.connection == Connection::Ended {
            return Next::Setup(
                self.room.refusal.clone().map(|refusal| Alert::Refused(refusal).into()),
            );
        }
        let Some(view) = self.room.view.clone() else { return Next::Same };
        let Some(game) = view.game.battle() else { return Next::Same };
        let (rules, is_cancelled) = (game.rules, game.ending == Some(Ending::Cancelled));
        self.fleet.rules = rules;
        if rules.check(&self.fleet.ships).is_err() {
            self.shuffle(world);
        }
        if is_cancelled {
            forget_latest(&Route::room(view.room), world);
        }
        let Some(series) = view.game.series() else {
            if is_cancelled {
                on_device::remove(world.storage, view.room);
            }
            return if is_cancelled { Next::Setup(None) } else { Next::Same };
        };
        if std::mem::take(&mut self.is_new) {
            preferences::retire_fleet(rules, world);
        }
        let is_alone = view.players.len() == 1;
        let was_inviting = std::mem::replace(&mut self.was_inviting, view.code.is_some());
        if was_inviting && !is_alone && view.you.is_none() && !self.room.is_joining() {
            self.alert = Some(Alert::InvitationTaken);
        }
        if was_inviting && is_alone && is_cancelled && view.you.is_some() {
            if let Some(unseen) = &game.fleets[Seat::HOST] {
                preferences::set_next_fleet(world.storage, rules, unseen);
            }
            return Next::Setup(None);
        }
        let replayed = std::mem::replace(&mut self.replayed, is_replaying.then(|| series.clone()));
        self.earlier = self.earlier.take().or(replayed.filter(|_| is_replaying));
        // The latest match comes with each view, and is never shown from an older copy.
        self.earlier.take_if(|earlier| earlier.round >= series.round);
        Next::Same
    }

    fn set_fleet(&mut self, ships: Vec<Ship>, world: &mut World<'_>) {
        world.storage.save(Area::Tab, &fleet_key(&self.room), &ships);
        self.fleet.ships = ships;
    }

    fn shuffle(&mut self, world: &mut World<'_>) {
        self.set_fleet(self.fleet.rules.random_fleet(&mut world.rng), world);
    }

    fn show_round(&mut self, round: usize, world: &mut World<'_>) {
        self.fetch = self
            .room
            .id()
            .map(|id| world.fetch(Request::get(format!("/api/rooms/{id}?round={round}"))));
    }
}

fn fleet_key(room: &RoomClient) -> String {
    format!("battleship.placing.{}", room.id().map(|id| id.to_string()).unwrap_or_default())
}
