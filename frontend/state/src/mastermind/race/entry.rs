//! What the browser stores of its seat in a race or a challenge.

use serde::{Deserialize, Serialize};
use shared::{
    Route, Token,
    mastermind::race::{Phase, RaceView},
    room::{GameView, View},
};

use crate::{
    Area, Listed, Standing, Storage,
    kept::{Kept, Seated},
    words::plural,
};

/// A race that its host has left for so long is not listed as if it were on.
const ABANDONED_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) room: Token,
    pub(super) key: Token,
    /// `None` until the relay has given one.
    pub(super) seat: Option<usize>,
    /// The rest is as it was last seen, for the list of games.
    is_race: bool,
    round: usize,
    detail: String,
    standing: Standing,
    touched: i64,
}

/// Whether this tab knows the room at `/g/{room}` to be a race or a challenge.
pub fn is_known(storage: &dyn Storage, room: &str) -> bool {
    let has = |area, room| storage.get(area, &Entry::key(room)).is_some();
    room.parse().is_ok_and(|room| has(Area::Tab, room) || has(Area::Browser, room))
}

pub(super) fn make_known(storage: &mut dyn Storage, room: Token) {
    storage.set(Area::Tab, &Entry::key(room), Some(String::new()));
}

impl Entry {
    pub(super) fn new(room: Token, key: Token, now: i64) -> Self {
        let (detail, standing) = ("Joining…".into(), Standing::Waiting);
        Self { room, key, seat: None, is_race: true, round: 0, detail, standing, touched: now }
    }

    /// A race that is over does not change, but another friend can always take a challenge.
    pub(crate) fn may_change(&self) -> bool {
        !(self.is_race && self.standing.is_over())
    }

    pub(crate) fn listed_at(&self, now: i64) -> Option<Listed> {
        let is_left = self.is_race && now.saturating_sub(self.touched) > ABANDONED_MS;
        let standing =
            if is_left && !self.standing.is_over() { Standing::Stopped } else { self.standing };
        Some(Listed { standing, ..self.listed()? })
    }
}

fn describe(race: &RaceView, seat: usize, is_race: bool) -> (Standing, String) {
    let own = race.standing(seat);
    let round = format!("Round {} of {}", race.round + 1, race.rounds);
    let is_due = own.is_some_and(|own| own.millis.is_none());
    let friends = race.done.saturating_sub(own.is_some().into());
    match (is_race, race.phase, own) {
        (true, Phase::Lobby, _) => (Standing::Waiting, "Not started yet".into()),
        (true, ..) if race.is_on() && is_due => (Standing::YourTurn, round),
        (true, phase, _) if phase != Phase::Over => (Standing::Waiting, round),
        (false, _, Some(own)) if is_due => {
            (Standing::YourTurn, format!("Guess {} of {}", own.guesses + 1, race.board.tries()))
        }
        (false, ..) if seat == 0 && friends == 0 => {
            (Standing::Waiting, "Nobody has finished it yet".into())
        }
        (.., Some(own)) => {
            let is_first = own.place == 1 && (is_race || own.won);
            let standing = if is_first { Standing::Won } else { Standing::Lost };
            (standing, format!("Place {} of {}", own.place, race.racers))
        }
        (.., None) => (Standing::Stopped, plural(race.racers, "player", "players")),
    }
}

impl Seated for Entry {
    fn note(&mut self, view: &View, now: i64) {
        let Some((seat, race)) = self.seat.zip(view.game.race()) else { return };
        let is_race = matches!(view.game, GameView::Race(_));
        let (standing, detail) = describe(race, seat, is_race);
        let seen = Self { is_race, round: race.round, detail, standing, ..self.clone() };
        if seen != *self {
            *self = Self { touched: now, ..seen };
        }
    }

    fn note_gone(&mut self) {
        if !self.standing.is_over() {
            (self.standing, self.detail) = (Standing::Stopped, "Expired".into());
        }
    }
}

impl Kept for Entry {
    const PREFIX: &'static str = "mastermind.room.";

    fn id(&self) -> Token {
        self.room
    }

    fn progress(&self) -> (usize, usize) {
        (self.seat.is_some().into(), self.round)
    }

    fn listed(&self) -> Option<Listed> {
        Some(Listed {
            href: Route::room(self.room),
            title: format!("Mastermind {}", if self.is_race { "race" } else { "challenge" }),
            detail: self.detail.clone(),
            standing: self.standing,
            touched: self.touched,
        })
    }
}
