//! A relay in memory: the real rooms, and the real log against a program that plays by itself.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use shared::{
    ErrorCode, Name, Refusal, Token,
    battleship::{
        Fleet,
        referee::SeriesView,
        tcp::{Defender, Due, Entry, Event, Illegal, Log, Move, Role, Side, message as proxy},
    },
    room::{
        GameView, Room, RoomCode, RoomRef, View, ViewContext,
        message::{ClientMessage, ServerMessage},
    },
};

pub(crate) const PATIENCE: u32 = 90_000;

pub(crate) struct Relay {
    pub(crate) rooms: Vec<(Token, Room)>,
    pub(crate) now: i64,
    tables: HashMap<Token, Log>,
    rng: StdRng,
}

/// What one socket has entered.
#[derive(Clone, Copy, Default)]
pub(crate) enum Entered {
    #[default]
    Nothing,
    Room(Token, Option<usize>),
    /// With the last entry that it was sent.
    Table(Token, u16),
}

impl Relay {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rooms: Vec::new(), now: 0, tables: HashMap::new(), rng: StdRng::seed_from_u64(seed) }
    }

    pub(crate) fn view(&self, id: Token, you: Option<usize>, round: Option<usize>) -> Option<View> {
        let (_, room) = self.rooms.iter().find(|(own, _)| *own == id)?;
        let (link, code) = (format!("http://relay/g/{id}"), "K7PQ2M".parse::<RoomCode>().ok());
        room.view(
            you,
            round,
            ViewContext {
                id,
                code,
                link: &link,
                is_here: &|_| false,
                now: self.now,
                detail: shared::room::Detail::Whole,
            },
        )
    }

    pub(crate) fn series(&self, id: Token, you: usize, round: Option<usize>) -> SeriesView {
        let GameView::Battleship(series) = self.view(id, Some(you), round).unwrap().game else {
            panic!()
        };
        series
    }

    pub(crate) fn get(&self, path: &str) -> String {
        let round = path.split_once("round=").map(|(_, round)| round.parse().unwrap());
        let Ok(RoomRef::Id(id)) = path.parse() else { panic!("{path}") };
        self.view(id, None, round)
            .map_or(json!(RoomRef::unknown()), |view| json!(ServerMessage::View(view.into())))
            .to_string()
    }

    /// What a socket is owed of the state that it has entered.
    pub(crate) fn news(&self, entered: &mut Entered) -> Vec<Value> {
        match entered {
            Entered::Nothing => Vec::new(),
            &mut Entered::Room(id, you) => {
                vec![json!(ServerMessage::View(self.view(id, you, None).unwrap().into()))]
            }
            Entered::Table(token, sent) => {
                let Some(log) = self.tables.get(token) else { return Vec::new() };
                let entries = log.after(std::mem::replace(sent, log.last())).iter().cloned();
                entries.map(|entry| json!(proxy::ServerMessage::Entry(entry))).collect()
            }
        }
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
            _ => self.at_table(entered, serde_json::from_str(text).unwrap()),
        };
        answer.unwrap_or_else(|refusal| Some(json!(ServerMessage::Error(refusal))))
    }

    fn room(&mut self, name: &str) -> Result<&mut (Token, Room), Refusal> {
        let locator = name.parse()?;
        self.rooms
            .iter_mut()
            .find(|(id, _)| RoomRef::Id(*id) == locator)
            .ok_or_else(RoomRef::unknown)
    }

    fn in_room(&mut self, entered: &mut Entered, message: ClientMessage) -> Result<(), Refusal> {
        let now = self.now;
        match (message, *entered) {
            (ClientMessage::Create { key, name, game, .. }, Entered::Nothing) => {
                let (id, name) = (Token::random(&mut self.rng), name.unwrap().into());
                self.rooms.push((id, Room::open(game, PATIENCE, key, name, now)?.0));
                *entered = Entered::Room(id, Some(0));
            }
            (ClientMessage::Join { room, key, name, .. }, _) => {
                let (id, room) = self.room(&room)?;
                *entered = Entered::Room(*id, Some(room.join(key, name.map(Name::from), now)?.0));
            }
            (ClientMessage::Watch { room, key, .. }, _) => {
                let (id, room) = self.room(&room)?;
                *entered = Entered::Room(*id, key.and_then(|key| room.seat_of(key)));
            }
            (ClientMessage::Act { n, action, .. }, Entered::Room(id, Some(seat))) => {
                self.room(&id.to_string())?.1.act(
                    seat,
                    n,
                    action,
                    now,
                    &mut rand::rngs::StdRng::seed_from_u64(0),
                )?;
            }
            (message, _) => panic!("the page sent {message:?} out of place"),
        }
        Ok(())
    }

    fn at_table(
        &mut self,
        entered: &mut Entered,
        message: proxy::ClientMessage,
    ) -> Result<Option<Value>, Refusal> {
        let gone = || Refusal::new(ErrorCode::UnknownGame, "The relay no longer has that game.");
        let (token, seen) = match (message, *entered) {
            (proxy::ClientMessage::Connect { .. } | proxy::ClientMessage::Host { .. }, _) => {
                let (token, name) = (Token::random(&mut self.rng), Name::clean("Bot"));
                let mut log = Log::new(Role::Connector, Default::default());
                for side in [Side::Us, Side::Them] {
                    record(&mut log, side, Event::Name(name.clone())).unwrap();
                }
                self.tables.insert(token, log);
                (token, 0)
            }
            (proxy::ClientMessage::Resume { token, seen, .. }, _) => (token.parse().unwrap(), seen),
            (proxy::ClientMessage::Play { play, seen }, Entered::Table(token, _)) => {
                let log = self.tables.get_mut(&token).ok_or_else(gone)?;
                if !log.is_stale(Side::Us, seen, play) {
                    make_move(log, Side::Us, play)
                        .map_err(|e| Refusal::new(ErrorCode::OutOfTurn, e))?;
                    play_program(log);
                }
                return Ok(None);
            }
            (proxy::ClientMessage::Leave, Entered::Table(token, _)) => {
                self.tables.remove(&token);
                return Ok(None);
            }
            _ => return Ok(None),
        };
        self.tables.get(&token).ok_or_else(gone)?;
        *entered = Entered::Table(token, seen);
        let (role, settings) = (Role::Connector, Default::default());
        Ok(Some(json!(proxy::ServerMessage::Table { token, role, settings })))
    }
}

fn record(log: &mut Log, from: Side, event: Event) -> Result<(), Illegal> {
    let (bytes, notes) = Default::default();
    log.replay(Entry { n: log.last() + 1, millis: 0, from, event, bytes, notes })
}

fn make_move(log: &mut Log, side: Side, play: Move) -> Result<(), Illegal> {
    let event = match play {
        _ if log.turns().outcome().is_some() => return Err(Illegal::Over),
        Move::Shot(cell) => Event::Shot(cell.into()),
        Move::Answer(hit) => Event::Answer(hit),
        Move::Resign => Event::Resign,
        Move::Setting(_) => return Err(Illegal::OutOfTurn),
    };
    record(log, side, event)
}

fn play_program(log: &mut Log) {
    if let Some(answer) =
        Defender::new(log.turns(), Side::Them, Fleet::all().next().unwrap()).owed()
    {
        make_move(log, Side::Them, answer).unwrap();
    }
    if log.turns().due() == Due::Shot(Side::Them) && log.turns().outcome().is_none() {
        let cell = log.turns().shot_mask(Side::Us).unknown().next().unwrap();
        make_move(log, Side::Them, Move::Shot(cell)).unwrap();
    }
}
