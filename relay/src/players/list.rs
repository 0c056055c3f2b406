//! A player's games in brief. Each summary is made from the game itself when it is asked for.

use rusqlite::{Connection, Result};
use shared::{
    ErrorCode, KeyHash, Refusal, Token,
    player::{Summary, message::GamesPage},
    room::{Detail, View, ViewContext},
};

use super::Players;
use crate::{
    history::{
        lines,
        lines::{Filter, Line, Position, Status},
    },
    mastermind::games,
    rooms::stored,
    store::{now, today},
};

const PAGE: usize = 50;
/// A list that is still out of date after so many corrections is given as it is.
const MOST_READS: usize = 3;

/// A line, and what its game says now.
pub(super) struct Entry {
    pub(super) line: Line,
    /// `None` if it is not worth listing.
    pub(super) summary: Option<Summary>,
    /// The milliseconds that are left of a countdown.
    pub(super) wait: Option<u32>,
}

impl Players {
    pub(crate) async fn games(
        &self,
        key: KeyHash,
        after: Option<&str>,
        filter: Filter,
    ) -> Result<GamesPage, Refusal> {
        let after = after.filter(|cursor| !cursor.is_empty()).map(position).transpose()?;
        let mut entries =
            self.entries(key, after.unwrap_or(Position::top(true)), filter, PAGE + 1).await?;
        let has_more = entries.len() > PAGE;
        entries.truncate(PAGE);
        let next = entries.last().filter(|_| has_more).map(|last| cursor(Position::of(&last.line)));
        Ok(GamesPage {
            games: entries.into_iter().filter_map(|entry| entry.summary).collect(),
            next,
        })
    }

    /// A race that its host has left closes with no event, and so writes no line. So lines are put right as they are read.
    pub(super) async fn entries(
        &self,
        key: KeyHash,
        after: Position,
        filter: Filter,
        most: usize,
    ) -> Result<Vec<Entry>, Refusal> {
        let mut entries = Vec::new();
        for _ in 0..MOST_READS {
            entries = self
                .read(key, move |db, player| {
                    lines::listed(db, player, after, filter, most)?
                        .into_iter()
                        .map(|line| Entry::read(db, line))
                        .collect()
                })
                .await?;
            let stale: Vec<Token> = entries
                .iter()
                .filter(|entry| entry.is_stale())
                .map(|entry| entry.line.room)
                .collect();
            // While nothing can be written, the list is still worth having.
            if stale.is_empty()
                || self.change(key, move |db, player| correct(db, player, &stale)).await.is_err()
            {
                break;
            }
        }
        Ok(entries)
    }
}

impl Entry {
    pub(super) fn read(db: &Connection, line: Line) -> Result<Self> {
        let (id, now, today) = (line.room, now(), today());
        let (view, wait) = match (games::load(db, id)?, stored::replay(db, id)?) {
            (_, Some(room)) => {
                let context = ViewContext {
                    id,
                    code: None,
                    link: "",
                    is_here: &|_| false,
                    now,
                    today,
                    detail: Detail::Leaders,
                };
                (room.view(line.seat, None, context), room.countdown(now))
            }
            (Some(game), _) if line.seat.is_some() => {
                (Some(View::of_solo(id, &game.solo, game.name, true, today)), None)
            }
            _ => (None, None),
        };
        Ok(Self { summary: view.and_then(|view| Summary::of(&view, line.at)), line, wait })
    }

    fn status(&self) -> Option<Status> {
        self.summary.as_ref().map(|summary| summary.standing.into())
    }

    fn is_stale(&self) -> bool {
        self.status() != self.line.status
    }
}

/// Reads each game again, since it may have moved on.
fn correct(db: &Connection, player: KeyHash, rooms: &[Token]) -> Result<()> {
    for &room in rooms {
        if let Some(line) = lines::find(db, player, room)? {
            lines::set_status(db, player, room, Entry::read(db, line)?.status())?;
        }
    }
    Ok(())
}

fn cursor(Position { is_open, at, room }: Position) -> String {
    format!("{}.{at}.{room}", u8::from(is_open))
}

fn position(cursor: &str) -> Result<Position, Refusal> {
    let parse = || match cursor.split('.').collect::<Vec<_>>()[..] {
        [open @ ("0" | "1"), at, room] => {
            Some(Position { is_open: open == "1", at: at.parse().ok()?, room: room.parse().ok()? })
        }
        _ => None,
    };
    parse().ok_or_else(bad_cursor)
}

pub(super) fn bad_cursor() -> Refusal {
    let message = "That is no cursor of this list. For \"after\", use the \"next\" of the page before, or leave it out.";
    Refusal::new(ErrorCode::BadMessage, message)
}
