//! Which game a tab has open, and the screen that starts one.

use shared::{
    Route,
    battleship::{
        Fleet,
        referee::{RuleSet, Rules},
        tcp::Address,
    },
    room::Standing,
};

use super::{
    analyst::Analyst,
    battle::Shot,
    in_room::InRoom,
    intent::{Intent, Offer},
    layout::Layout,
    page::{Alert, Note, Page, Prompt, Screen, Wire},
    preferences::{self, Preferences},
    program::{Program, ProgramClient, ProgramGame},
};
use crate::{Area, News, Sound, Ticket, World, room::RoomClient};

/// The address of the unfinished game that was shown last.
pub(crate) const LATEST: &str = "battleship.latest";

#[derive(Default)]
pub struct Battleship {
    page: Page,
    game: Option<Game>,
    preferences: Preferences,
    analyst: Analyst,
}

pub(super) enum Game {
    Room(Box<InRoom>),
    Program(Box<ProgramClient>),
}

/// What the tab shows after an event.
pub(super) enum Next {
    Same,
    Game(Game),
    /// With the reason why the game did not begin, if there is one.
    Setup(Option<Prompt>),
}

impl Battleship {
    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn wire(&self) -> Option<Wire<'_>> {
        if let Some(Game::Program(program)) = &self.game { program.wire() } else { None }
    }

    pub(crate) fn room(&mut self) -> Option<&mut RoomClient> {
        if let Some(Game::Room(game)) = &mut self.game { Some(&mut game.room) } else { None }
    }

    /// With the address of a program filled in, if there is one.
    pub(crate) fn set_up(&mut self, peer: Option<&str>, world: &mut World<'_>) {
        self.preferences = Preferences::load(world.storage);
        if let Some(peer) = peer.filter(|&peer| peer != self.preferences.address) {
            self.preferences
                .change(world.storage, &|all| (all.address, all.edited) = (peer.into(), None));
        }
        self.show(Next::Setup(None), world);
        // The address that led here is as good as any.
        self.page.address = None;
    }

    /// For a room that has turned out to be one of Battleship.
    pub(crate) fn take_room(
        &mut self,
        room: RoomClient,
        round: Option<usize>,
        world: &mut World<'_>,
    ) {
        self.preferences = Preferences::load(world.storage);
        self.show(Next::Game(Game::Room(InRoom::new(room, round, world).into())), world);
    }

    pub(crate) fn resume(&mut self, game: ProgramGame, world: &mut World<'_>) {
        if !matches!(&self.game, Some(Game::Program(_))) || self.page.id != game.id.to_string() {
            self.preferences = Preferences::load(world.storage);
            self.show(Next::Game(Game::Program(ProgramClient::resume(game, world))), world);
        }
    }

    pub(crate) fn quick_game(&mut self, world: &mut World<'_>) {
        self.preferences = Preferences::load(world.storage);
        let fleet = preferences::next_fleet(self.preferences.rules, world);
        let next = self.on_setup(Intent::PlayComputer, fleet, world);
        self.show(next, world);
    }

    /// A game against a program goes on, since only the page can answer its shots.
    pub(crate) fn leave(&mut self, world: &mut World<'_>) {
        if let Some(Game::Room(game)) = self.game.take_if(|game| matches!(game, Game::Room(_))) {
            game.room.close(world);
            self.page = Page::default();
        }
    }

    pub(crate) fn act(&mut self, intent: Intent, world: &mut World<'_>) {
        let mut prefer = |change: &dyn Fn(&mut Preferences)| {
            self.preferences.change(world.storage, change);
            Next::Same
        };
        let next = match intent {
            Intent::SetLevel(level) => prefer(&|all| all.level = level),
            Intent::SetHeat(heat) => {
                self.analyst.wake(false);
                prefer(&|all| all.heat = heat)
            }
            Intent::Review => {
                self.analyst.wake(true);
                Next::Same
            }
            Intent::SetAddress(address) => prefer(&|all| all.address.clone_from(&address)),
            Intent::SetHabits(habits) => {
                self.preferences.edit(world.storage, habits);
                Next::Same
            }
            Intent::NewGame => {
                if let Some(room) = self.room() {
                    room.give_up_opening(world);
                }
                Next::Setup(None)
            }
            intent => match (&mut self.game, self.page.fleet().cloned()) {
                (Some(_), _) if !self.page.allows(&intent) => Next::Same,
                (Some(Game::Room(game)), _) => game.act(intent, world),
                (Some(Game::Program(game)), _) => game.act(intent, world),
                (None, Some(fleet)) => self.on_setup(intent, fleet, world),
                (None, None) => Next::Same,
            },
        };
        self.show(next, world);
    }

    pub(crate) fn hear(&mut self, ticket: Ticket, news: &News, world: &mut World<'_>) {
        self.analyst.hear(ticket, news);
        match &mut self.game {
            Some(Game::Room(game)) => game.hear(ticket, news),
            Some(Game::Program(game)) => {
                let next = game.hear(ticket, news, world);
                self.show(next, world);
            }
            None => {}
        }
    }

    /// Brings the page up to date with the game.
    pub(crate) fn follow(&mut self, world: &mut World<'_>) {
        let next = if let Some(Game::Room(game)) = &mut self.game {
            game.follow(world)
        } else {
            Next::Same
        };
        self.show(next, world);
        let mut page = match &self.game {
            Some(Game::Room(game)) => game.page(&self.preferences),
            Some(Game::Program(game)) => game.page(),
            None => return,
        };
        if page.id != self.page.id {
            self.analyst = Analyst::default();
        }
        if let Screen::Battle(battle) = &mut page.screen {
            page.notes.extend(self.analyst.annotate(battle, world).then_some(Note::EngineFailed));
        }
        if let Some(sound) = sound(&self.page, &page) {
            world.play(sound);
        }
        if page != self.page {
            note_latest(&page, world);
        }
        self.page = page;
    }

    fn on_setup(&mut self, intent: Intent, fleet: Layout, world: &mut World<'_>) -> Next {
        let preferences = &self.preferences;
        let program = |address, port, habits| Program { address, port, habits, report: None };
        let program = match intent {
            Intent::PlayComputer => {
                return Next::Game(Game::Room(
                    InRoom::against_computer(fleet, preferences.level, world).into(),
                ));
            }
            Intent::Invite => return Next::Game(Game::Room(InRoom::invite(fleet, world).into())),
            Intent::AsClassroom(intent) => {
                let fleet = preferences::next_fleet(Rules::CLASSROOM, world);
                return self.on_setup(*intent, fleet, world);
            }
            Intent::Connect | Intent::Host(_) if fleet.rules.set() != RuleSet::Classroom => {
                Err(Alert::NeedsClassroomFleet.offering([
                    Offer::UseClassroomFleet(Box::new(intent)),
                    Offer::PlaceClassroomFleet,
                ]))
            }
            Intent::Connect => match preferences.address.parse::<Address>() {
                Ok(address) => Ok(program(Some(address.to_string()), None, preferences.habits())),
                Err(error) => Err(Alert::BadAddress(error).into()),
            },
            Intent::Host(port) => {
                let port =
                    Some(port.trim()).filter(|port| !port.is_empty()).map(str::parse).transpose();
                port.map(|port| program(None, port, preferences.hosts_habits()))
                    .map_err(|_| Alert::BadPort.into())
            }
            Intent::SetRules(rules) => {
                self.preferences.change(world.storage, &|all| all.rules = rules);
                self.page.screen = Screen::Setup(preferences::next_fleet(rules, world));
                self.page.alert = None;
                return Next::Same;
            }
            Intent::SetFleet(ships) if fleet.rules.check(&ships).is_ok() => {
                preferences::set_next_fleet(world.storage, fleet.rules, &ships);
                self.page.screen = Screen::Setup(Layout { ships, ..fleet });
                return Next::Same;
            }
            _ => return Next::Same,
        };
        let fleet =
            <[_; 2]>::try_from(fleet.ships).ok().and_then(|ships| Fleet::try_from(ships).ok());
        match (program, fleet) {
            (Ok(program), Some(fleet)) => {
                Next::Game(Game::Program(ProgramClient::start(fleet, program, world)))
            }
            (program, _) => Next::Setup(program.err()),
        }
    }

    /// The game that the tab turns from is kept.
    fn show(&mut self, next: Next, world: &mut World<'_>) {
        let before = match next {
            Next::Same => None,
            Next::Game(game) => self.game.replace(game),
            Next::Setup(alert) => {
                let is_called_off = self.page.offers.contains(&Offer::Cancel);
                if let Some(address) =
                    self.page.address.as_ref().filter(|_| is_called_off || alert.is_some())
                {
                    forget_latest(address, world);
                }
                self.preferences.refresh(world.storage);
                let screen = Screen::Setup(preferences::next_fleet(self.preferences.rules, world));
                self.page =
                    Page { screen, alert, address: Some(Route::NewBattleship), ..Page::default() };
                self.game.take()
            }
        };
        match before {
            Some(Game::Room(game)) => game.room.close(world),
            Some(Game::Program(mut game)) => game.close(world),
            None => {}
        }
    }
}

fn note_latest(page: &Page, world: &mut World<'_>) {
    let Some(address) = &page.address else { return };
    let is_own_and_on = match &page.screen {
        Screen::Battle(battle) => battle.standing.is_some_and(Standing::is_open),
        _ => page.offers.contains(&Offer::Cancel) || page.offers.contains(&Offer::NotNow),
    };
    if is_own_and_on {
        world.storage.remember(LATEST, address);
    } else if page.battle().is_some() {
        forget_latest(address, world);
    }
}

/// For a game that is over or gone.
pub(crate) fn forget_latest(address: &Route, world: &mut World<'_>) {
    for area in [Area::Tab, Area::Person] {
        if world
            .storage
            .load::<Route>(area, LATEST)
            .is_some_and(|latest| latest.game_id() == address.game_id())
        {
            world.storage.remove(area, LATEST);
        }
    }
}

fn sound(before: &Page, after: &Page) -> Option<Sound> {
    let (old, new) = before.battle().zip(after.battle()).filter(|_| before.id == after.id)?;
    let seen = old.shots.iter().filter(|shot| shot.hit.is_some()).count();
    let fresh: Vec<&Shot> = new.shots.iter().filter(|shot| shot.hit.is_some()).skip(seen).collect();
    match new.standing {
        _ if old.is_over => None,
        Some(Standing::Won) => Some(Sound::Won),
        Some(Standing::Lost) => Some(Sound::Lost),
        _ if fresh.iter().any(|shot| shot.sunk.is_some()) => Some(Sound::Sunk),
        _ if fresh.iter().any(|shot| shot.hit == Some(true)) => Some(Sound::Hit),
        _ => (!fresh.is_empty()).then_some(Sound::Splash),
    }
}
