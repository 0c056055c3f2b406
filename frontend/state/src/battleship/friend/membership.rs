//! What the browser stores of a seat in a room.

use serde::{Deserialize, Serialize};
use shared::{
    RoomRoute, Route, Token,
    battleship::referee::{Phase, RematchState, Seat, SeriesView},
    room::{Action, GameView, View},
};

use crate::{
    Listed, Standing, Storage,
    battleship::{
        battle::{Battle, Names},
        statistics::Outcome,
    },
    kept::{Kept, Seated},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Membership {
    pub(super) key: Token,
    pub(crate) room: Token,
    /// `None` until the relay has given one.
    pub(crate) seat: Option<Seat>,
    /// What the relay has yet to take, and the number of the first of them.
    pub(super) outbox: Vec<Action>,
    pub(super) acted: u32,
    /// The rest is as it was last seen, for the list of games.
    round: usize,
    moves: usize,
    friend: Option<String>,
    detail: String,
    standing: Standing,
    touched: i64,
    /// Of each match that had a winner, with its round.
    pub(in crate::battleship) outcomes: Vec<(usize, Outcome)>,
}

/// Of the latest match, or else of `round`.
pub(super) fn address(room: Token, round: Option<usize>) -> Route {
    Route::Room(RoomRoute { round, ..RoomRoute::new(room) })
}

pub(super) fn series(view: &View) -> Option<&SeriesView> {
    if let GameView::Battleship(series) = &view.game { Some(series) } else { None }
}

pub(super) fn name(view: &View, seat: Seat) -> Option<&str> {
    view.players.get(usize::from(seat)).map(|player| player.name.as_str())
}

/// Whether `seat` has a fleet to place.
pub(super) fn must_place(series: &SeriesView, seat: Seat) -> bool {
    let wanted = series.shown.phase == Phase::Placing
        || series.rematch_states[seat] == RematchState::Rematch;
    wanted && !series.placed[seat]
}

impl Membership {
    pub(super) fn new(room: Token, key: Token, now: i64) -> Self {
        Self {
            key,
            room,
            seat: None,
            outbox: Vec::new(),
            acted: 0,
            round: 0,
            moves: 0,
            friend: None,
            detail: "Joining the game…".into(),
            standing: Standing::Waiting,
            touched: now,
            outcomes: Vec::new(),
        }
    }

    pub(crate) fn address(&self) -> Route {
        address(self.room, None)
    }

    /// The results of the matches before the latest.
    pub(in crate::battleship) fn earlier(&self) -> impl Iterator<Item = Listed> {
        let earlier = self.outcomes.iter().rev().filter(|&&(round, _)| round < self.round);
        earlier.filter_map(|&(round, outcome)| {
            let (href, detail) = (address(self.room, Some(round)), format!("Game {}", round + 1));
            Some(Listed { href, detail, standing: outcome.standing(), ..self.listed()? })
        })
    }

    /// This browser's seats in a room, the host's first.
    pub(super) fn of_room(storage: &dyn Storage, room: Token) -> Vec<Self> {
        let mut seats = Self::all(storage);
        seats.retain(|membership| membership.room == room);
        let host = seats.iter().position(|membership| membership.seat == Some(Seat::HOST));
        seats.rotate_left(host.unwrap_or(0));
        seats
    }

    fn count(&mut self, round: usize, outcome: Option<Outcome>) {
        let place = self.outcomes.binary_search_by_key(&round, |&(counted, _)| counted);
        if let (Err(place), Some(outcome)) = (place, outcome) {
            self.outcomes.insert(place, (round, outcome));
        }
    }
}

impl Seated for Membership {
    fn note(&mut self, view: &View, now: i64) {
        let Some((seat, series)) = self.seat.zip(series(view)) else { return };
        let friend = name(view, seat.other());
        let far = friend.unwrap_or("Your friend");
        let battle = Battle::of_match(&series.shown, seat, Names { near: None, far });
        let (standing, detail) =
            match (series.rematch_states[seat], series.rematch_states[seat.other()]) {
                _ if must_place(series, seat) => (Standing::YourTurn, "Place your ships".into()),
                _ if friend.is_none() && !battle.is_over => {
                    (Standing::Waiting, "Nobody has taken the invitation yet".into())
                }
                (RematchState::Open, RematchState::Rematch) => {
                    (Standing::YourTurn, format!("{far} wants a rematch"))
                }
                (RematchState::Rematch, RematchState::Open) => {
                    (Standing::Waiting, "You asked for a rematch".into())
                }
                _ => (battle.standing.unwrap_or(Standing::Stopped), battle.summary()),
            };
        self.count(series.round, Outcome::of(&battle));
        // Each part only grows within a match.
        let placed = series.placed.iter().filter(|&&placed| placed).count();
        let placed = if battle.is_over { 3 } else { placed };
        let moves = view.players.len() + placed + battle.shots.len();
        let friend = friend.map(str::to_owned);
        let seen = Self { round: series.round, moves, friend, detail, standing, ..self.clone() };
        if seen != *self && seen.progress() >= self.progress() {
            *self = Self { touched: now, ..seen };
        }
    }

    fn note_gone(&mut self) {
        if !self.standing.is_over() {
            (self.standing, self.detail) = (Standing::Stopped, "Expired".into());
        }
    }
}

impl Kept for Membership {
    const PREFIX: &'static str = "battleship.friend.";

    /// The key, since one browser may have both seats of a room.
    fn id(&self) -> Token {
        self.key
    }

    fn progress(&self) -> (usize, usize) {
        (self.round, self.moves)
    }

    fn listed(&self) -> Option<Listed> {
        Some(Listed {
            href: self.address(),
            title: format!("Battleship against {}", self.friend.as_deref().unwrap_or("a friend")),
            detail: self.detail.clone(),
            standing: self.standing,
            touched: self.touched,
        })
    }

    fn learn_from(&mut self, older: &Self) {
        older.outcomes.iter().for_each(|&(round, outcome)| self.count(round, Some(outcome)));
    }
}
