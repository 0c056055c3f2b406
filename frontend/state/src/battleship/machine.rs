//! Which game a tab has open, and the screen that starts one.

use shared::{
    RoomRoute, Route, Token,
    battleship::{
        Fleet,
        referee::{RuleSet, Rules},
        tcp::Address,
    },
};

use super::{
    analyst::Analyst,
    computer::{Computer, Duel},
    friend::Visit,
    intent::Intent,
    library::Library,
    opponent::{Next, Opponent},
    page::{Offer, Page, Prompt, Screen, Wire},
    preferences::{self, Preferences},
    program::{Call, Exchange, Program},
    rules::Layout,
    shot::Shot,
    statistics::Tally,
    upgrade,
};
use crate::{
    Area, Machine, News, Sound, Standing, Ticket, World, battleship::intent::address_of, kept::Kept,
};

/// The address of the game that this tab had last.
const LAST: &str = "battleship.last";

#[derive(Default)]
pub struct Battleship {
    page: Page,
    game: Option<Box<dyn Opponent>>,
    preferences: Preferences,
    statistics: Vec<Tally>,
    analyst: Analyst,
}

impl Battleship {
    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// As they stood when the setup screen came up.
    pub fn statistics(&self) -> &[Tally] {
        &self.statistics
    }

    pub fn wire(&self) -> Option<Wire<'_>> {
        self.game.as_ref()?.wire()
    }

    fn visit(&mut self, route: Route, world: &mut World<'_>) -> Next {
        let route = if route == Route::Battleship { latest(world).unwrap_or(route) } else { route };
        if self.game.is_some() && self.page.address.as_ref() == Some(&route) {
            return Next::Same;
        }
        self.preferences = Preferences::load(world.storage);
        match route {
            Route::Room(RoomRoute { room, key, round, .. }) => match room.parse() {
                Ok(room) => Next::Game(Visit::by_link(room, key.as_deref(), round, world)),
                Err(refusal) => Next::Setup(Some(Prompt::saying(refusal))),
            },
            Route::Peer(peer) => {
                self.preferences.change(world.storage, &|all| {
                    if all.address != peer {
                        (all.address, all.edited) = (peer.clone(), None);
                    }
                });
                Next::Setup(None)
            }
            Route::LocalBattleship(id) => open(&id, world).map_or_else(not_here, Next::Game),
            _ => Next::Setup(None),
        }
    }

    fn on_setup(&mut self, intent: Intent, fleet: Layout, world: &mut World<'_>) -> Next {
        let preferences = &self.preferences;
        let program = |address, port, habits| Program { address, port, habits, report: None };
        let program = match intent {
            Intent::PlayComputer => {
                let duel = Duel::new(fleet, preferences.level, world);
                return Next::Game(Computer::open(duel, world));
            }
            Intent::Invite => return Next::Game(Visit::invite(fleet, world)),
            Intent::AsClassroom(intent) => {
                let fleet = preferences::next_fleet(Rules::CLASSROOM, world);
                return self.on_setup(*intent, fleet, world);
            }
            Intent::Connect | Intent::Host(_) if fleet.rules.set() != RuleSet::Classroom => {
                let offer = Intent::AsClassroom(Box::new(intent));
                Err(Prompt::saying(
                    "Programs play the classroom game, with a ship of 4 and a ship of 2.",
                )
                .with(Offer::primary("Use the classroom fleet", offer))
                .with(Offer::plain("Place it first", Intent::SetRules(Rules::CLASSROOM))))
            }
            Intent::Connect => match preferences.address.parse::<Address>() {
                Ok(address) => Ok(program(Some(address.to_string()), None, preferences.habits())),
                Err(error) => Err(Prompt::saying(error)),
            },
            Intent::Host(port) => {
                let port = Some(port.trim()).filter(|port| !port.is_empty()).map(str::parse);
                let message = "The port to host on must be a number up to 65535. Leave it empty \
                               for any free port.";
                port.transpose()
                    .map(|port| program(None, port, preferences.hosts_habits()))
                    .map_err(|_| Prompt::saying(message))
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
        let fleet = <[_; 2]>::try_from(fleet.ships).ok().and_then(|s| Fleet::try_from(s).ok());
        match (program, fleet) {
            (Ok(program), Some(fleet)) => Next::Game(Call::start(fleet, program, world)),
            (program, _) => Next::Setup(program.err()),
        }
    }

    /// A game in which nothing has happened yet is as good as new, so a double tap starts one.
    fn quick_game(&mut self, world: &mut World<'_>) -> Next {
        self.preferences = Preferences::load(world.storage);
        let Preferences { rules, level, .. } = self.preferences;
        let fleet = preferences::next_fleet(rules, world);
        let is_new =
            |duel: &Duel| (duel.rules, duel.level) == (rules, level) && duel.progress() == (0, 0);
        let unused = Duel::all(world.storage).into_iter().find(is_new);
        Next::Game(Computer::open(unused.unwrap_or_else(|| Duel::new(fleet, level, world)), world))
    }

    fn show(&mut self, next: Next, world: &mut World<'_>) {
        if !matches!(next, Next::Same) {
            self.game.take().into_iter().for_each(|mut game| game.close(world));
        }
        match next {
            Next::Same => {}
            Next::Game(game) => self.game = Some(game),
            Next::Foreign(room) => {
                self.page = Page { foreign_room: Some(room), address: None, ..self.page.clone() };
                world.storage.set(Area::Tab, LAST, None);
            }
            Next::Setup(alert) => {
                self.preferences.refresh(world.storage);
                self.statistics = Library::read(world.storage).statistics();
                let screen = Screen::Setup(preferences::next_fleet(self.preferences.rules, world));
                let address = Some(Route::NewBattleship);
                self.page = Page { screen, alert, address, ..Page::default() };
            }
        }
        if let Some(game) = &self.game {
            let mut page = game.page(&self.preferences);
            if page.id != self.page.id {
                self.analyst = Analyst::default();
            }
            if let Screen::Battle(battle) = &mut page.screen {
                page.notes.extend(self.analyst.annotate(battle, world));
            }
            sound(&self.page, &page).into_iter().for_each(|sound| world.play(sound));
            page.address.iter().for_each(|address| world.storage.save(Area::Tab, LAST, address));
            self.page = page;
        }
    }
}

impl Machine for Battleship {
    type Intent = Intent;

    fn act(&mut self, intent: Intent, world: &mut World<'_>) {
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
            Intent::Visit(route) => {
                let next = self.visit(route, world);
                self.show(next, world);
                // The address that led to the setup screen is as good as any.
                self.page.address.take_if(|_| self.game.is_none());
                return;
            }
            Intent::NewGame => Next::Setup(None),
            Intent::QuickGame => self.quick_game(world),
            intent => match (&mut self.game, self.page.fleet().cloned()) {
                (Some(game), _) if self.page.allows(&intent) => game.act(intent, world),
                (None, Some(fleet)) => self.on_setup(intent, fleet, world),
                _ => Next::Same,
            },
        };
        self.show(next, world);
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) {
        self.analyst.hear(ticket, &news);
        let next = self.game.as_mut().map_or(Next::Same, |game| game.hear(ticket, news, world));
        self.show(next, world);
    }

    fn stored_elsewhere(&mut self, key: &str, world: &mut World<'_>) {
        self.game.iter_mut().for_each(|game| game.stored_elsewhere(key, world));
        self.show(Next::Same, world);
    }
}

/// The address of this tab's game if it is unfinished, or else of the latest that is.
fn latest(world: &mut World<'_>) -> Option<Route> {
    if let Some(id) = upgrade::take_last_shown(world.storage) {
        return Some(address_of(id));
    }
    let own: Option<Route> = world.storage.load(Area::Tab, LAST);
    let games = Library::read(world.storage).list().into_iter();
    let unfinished = games.filter(|game| !game.standing.is_over());
    let latest = unfinished.max_by_key(|game| (Some(&game.href) == own.as_ref(), game.touched));
    latest.map(|game| game.href)
}

fn open(id: &str, world: &mut World<'_>) -> Option<Box<dyn Opponent>> {
    let id: Token = id.parse().ok()?;
    match Duel::load(world.storage, id).filter(|duel| duel.battle().is_some()) {
        Some(duel) => Some(Computer::open(duel, world)),
        None => Some(Call::resume(Exchange::load(world.storage, id)?, world)),
    }
}

fn not_here() -> Next {
    Next::Setup(Some(Prompt::saying(
        "This browser does not have that game. A game against the computer or a program stays in \
         the browser that played it: export it there from the home page, and import it here.",
    )))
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
