//! Format 1 kept, for each mode, running totals and the token of the latest game.

use serde::Deserialize;
use shared::{
    Token,
    mastermind::{Mode, message::Day},
};

use super::{
    choice::{self, Choice},
    game::{Game, Phase},
    shelf::{Shelf, Totals},
    statistics::Statistics,
};
use crate::{storage::Area, world::World};

#[derive(Deserialize)]
struct Bookmark {
    token: Token,
    day: Option<Day>,
    finished: bool,
}

/// Moves whatever is in format 1 into format 2. The relay fills in each game when it is next shown.
pub fn migrate(world: &mut World) {
    for &mode in Mode::ALL {
        let key = format!("mastermind.{}.statistics", mode.id());
        let sum: Option<Statistics> = world.storage.load(Area::Browser, &key);
        let counted = sum.as_ref().and_then(|sum| sum.last_game);
        if let Some(sum) = sum {
            // Named after their last game, so that two tabs that migrate at once make one copy.
            let totals = Totals::new(counted.unwrap_or_else(|| world.token()), mode, sum);
            Shelf::read(world.storage).merge_totals(totals, world.storage);
            world.storage.set(Area::Browser, &key, None);
        }
        for area in [Area::Browser, Area::Tab] {
            migrate_game(mode, area, counted, world);
        }
    }
}

fn migrate_game(mode: Mode, area: Area, counted: Option<Token>, world: &mut World) {
    let key = format!("mastermind.{}.game", mode.id());
    let Some(Bookmark { token, day, finished }) = world.storage.load(area, &key) else { return };
    let mut game = Game::load(world.storage, token).unwrap_or_else(|| {
        let board = Choice { mode, ..Choice::load(world.storage) }.board();
        let shelf = Shelf::read(world.storage);
        // A game that only this tab remembers may have been finished, and counted, in another.
        let counts = area == Area::Browser && !finished && counted != Some(token);
        Game {
            day,
            serial: counts.then(|| shelf.next_serial(mode, world)),
            touched: shelf.next_time(world.now),
            ..Game::new(token, mode, board, Phase::Playing)
        }
    });
    if finished {
        // It is in the totals.
        (game.phase, game.serial) = (Phase::Over, None);
    }
    game.save(world.storage);
    if area == Area::Tab {
        choice::set_shown(world.storage, mode, token);
    }
    world.storage.set(area, &key, None);
}
