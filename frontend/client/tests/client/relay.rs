//! A relay in memory, with the real rooms and statistics.

use std::collections::HashMap;

use client::{Method, Request};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use shared::{
    KeyHash, Name, Refusal, Token,
    mastermind::{Mode, message::Day},
    player::{
        Record, Statistics, Summary,
        message::{self, Bundle, Device, ExportPage, Me},
    },
    room::{
        Action, Detail, GameKind, Room, RoomRef, View, ViewContext,
        message::{ClientMessage, ServerMessage},
        reassign,
    },
};

use crate::proxy::{Attached, Proxy};

pub(crate) struct Relay {
    pub(crate) rooms: Vec<(Token, Room)>,
    /// Each action that a room has taken over a socket.
    pub(crate) taken: Vec<(Token, Action)>,
    pub(crate) now: i64,
    names: HashMap<KeyHash, Name>,
    /// Those that came with no game.
    records: HashMap<(KeyHash, Token), Record>,
    proxy: Proxy,
    rng: StdRng,
}

/// What one socket follows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entered {
    room: Option<(Token, Option<usize>, KeyHash)>,
    player: Option<KeyHash>,
    program: Attached,
}

impl Relay {
    pub(crate) fn new(seed: u64) -> Self {
        let (rooms, taken, names, records, proxy) = Default::default();
        Self { rooms, taken, now: 0, names, records, proxy, rng: StdRng::seed_from_u64(seed) }
    }

    pub(crate) fn view(&self, id: Token, you: Option<usize>, round: Option<usize>) -> Option<View> {
        let (_, room) = self.rooms.iter().find(|(own, _)| *own == id)?;
        let (link, code) = (&format!("http://relay/g/{id}"), "K7PQ2M".parse().ok());
        let context = ViewContext {
            id,
            code,
            link,
            is_here: &|_| false,
            now: self.now,
            today: Day(1),
            detail: Detail::Whole,
        };
        room.view(you, round, context)
    }

    pub(crate) fn statistics(&self, key: KeyHash) -> Statistics {
        let alone = self.rooms.iter().filter(|(_, room)| room.seats_of(&[key]).len() == 1);
        let played = alone.filter_map(|(id, room)| room.record_for(room.seat_of(key)?, *id, 0));
        let sent = self
            .records
            .iter()
            .filter(|((own, _), _)| *own == key)
            .map(|(_, record)| record.clone());
        Statistics::of(played.chain(sent).collect())
    }

    /// The error is for a route that this relay does without.
    pub(crate) fn request(
        &mut self,
        Request { method, path, key, body }: Request,
    ) -> Result<Value, Refusal> {
        let (key, body) = (
            key.map_or(KeyHash::NOBODY, KeyHash::from),
            body.map_or(Value::Null, |body| body.parse().unwrap()),
        );
        match (method, path.as_str()) {
            (Method::Get, "/api/me") | (Method::Post, "/api/me/merge") => {}
            (Method::Put, "/api/me") => {
                drop(self.names.insert(key, Name::clean(body["name"].as_str().unwrap())))
            }
            (Method::Post, "/api/me/games") => {
                return Ok(self.keep(key, serde_json::from_value(body).unwrap()));
            }
            (_, "/api/me/export") => return Ok(json!(ExportPage::default())),
            (_, "/api/device") => return Ok(json!(Device::default())),
            (_, path) => {
                let RoomRef::Id(id) = path.parse()? else { return Err(RoomRef::unknown()) };
                let round = path.split_once("round=").map(|(_, round)| round.parse().unwrap());
                return Ok(json!(ServerMessage::View(
                    self.view(id, None, round).ok_or_else(RoomRef::unknown)?.into()
                )));
            }
        }
        Ok(json!(Me {
            name: self.names.get(&key).cloned(),
            statistics: self.statistics(key),
            known: true
        }))
    }

    /// What a socket is owed of the state that it follows.
    pub(crate) fn news(&self, entered: &mut Entered) -> Vec<Value> {
        let view = entered.room.and_then(|(id, you, key)| {
            let mut other_seats = self.rooms.iter().find(|(own, _)| *own == id)?.1.seats_of(&[key]);
            other_seats.retain(|&seat| Some(seat) != you);
            Some(json!(ServerMessage::View(
                View { other_seats, ..self.view(id, you, None)? }.into()
            )))
        });
        let games = entered.player.map(|key| {
            let summary = |(id, room): &(Token, Room)| {
                Summary::of(&self.view(*id, Some(room.seat_of(key)?), None)?, 0)
            };
            json!(message::ServerMessage::Games {
                games: self.rooms.iter().filter_map(summary).collect()
            })
        });
        view.into_iter().chain(games).chain(self.proxy.news(&mut entered.program)).collect()
    }

    /// The direct answer, if there is one.
    pub(crate) fn receive(
        &mut self,
        path: &str,
        entered: &mut Entered,
        text: &str,
    ) -> Option<Value> {
        let answer = match path {
            "/ws/room" => self.in_room(entered, serde_json::from_str(text).unwrap()).map(|()| None),
            "/ws/me" => {
                let message::ClientMessage::Follow { key } = serde_json::from_str(text).unwrap();
                entered.player = Some(key.into());
                Ok(None)
            }
            _ => self.proxy.receive(&mut entered.program, serde_json::from_str(text).unwrap()),
        };
        answer.unwrap_or_else(|refusal| Some(json!(ServerMessage::Error(refusal))))
    }

    fn keep(&mut self, key: KeyHash, bundle: Bundle) -> Value {
        for mut game in bundle.games {
            assert!(game.is_finished_alone());
            reassign(&mut game.events, 0, key, &Name::clean(""));
            if self.room(game.room).is_err() {
                self.rooms.push((game.room, game.replay().unwrap()));
            }
        }
        self.records.extend(bundle.records.into_iter().map(|record| ((key, record.room), record)));
        json!({"added": 0})
    }

    fn room(&mut self, id: Token) -> Result<&mut Room, Refusal> {
        self.rooms
            .iter_mut()
            .find(|(own, _)| *own == id)
            .map(|(_, room)| room)
            .ok_or_else(RoomRef::unknown)
    }

    fn create(&mut self, id: Token, mut game: GameKind, key: KeyHash) -> Result<Token, Refusal> {
        if let GameKind::Mastermind(rules) = &mut game {
            rules.secret = Some(rules.mode_and_board()?.1.random_code(&mut self.rng));
            let is_daily = |id: &Token| {
                self.view(*id, None, None)
                    .unwrap()
                    .game
                    .solo()
                    .is_some_and(|solo| solo.mode == Mode::Daily)
            };
            let own = self
                .rooms
                .iter()
                .filter(|(_, room)| room.seat_of(key).is_some())
                .map(|(id, _)| *id)
                .find(is_daily);
            if let Some(daily) = own.filter(|_| rules.mode == Some(Mode::Daily)) {
                return Ok(daily);
            }
        }
        if self.room(id).is_err() {
            self.rooms.push((id, Room::open(game, key, Name::clean(""), self.now)?.0));
        }
        Ok(id)
    }

    fn in_room(&mut self, entered: &mut Entered, message: ClientMessage) -> Result<(), Refusal> {
        let (now, joins) = (self.now, matches!(message, ClientMessage::Join { .. }));
        let (id, key, wanted) = match (message, entered.room) {
            (ClientMessage::Create { key, game, room, .. }, _) => {
                (self.create(room.unwrap(), game, key.into())?, Some(key), None)
            }
            (ClientMessage::Join { room, key, seat, .. }, _) => {
                (room.parse().unwrap(), Some(key), seat)
            }
            (ClientMessage::Watch { room, key, seat }, _) => (room.parse().unwrap(), key, seat),
            (ClientMessage::Act { n, action }, Some((id, Some(seat), _))) => {
                let event = self.room(id)?.act(
                    seat,
                    n,
                    action.clone(),
                    now,
                    &mut StdRng::seed_from_u64(0),
                )?;
                self.taken.extend(event.map(|_| (id, action)));
                return Ok(());
            }
            (message, _) => panic!("the page sent {message:?} out of place"),
        };
        let (room, key) = (self.room(id)?, key.map_or([1; 32], |key| KeyHash::from(key).0));
        let key = KeyHash(key);
        if joins && (room.seat_of(key).is_none() || wanted == Some(room.seats())) {
            room.add_player(key, Name::clean(""), now)?;
        }
        entered.room = Some((
            id,
            wanted.filter(|seat| room.seats_of(&[key]).contains(seat)).or(room.seat_of(key)),
            key,
        ));
        Ok(())
    }
}
