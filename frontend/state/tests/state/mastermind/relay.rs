//! A model of `/ws/mastermind` and the score routes, on the real rules.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;
use shared::{
    ErrorCode, Refusal, Token,
    mastermind::{
        Board, Code, Feedback, Game, Mode,
        message::{ClientMessage, Day, Place, ServerMessage},
    },
};
use state::Reply;

pub(super) struct Served {
    pub(super) mode: Mode,
    pub(super) day: Option<Day>,
    pub(super) secret: Code,
    pub(super) game: Game,
    pub(super) given_up: bool,
    /// The record that it beat.
    beat: Option<Option<u8>>,
}

/// A socket's game, and what to start if it is new.
struct Claim {
    token: Token,
    new: Option<(Mode, Board)>,
    seated: bool,
}

pub(super) struct Relay {
    pub(super) now: i64,
    pub(super) games: HashMap<Token, Served>,
    pub(super) record: Option<u8>,
    /// Whoever opens a game waits in line.
    pub(super) is_full: bool,
    /// What to tell each socket, in order.
    pub(super) outbox: Vec<(usize, ServerMessage)>,
    claims: Vec<(usize, Claim)>,
    rng: StdRng,
}

impl Served {
    pub(super) fn is_over(&self) -> bool {
        self.given_up || self.game.is_over()
    }
}

impl Relay {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            now: Day(20_812).start() + 3_600_000,
            games: HashMap::new(),
            record: None,
            is_full: false,
            outbox: Vec::new(),
            claims: Vec::new(),
            rng: StdRng::seed_from_u64(seed),
        }
    }

    pub(super) fn get(&self, path: &str) -> Reply {
        let day =
            path.strip_prefix("/api/daily?by=people&day=").map(|day| Day(day.parse().unwrap()));
        let body = if path.starts_with("/api/daily") {
            let day = day.unwrap_or(Day::at(self.now));
            let over = self.games.values().filter(|game| game.day == Some(day) && game.is_over());
            json!({"day": day, "won": [], "lost": over.count()})
        } else {
            json!({"record": self.record, "all_time": [], "week": [], "yours": []})
        };
        Reply { body: body.to_string(), date: Some(self.now / 1000 * 1000) }
    }

    pub(super) fn hang_up(&mut self, socket: usize) {
        self.claims.retain(|(own, _)| *own != socket);
    }

    pub(super) fn receive(&mut self, socket: usize, text: &str) {
        let claim = self.claims.iter().find(|(own, claim)| *own == socket && claim.seated);
        let playing = claim.map(|(_, claim)| claim.token);
        match (serde_json::from_str(text).unwrap(), playing) {
            (ClientMessage::Open { token, mode, board, .. }, _) => {
                self.open(socket, Claim { token, new: mode.zip(board), seated: false });
            }
            (_, None) => self.refuse(socket, ErrorCode::NoGame),
            (ClientMessage::Guess { pegs, row }, Some(token)) => {
                self.guess(socket, token, &pegs, row.unwrap());
            }
            (ClientMessage::GiveUp, Some(token)) => {
                let served = self.games.get_mut(&token).unwrap();
                served.given_up |= !served.is_over();
                self.show_ending(socket, token);
            }
            _ => {}
        }
    }

    /// Seats everyone who waits.
    pub(super) fn make_room(&mut self) {
        self.is_full = false;
        (0..self.claims.len()).for_each(|index| self.seat(index));
    }

    fn open(&mut self, socket: usize, claim: Claim) {
        self.hang_up(socket);
        self.outbox.push((socket, ServerMessage::Opening { token: claim.token }));
        let is_over = match self.games.get(&claim.token) {
            None if claim.new.is_none() => return self.refuse(socket, ErrorCode::UnknownGame),
            served => served.is_some_and(Served::is_over),
        };
        let rivals = self.claims.extract_if(.., |(_, old)| old.token == claim.token && !is_over);
        self.outbox.extend(rivals.map(|(rival, _)| (rival, ServerMessage::Replaced)));
        self.claims.push((socket, claim));
        if self.is_full && !is_over {
            self.outbox.push((socket, ServerMessage::Waiting { position: 1 }));
        } else {
            self.seat(self.claims.len() - 1);
        }
    }

    fn seat(&mut self, index: usize) {
        let (socket, Claim { token, new, ref mut seated }) = self.claims[index];
        if std::mem::replace(seated, true) {
            return;
        }
        let served = self.games.entry(token).or_insert_with(|| {
            let (mode, board) = new.unwrap();
            let secret = board.random_code(&mut self.rng);
            let (day, game) = (Day::at(self.now), Game::new(board, secret).unwrap());
            let day = (mode == Mode::Daily).then_some(day);
            Served { mode, day, secret, game, given_up: false, beat: None }
        });
        let &mut Served { mode, day, ref game, .. } = served;
        let record = self.record.filter(|_| mode.is_ranked());
        let (board, rows) = (game.board(), game.rows().into());
        self.outbox.push((socket, ServerMessage::Game { token, mode, board, rows, record, day }));
        self.show_ending(socket, token);
    }

    fn guess(&mut self, socket: usize, token: Token, pegs: &[u8], row: u8) {
        let served = self.games.get_mut(&token).unwrap();
        let played = match served.game.rows().get(usize::from(row)) {
            Some(&earlier) if earlier.guess().pegs() == pegs => earlier,
            _ if usize::from(row) != served.game.rows().len() => {
                return self.refuse(socket, ErrorCode::WrongRow);
            }
            _ if served.is_over() => return self.refuse(socket, ErrorCode::GameOver),
            _ => served.game.guess(pegs).unwrap(),
        };
        if played.wins() && served.mode.is_ranked() && self.record.is_none_or(|old| row + 1 < old) {
            served.beat = Some(self.record.replace(row + 1));
        }
        let Feedback { black, white } = played.feedback();
        self.outbox.push((socket, ServerMessage::Feedback { black, white, row }));
        if usize::from(row) + 1 == served.game.rows().len() {
            self.show_ending(socket, token);
        }
    }

    fn show_ending(&mut self, socket: usize, token: Token) {
        let Some(served) = self.games.get(&token).filter(|served| served.is_over()) else { return };
        let (won, secret) = (served.game.is_won(), served.secret);
        let place = served.beat.map(|_| Place { all_time: 1, week: 1 });
        self.outbox.push((socket, ServerMessage::Over { won, secret, millis: 1000, place }));
        let guesses = served.game.rows().len() as u8;
        let record = served.beat.map(|previous| ServerMessage::Record { guesses, previous });
        self.outbox.extend(record.map(|record| (socket, record)));
    }

    fn refuse(&mut self, socket: usize, code: ErrorCode) {
        self.outbox.push((socket, ServerMessage::Error(Refusal::new(code, "Refused."))));
    }
}
