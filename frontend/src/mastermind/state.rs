//! The page's side of `/ws/mastermind`.

use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::{
        Advice, Board, Code, Feedback, Mode, Row, RowReview,
        message::{ClientMessage, DailyResults, Day, Leaderboard, Place, ServerMessage},
    },
};

use super::{
    draft::Draft,
    saved::{Bookmark, Choice, Statistics},
};
use crate::browser::{
    socket::{News, Socket},
    sound::Sound,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// The page is not shown.
    Away,
    Asking,
    Waiting(u32),
    /// The relay has sent the game, which may be over.
    Seated,
    /// The relay cannot be reached, and the socket keeps trying.
    Offline,
    Replaced,
    Unseated,
    Refused,
}

#[derive(Clone, PartialEq)]
pub(super) struct Played {
    pub(super) token: Token,
    pub(super) mode: Mode,
    pub(super) board: Board,
    pub(super) day: Option<Day>,
    pub(super) rows: Vec<Row>,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ending {
    pub(super) won: bool,
    pub(super) secret: Code,
    pub(super) millis: u32,
    pub(super) place: Option<Place>,
    /// The game set a record, and this was the one before it.
    pub(super) record: Option<Option<u8>>,
}

/// Something that is fetched or worked out in the background.
#[derive(Clone, Default)]
pub(super) enum Slow<T> {
    #[default]
    NotAsked,
    Pending,
    Failed,
    Ready(T),
}

#[derive(Clone)]
pub(super) enum Scores {
    Ranked(Leaderboard),
    Daily(DailyResults),
}

pub(super) struct State {
    pub(super) choice: Choice,
    pub(super) stage: Stage,
    pub(super) game: Option<Played>,
    pub(super) draft: Draft,
    pub(super) problem: Option<String>,
    pub(super) record: Option<u8>,
    pub(super) statistics: Statistics,
    pub(super) scores: Slow<Scores>,
    pub(super) hint: Slow<Advice>,
    /// Each row is reviewed as it is played, so that little is left to do at the end.
    pub(super) reviews: Vec<RowReview>,
    pub(super) next_review: Slow<()>,
    pub(super) socket: Option<Socket>,
    /// For the controller to play.
    pub(super) sound: Option<Sound>,
    /// The game to go on with. Without one, a new game is asked for.
    bookmark: Option<Bookmark>,
    /// A guess that awaits its feedback.
    sent: Option<Code>,
    pub(super) name: Name,
    /// What the relay lists the game under, as far as this page knows.
    listed_name: Option<Name>,
}

impl State {
    pub(super) fn new(name: Name) -> Self {
        let choice = Choice::load();
        Self {
            choice,
            stage: Stage::Away,
            game: None,
            draft: Draft::new(choice.board().pegs()),
            problem: None,
            record: None,
            statistics: Statistics::default(),
            scores: Slow::NotAsked,
            hint: Slow::NotAsked,
            reviews: Vec::new(),
            next_review: Slow::NotAsked,
            socket: None,
            sound: None,
            bookmark: None,
            sent: None,
            name,
            listed_name: None,
        }
    }

    pub(super) fn board(&self) -> Board {
        self.game.as_ref().map_or(self.choice.board(), |game| game.board)
    }

    pub(super) fn rows(&self) -> &[Row] {
        self.game.as_ref().map_or(&[], |game| &game.rows)
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.game.as_ref()?.ending
    }

    pub(super) fn wants_socket(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Waiting(_) | Stage::Offline)
            || (self.stage == Stage::Seated && (self.socket.is_some() || self.ending().is_none()))
    }

    /// Shows the latest game of `choice`, or a new one if `keep` turns that down.
    pub(super) fn open(&mut self, choice: Choice, keep: fn(&Bookmark) -> bool) {
        choice.save();
        let bookmark = Bookmark::load(choice.mode).filter(keep);
        let same_mode = choice.mode == self.choice.mode;
        if !same_mode
            || bookmark
                .is_none_or(|mark| self.game.as_ref().is_none_or(|game| game.token != mark.token))
        {
            let (socket, record) = (self.socket.take(), self.record.filter(|_| same_mode));
            *self = Self {
                choice,
                draft: Draft::new(choice.board().pegs()),
                socket,
                record,
                ..Self::new(self.name.clone())
            };
        }
        (self.bookmark, self.stage, self.problem) = (bookmark, Stage::Asking, None);
        self.statistics = Statistics::load(choice.mode);
        self.ask();
    }

    /// A game that is given up after a guess counts as lost.
    pub(super) fn restart(&mut self, choice: Choice) {
        let begun = |game: &&Played| game.ending.is_none() && !game.rows.is_empty();
        if let Some(game) =
            self.game.as_ref().filter(begun).filter(|_| self.stage != Stage::Replaced)
        {
            Statistics::count(game);
        }
        self.open(choice, |mark| mark.day.is_some());
    }

    /// Puts `peg` in the hole numbered `hole`, or else at the cursor.
    pub(super) fn place(&mut self, hole: Option<usize>, peg: u8) {
        match hole.or(self.draft.cursor()) {
            _ if !(1..=self.board().colours()).contains(&peg) => {
                self.problem =
                    Some(format!("This board has colours 1 to {}.", self.board().colours()));
            }
            Some(hole) => {
                self.edit(&|draft| draft.put(hole, Some(peg)));
                self.sound = Some(Sound::Peg);
            }
            None => {
                self.problem =
                    Some("The row is full. Press Guess, or choose a hole to change.".into())
            }
        }
    }

    /// The row stays as it is while its guess is on the way.
    pub(super) fn edit(&mut self, edit: &dyn Fn(&mut Draft)) {
        if self.sent.is_none() && self.ending().is_none() && self.stage != Stage::Refused {
            self.problem = None;
            edit(&mut self.draft);
        }
    }

    pub(super) fn guess(&mut self) {
        if self.sent.is_some() || self.ending().is_some() || !self.wants_socket() {
            return;
        }
        match self.draft.pegs().map(|pegs| self.board().code(&pegs)) {
            None => self.problem = Some(format!("Fill all {} holes first.", self.board().pegs())),
            Some(Err(error)) => self.problem = Some(error.to_string()),
            Some(Ok(code)) => {
                (self.sent, self.problem) = (Some(code), None);
                self.send_guess();
            }
        }
    }

    pub(super) fn hear(&mut self, news: News<ServerMessage>) {
        match news {
            News::Opened => {
                (self.stage, self.listed_name) = (Stage::Asking, None);
                self.ask();
            }
            // The relay closes a socket that has no game in play.
            News::Lost if self.stage == Stage::Seated && self.ending().is_some() => {
                self.socket = None
            }
            News::Lost => self.stage = Stage::Offline,
            News::Message(message) => self.on_message(message),
        }
    }

    fn on_message(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Waiting { position } => self.stage = Stage::Waiting(position),
            // Any other answers a request that the player has since moved on from.
            ServerMessage::Game { token, mode, board, rows, record, day }
                if self.awaits(token, mode, board) =>
            {
                self.record = record;
                self.on_game(Played { token, mode, board, day, rows, ending: None });
            }
            ServerMessage::Feedback { black, white, row }
                if usize::from(row) == self.rows().len() =>
            {
                if let Some((game, guess)) = self.game.as_mut().zip(self.sent) {
                    game.rows.push(Row::new(guess, Feedback { black, white }));
                    self.next_row();
                }
            }
            ServerMessage::Over { won, secret, millis, place } if self.stage == Stage::Seated => {
                self.on_over(Ending { won, secret, millis, place, record: None });
            }
            ServerMessage::Record { guesses, previous } => {
                if let Some(ending) = self.game.as_mut().and_then(|game| game.ending.as_mut()) {
                    ending.record = Some(previous);
                    self.record = Some(self.record.map_or(guesses, |record| record.min(guesses)));
                }
            }
            ServerMessage::Replaced => self.stage = Stage::Replaced,
            ServerMessage::Unseated => self.stage = Stage::Unseated,
            ServerMessage::Error(refusal) => self.on_refusal(&refusal),
            _ => {}
        }
    }

    fn awaits(&self, token: Token, mode: Mode, board: Board) -> bool {
        let new =
            self.stage != Stage::Seated && (mode, board) == (self.choice.mode, self.choice.board());
        self.bookmark.map_or(new, |mark| mark.token == token)
    }

    fn on_game(&mut self, mut game: Played) {
        let bookmark =
            self.bookmark.unwrap_or(Bookmark { token: game.token, day: game.day, finished: false });
        self.bookmark.insert(bookmark).save(game.mode);
        // The guess arrived, but its feedback did not.
        if self.sent.is_some() && game.rows.len() > self.rows().len() {
            self.next_row();
        }
        if game.board.pegs() != self.board().pegs() {
            (self.draft, self.sent) = (Draft::new(game.board.pegs()), None);
        }
        game.ending = self.ending();
        (self.game, self.stage) = (Some(game), Stage::Seated);
        self.send_guess();
    }

    fn next_row(&mut self) {
        (self.sent, self.hint, self.sound) = (None, Slow::NotAsked, Some(Sound::Feedback));
        self.draft.next_row();
        if matches!(self.next_review, Slow::Failed) {
            self.next_review = Slow::NotAsked;
        }
    }

    fn on_over(&mut self, ending: Ending) {
        let Some((game, bookmark)) = self.game.as_mut().zip(self.bookmark.as_mut()) else { return };
        game.ending = Some(ending);
        if !std::mem::replace(&mut bookmark.finished, true) {
            bookmark.save(game.mode);
            self.statistics = Statistics::count(game);
            self.sound = Some(if ending.won { Sound::Won } else { Sound::Lost });
            self.scores = Slow::NotAsked;
        }
    }

    fn on_refusal(&mut self, refusal: &Refusal) {
        match refusal.code() {
            ErrorCode::UnknownGame => {
                self.open(self.choice, |_| false);
                self.problem =
                    Some("The relay no longer has your last game, so this is a new one.".into());
            }
            _ if self.stage != Stage::Seated => {
                (self.stage, self.problem) = (Stage::Refused, Some(refusal.to_string()))
            }
            _ if self.ending().is_some() => {}
            _ => (self.sent, self.problem) = (None, Some(refusal.to_string())),
        }
    }

    fn ask(&self) {
        self.send(&match self.bookmark {
            Some(mark) => ClientMessage::Resume { token: mark.token.to_string() },
            None => ClientMessage::Start {
                name: Some(self.name.to_string()),
                mode: Some(self.choice.mode),
                board: Some(self.choice.board()),
            },
        });
    }

    fn send_guess(&mut self) {
        if let Some(guess) =
            self.sent.filter(|_| self.stage == Stage::Seated && self.ending().is_none())
        {
            // Any guess may be the one that puts this name on the leaderboard.
            if self.listed_name.replace(self.name.clone()).as_ref() != Some(&self.name) {
                self.send(&ClientMessage::Rename { name: self.name.to_string() });
            }
            self.send(&ClientMessage::Guess {
                pegs: guess.into(),
                row: Some(self.rows().len() as u8),
            });
        }
    }

    fn send(&self, message: &ClientMessage) {
        self.socket.iter().for_each(|socket| socket.send(message));
    }
}
