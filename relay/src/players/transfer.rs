//! Games that come in from a page or a file, and those that go out into one.

use rusqlite::Connection;
use shared::{
    ErrorCode, KeyHash, Name, Refusal,
    player::{
        Record, SavedGame,
        message::{Bundle, ExportPage, Uploaded},
    },
    room::{Room, reassign},
};

use super::{Players, list::bad_cursor};
use crate::{
    history::{identity, lines, lines::Line},
    limits::ClientKey,
    mastermind::{games, ownership},
    rooms::stored,
    store::{now, system_time},
};

/// A player with so many games can send in no more, since each look at their statistics reads all.
const MAX_GAMES: u32 = 100_000;
const EXPORT_PAGE: usize = 200;

impl Players {
    /// Keeps all of it, or else nothing.
    pub(crate) async fn upload(
        &self,
        key: KeyHash,
        bundle: Bundle,
        client: ClientKey,
    ) -> Result<Uploaded, Refusal> {
        let refuse = |message: String| Err(Refusal::new(ErrorCode::BadMessage, message));
        if bundle.items() > Bundle::MAX_ITEMS {
            return refuse(format!("Send at most {} games at a time.", Bundle::MAX_ITEMS));
        }
        self.uploads.take_several(client, bundle.items() as u32)?;
        let games =
            bundle.games.iter().filter(|game| !game.is_finished_alone()).map(|game| game.room);
        let records =
            bundle.records.iter().filter(|record| !record.is_sound()).map(|record| record.room);
        if let Some(id) = games.chain(records).next() {
            return refuse(format!(
                "Game {id} breaks the rules, is unfinished, or is not one player's, so nothing was kept. Leave it out."
            ));
        }
        if self.read(key, lines::count).await? >= MAX_GAMES {
            let message = format!(
                "A player with {MAX_GAMES} games can send in no more. Add a new player for them."
            );
            return Err(Refusal::new(ErrorCode::Forbidden, message));
        }
        self.change(key, move |db, player| keep(db, player, bundle)).await
    }

    /// Games of one player go whole, and of the others only the results.
    pub(crate) async fn export(
        &self,
        key: KeyHash,
        after: Option<&str>,
    ) -> Result<ExportPage, Refusal> {
        let after = after.map(str::parse).transpose().map_err(|_| bad_cursor())?;
        self.read(key, move |db, player| {
            let (lines, mut bundle) =
                (lines::by_id(db, player, after, EXPORT_PAGE)?, Bundle::default());
            let next = lines
                .last()
                .filter(|_| lines.len() == EXPORT_PAGE)
                .map(|last| last.room.to_string());
            // A finished game with no record is in some totals.
            for line in lines.into_iter().filter(|line| line.record.is_some()) {
                match whole_game(db, &line)? {
                    Some(game) => bundle.games.push(game),
                    None => bundle.records.extend(line.record),
                }
            }
            Ok(ExportPage { bundle, next })
        })
        .await
    }
}

fn keep(db: &Connection, player: KeyHash, bundle: Bundle) -> rusqlite::Result<Uploaded> {
    let (name, mut added) =
        (identity::name_of(db, player)?.unwrap_or_else(|| Name::clean("")), 0u32);
    for claim in bundle.claims {
        ownership::claim(db, player, claim)?;
    }
    for overlap in &bundle.overlaps {
        ownership::uncount(db, player, overlap)?;
    }
    for record in bundle.records {
        let record = Record { at: record.at.clamp(0, system_time()), ..record };
        if lines::add_record(db, player, &record)? {
            added = added.saturating_add(record.games());
        }
    }
    for SavedGame { room: id, mut events } in bundle.games {
        reassign(&mut events, 0, player, &name);
        reassign(&mut events, 1, KeyHash::NOBODY, &Name::clean(""));
        let at = events.last().map_or(0, |event| event.at().clamp(0, system_time()));
        // A game that has been pruned still has its record.
        let is_new = lines::find(db, player, id)?.is_none();
        if let Some(room) = Room::replay(events.iter().cloned()) {
            added = added.saturating_add(
                (stored::create(db, id, room, &events, now(), at)?.is_some() && is_new).into(),
            );
        }
    }
    Ok(Uploaded { added })
}

fn whole_game(db: &Connection, line: &Line) -> rusqlite::Result<Option<SavedGame>> {
    // Anyone can send in a record under the id of another's game.
    if line.seat.is_none() {
        return Ok(None);
    }
    let game = match games::load(db, line.room)? {
        Some(game) => SavedGame::of_solo(line.room, &game.solo, line.at).ok(),
        None => Some(SavedGame { room: line.room, events: stored::events(db, line.room)? }),
    };
    Ok(game.filter(SavedGame::is_finished_alone))
}
