//! Storage format 1 had one slot for all Battleship games, in the browser and again in each tab.

use serde::Deserialize;
use shared::{
    Token,
    battleship::{
        Fleet,
        engine::Level,
        referee::Rules,
        tcp::{Log, Outcome, Side},
    },
};

use super::{
    computer::Duel,
    preferences::{self, Preferences},
    program::{Exchange, Program},
};
use crate::{Area, Storage, World, kept::Kept};

const SLOT: &str = "battleship";
/// The game that was in the slot, which `/battleship` shows once more even if it is over.
const LAST_SHOWN: &str = "battleship.upgraded";
const ENDED: &str = "The relay was upgraded, which ended this game. From now on, a game against a \
                     friend outlasts that.";

#[derive(Deserialize)]
struct Slot {
    fleet: Fleet,
    game: Option<Game>,
}

#[derive(Deserialize)]
struct Game {
    id: Token,
    opponent: Opponent,
    log: Log,
    table: Option<Token>,
    stopped: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opponent {
    Computer { level: Level, fleet: Fleet, seed: u32 },
    Program(Program),
    Friend { friend: Option<Friend> },
}

#[derive(Deserialize)]
struct Friend {
    reveal: Option<Reveal>,
}

/// The fleet that the friend showed at the end.
#[derive(Deserialize)]
struct Reveal {
    fleet: Fleet,
}

pub(crate) fn migrate(world: &mut World<'_>) {
    // The tab's own comes last, and so is the one that it shows.
    for area in [Area::Browser, Area::Tab] {
        let Some(Slot { fleet, game }) = world.storage.load(area, SLOT) else { continue };
        let typed = Preferences::load(world.storage).habits();
        set_next_fleet(world, typed.turned_fleet(fleet));
        if let Some(game) = game {
            keep(game, fleet, world);
        }
        world.storage.set(area, SLOT, None);
    }
}

pub(super) fn take_last_shown(storage: &mut dyn Storage) -> Option<Token> {
    let id = storage.load(Area::Tab, LAST_SHOWN)?;
    storage.set(Area::Tab, LAST_SHOWN, None);
    Some(id)
}

fn keep(Game { id, opponent, log, table, stopped }: Game, fleet: Fleet, world: &mut World<'_>) {
    let touched = world.now;
    let game = Exchange { id, touched, fleet, log, table, stopped, program: None, theirs: None };
    match opponent {
        Opponent::Computer { level, fleet: theirs, seed } => {
            let turns = game.log.turns();
            let shots = turns.shots().iter().filter_map(|shot| Some(shot.at.cell()?.index()));
            let resigned = turns.outcome() == Some(Outcome::Resigned(Side::Us));
            let (rules, fleets, shots) =
                (Rules::CLASSROOM, [fleet, theirs].map(|f| f.ships().into()), shots.collect());
            Duel { id, touched, level, seed, rules, fleets, shots, resigned }.merge(world.storage);
            set_next_fleet(world, fleet);
        }
        Opponent::Program(program) => {
            set_next_fleet(world, program.habits.turned_fleet(fleet));
            let table = table.filter(|_| game.stopped.is_none());
            Exchange { program: Some(program), table, ..game }.merge(world.storage);
        }
        // An invitation that nobody took is only a fleet.
        Opponent::Friend { .. } if !game.has_begun() => {
            return set_next_fleet(world, fleet);
        }
        Opponent::Friend { friend } => {
            let theirs = friend.and_then(|friend| friend.reveal).map(|reveal| reveal.fleet);
            let stopped = game.stopped.clone().or(Some(ENDED.into()));
            Exchange { theirs, stopped, table: None, ..game }.merge(world.storage);
            preferences::retire_fleet(Rules::CLASSROOM, world);
        }
    }
    world.storage.save(Area::Tab, LAST_SHOWN, &id);
}

fn set_next_fleet(world: &mut World<'_>, fleet: Fleet) {
    preferences::set_next_fleet(world.storage, Rules::CLASSROOM, &fleet.ships());
}
