//! All that the browser has played: its latest games whole, and the earlier ones as totals.
//!
//! Statistics are worked out from these, never added to, so no game counts twice. Only the browser
//! that numbered a game may fold it into totals, and into its own alone. So the totals of two
//! browsers never overlap, and of two copies of one browser's totals, the larger has it all.

use serde::{Deserialize, Serialize};
use shared::{Token, mastermind::Mode};

use super::{
    game::{self, Game, Serial},
    statistics::Statistics,
};
use crate::{
    storage::{Area, Storage},
    world::World,
};

pub(super) const TOTALS: &str = "mastermind.totals";
const BROWSER: &str = "mastermind.browser";
/// How many games of each mode are kept whole.
const KEPT: usize = 30;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Shelf {
    /// The oldest first, and daily puzzles by their day.
    pub(super) games: Vec<Game>,
    pub(super) totals: Vec<Totals>,
}

/// The earlier games of one browser in one mode.
#[derive(Serialize, Deserialize)]
pub(super) struct Totals {
    browser: Token,
    mode: Mode,
    /// It holds the games up to this number, except for those that were still kept whole.
    through: u32,
    except: Vec<u32>,
    /// Of the latest game in it.
    touched: i64,
    pub(super) sum: Statistics,
}

impl Totals {
    pub(super) fn new(browser: Token, mode: Mode, sum: Statistics) -> Self {
        Self { browser, mode, through: 0, except: Vec::new(), touched: 0, sum }
    }

    /// The number that this browser gave `game`, if it is of this mode.
    fn number_of(&self, game: &Game) -> Option<u32> {
        let serial = game.serial?;
        (serial.browser == self.browser && game.mode == self.mode).then_some(serial.number)
    }

    fn holds(&self, game: &Game) -> bool {
        self.number_of(game).is_some_and(|n| n <= self.through && !self.except.contains(&n))
    }
}

impl Shelf {
    pub(super) fn read(storage: &dyn Storage) -> Self {
        let mut totals: Vec<Totals> = storage.load(Area::Browser, TOTALS).unwrap_or_default();
        totals.retain(|totals| totals.sum.is_sound());
        let keys = storage.keys();
        let mut games: Vec<Game> =
            keys.iter().filter_map(|key| Game::load(storage, game::id_in(key)?)).collect();
        let day = |game: &Game| {
            game.day.filter(|_| game.mode == Mode::Daily).map_or(u32::MAX, |day| day.0)
        };
        games.sort_by_key(|game| (day(game), game.touched));
        Self { games, totals }
    }

    pub(super) fn latest(&self, mode: Mode, wanted: &dyn Fn(&Game) -> bool) -> Option<Game> {
        self.games.iter().rfind(|game| game.mode == mode && wanted(game)).cloned()
    }

    /// `now`, or later if a clock has been there before.
    pub(super) fn next_time(&self, now: i64) -> i64 {
        self.games.iter().map(|game| game.touched.saturating_add(1)).fold(now.max(1), i64::max)
    }

    pub(super) fn next_serial(&self, mode: Mode, world: &mut World) -> Serial {
        let browser = own_browser(world);
        let none = Totals::new(browser, mode, Statistics::default());
        let own = self.find(browser, mode).map_or(&none, |index| &self.totals[index]);
        let numbers = self.games.iter().filter_map(|game| own.number_of(game));
        Serial { browser, number: numbers.fold(own.through, u32::max).saturating_add(1) }
    }

    pub(super) fn is_folded(&self, game: &Game) -> bool {
        self.totals.iter().any(|totals| totals.holds(game))
    }

    pub(super) fn statistics(&self, mode: Mode) -> Statistics {
        self.statistics_of(mode, &self.games)
    }

    /// Of two copies of the same totals, it keeps the later.
    pub(super) fn merge_totals(&mut self, new: Totals, storage: &mut dyn Storage) {
        match self.find(new.browser, new.mode) {
            Some(index) if self.totals[index].sum.games >= new.sum.games => return,
            Some(index) => self.totals[index] = new,
            None => self.totals.push(new),
        }
        storage.save(Area::Browser, TOTALS, &self.totals);
    }

    /// Keeps storage bounded. A game in play stays, however old it is.
    pub(super) fn tidy(storage: &mut dyn Storage, mode: Mode) {
        let mut shelf = Self::read(storage);
        shelf.games.retain(|game| game.mode == mode);
        let (own, old) = (browser(storage), shelf.games.len().saturating_sub(KEPT));
        for index in 0..shelf.games.len() {
            let game = &shelf.games[index];
            if let Some(serial) = game.serial.filter(|serial| Some(serial.browser) == own)
                && index < old
                && shelf.counts(game)
            {
                shelf.fold(index, serial);
                // First, so that a tab that is closed just here loses nothing.
                storage.save(Area::Browser, TOTALS, &shelf.totals);
            }
            let game = &shelf.games[index];
            if shelf.is_folded(game) || (index < old && game.serial.is_none() && !game.has_work()) {
                game.remove(storage);
            }
        }
    }

    fn fold(&mut self, index: usize, serial: Serial) {
        let game = &self.games[index];
        let so_far = self.statistics_of(game.mode, &self.games[..=index]);
        let at = self.find(serial.browser, game.mode).unwrap_or(self.totals.len());
        if at == self.totals.len() {
            self.totals.push(Totals::new(serial.browser, game.mode, Statistics::default()));
        }
        let own = &mut self.totals[at];
        let others = self.games.iter().filter(|other| other.id != game.id && !own.holds(other));
        let through = own.through.max(serial.number);
        own.except =
            others.filter_map(|game| own.number_of(game)).filter(|&n| n <= through).collect();
        (own.through, own.touched) = (through, own.touched.max(game.touched));
        own.sum.count(game);
        own.sum.take_streak(&so_far);
    }

    fn statistics_of(&self, mode: Mode, games: &[Game]) -> Statistics {
        let mut all = Statistics::default();
        let totals = self.totals.iter().filter(|totals| totals.mode == mode);
        totals.clone().for_each(|totals| all.add(&totals.sum));
        let latest = totals.max_by_key(|totals| (totals.sum.last_day, totals.touched));
        latest.into_iter().for_each(|latest| all.take_streak(&latest.sum));
        for game in games.iter().filter(|game| game.mode == mode && self.counts(game)) {
            all.count(game);
            // Another browser's games stay whole here, so they can be older than the totals.
            if game.day.is_some() || latest.is_none_or(|latest| game.touched > latest.touched) {
                all.extend_streak(game);
            }
        }
        all
    }

    fn counts(&self, game: &Game) -> bool {
        game.ending.is_some() && game.serial.is_some() && !self.is_folded(game)
    }

    fn find(&self, browser: Token, mode: Mode) -> Option<usize> {
        self.totals.iter().position(|totals| totals.browser == browser && totals.mode == mode)
    }
}

/// Stands for this browser, in its totals and on the relay's lists.
pub(super) fn own_browser(world: &mut World) -> Token {
    browser(world.storage).unwrap_or_else(|| {
        let new = world.token();
        world.storage.set(Area::Browser, BROWSER, Some(new.to_string()));
        new
    })
}

fn browser(storage: &dyn Storage) -> Option<Token> {
    storage.get(Area::Browser, BROWSER)?.parse().ok()
}
