//! The game on the board, and what the player and the relay say about it.

use shared::{
    ErrorCode, Name, Refusal,
    mastermind::{
        Code, Feedback, Row,
        message::{ClientMessage, Place, ServerMessage},
    },
};

use super::{
    coach::Coach,
    connection::{Connection, Heard},
    draft::{Draft, Edit},
    game::{Ending, Game, Phase},
    shelf::{self, Shelf},
};
use crate::{
    storage::Storage,
    world::{Sound, World},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Asking,
    Waiting(u32),
    /// The relay has sent the game, which may be over.
    Seated,
    /// The relay cannot be reached, and the page keeps trying.
    Offline,
    Replaced,
    Unseated,
    Refused,
}

impl Stage {
    /// Nothing goes on until the player says so.
    pub fn is_paused(self) -> bool {
        matches!(self, Self::Replaced | Self::Unseated | Self::Refused)
    }
}

pub struct Play {
    pub game: Game,
    pub stage: Stage,
    pub coach: Coach,
    /// The player is being asked whether to give up.
    pub is_confirming: bool,
    /// The game ended before the player's eyes.
    pub just_ended: bool,
    /// Only of a game that has just ended, since a place does not last.
    pub place: Option<Place>,
    pub(super) problem: Option<String>,
    pub(super) record: Option<u8>,
    /// The game set a record, and this was the one before it.
    pub(super) record_beaten: Option<Option<u8>>,
    /// The relay does not have the game.
    pub(super) is_gone: bool,
    /// The game as it was last read or written.
    stored: Game,
    /// How many rows were known when the game was last asked for.
    rows_when_asked: usize,
    /// The guess that this tab sent last, which another tab may have changed in storage.
    guessed: Option<Code>,
    has_moved: bool,
    /// What the relay lists the game under, as far as this tab knows.
    listed_name: Option<Name>,
}

impl Play {
    pub(super) fn new(game: Game) -> Self {
        Self {
            stored: game.clone(),
            game,
            stage: Stage::Asking,
            coach: Coach::default(),
            is_confirming: false,
            just_ended: false,
            place: None,
            problem: None,
            record: None,
            record_beaten: None,
            is_gone: false,
            rows_when_asked: 0,
            guessed: None,
            has_moved: false,
            listed_name: None,
        }
    }

    /// Another tab may have moved the game on.
    pub(super) fn reread(&mut self, storage: &dyn Storage) {
        if let Some(game) = Game::load(storage, self.game.id) {
            (self.stored, self.game) = (game.clone(), game);
        }
    }

    pub(super) fn save(&mut self, storage: &mut dyn Storage) {
        if self.game != self.stored {
            self.game.save(storage);
            self.stored = self.game.clone();
        }
    }

    pub(super) fn ask(&mut self, connection: &mut Connection, world: &mut World) {
        let Game { id, mode, board, phase, day, .. } = self.game;
        let new = (phase == Phase::New).then_some((mode, board));
        let (mode, board) = new.unzip();
        let player = Some(shelf::own_browser(world));
        connection
            .open(&ClientMessage::Open { token: id, name: None, mode, board, day, player }, world);
        self.problem.take_if(|_| self.stage == Stage::Refused);
        self.stage = if connection.is_down() { Stage::Offline } else { Stage::Asking };
        (self.rows_when_asked, self.guessed, self.listed_name) = (self.game.rows.len(), None, None);
    }

    pub(super) fn edit(&mut self, edit: Edit, world: &mut World) {
        // In line, a guess has not left yet, and a change takes it back.
        self.game.sent &= !matches!(self.stage, Stage::Waiting(_));
        if self.is_editable() {
            self.is_confirming = false;
            self.problem = self.game.draft.play(edit, self.game.board, world);
        }
    }

    pub(super) fn guess(&mut self, connection: &mut Connection, world: &mut World) {
        if self.is_editable() {
            self.problem = self.game.draft.code(self.game.board).err();
            (self.game.sent, self.is_confirming) = (self.problem.is_none(), false);
            if self.game.sent {
                self.go_on(connection, world);
            }
        }
    }

    /// The player's answer to whether to give up.
    pub(super) fn confirm(&mut self, yes: bool, connection: &mut Connection, world: &mut World) {
        if std::mem::take(&mut self.is_confirming) && yes && !self.game.is_over() {
            self.game.phase = Phase::GivingUp;
            self.go_on(connection, world);
        }
    }

    pub(super) fn hear(&mut self, heard: Heard, connection: &mut Connection, world: &mut World) {
        match heard {
            Heard::Connected => self.ask(connection, world),
            // The relay closes a socket that has no game in play.
            Heard::Lost if self.is_settled() || self.stage.is_paused() => connection.close(world),
            Heard::Lost => self.stage = Stage::Offline,
            Heard::Message(message) => self.on_message(message, connection, world),
        }
    }

    /// The row stays as it is while its guess is on the way, or while another tab has the game.
    fn is_editable(&self) -> bool {
        !self.game.sent
            && self.game.phase < Phase::GivingUp
            && !matches!(self.stage, Stage::Replaced | Stage::Refused)
    }

    /// The relay has no more to say.
    fn is_settled(&self) -> bool {
        self.stage == Stage::Seated && self.game.ending.is_some()
    }

    fn go_on(&mut self, connection: &mut Connection, world: &mut World) {
        match self.stage {
            Stage::Seated => self.send_moves(connection, world),
            stage if stage.is_paused() => self.ask(connection, world),
            _ => {}
        }
    }

    /// Sending any of these twice does no harm.
    fn send_moves(&mut self, connection: &Connection, world: &mut World) {
        let game = &mut self.game;
        let guess = game.draft.code(game.board).ok().filter(|_| game.sent);
        if game.is_over() || (guess.is_none() && game.phase != Phase::GivingUp) {
            game.sent = false;
            return;
        }
        self.has_moved = true;
        game.serial.get_or_insert_with(|| Shelf::read(world.storage).next_serial(game.mode, world));
        if let Some(guess) = guess {
            // Any guess may be the one that puts this name on the leaderboard.
            if self.listed_name.replace(world.name.clone()).as_ref() != Some(&world.name) {
                connection.send(&ClientMessage::Rename { name: world.name.to_string() }, world);
            }
            let row = Some(game.rows.len() as u8);
            connection.send(&ClientMessage::Guess { pegs: guess.into(), row }, world);
            self.guessed = Some(guess);
        }
        if game.phase == Phase::GivingUp {
            connection.send(&ClientMessage::GiveUp, world);
        }
    }

    fn on_message(&mut self, message: ServerMessage, to: &mut Connection, world: &mut World) {
        match message {
            ServerMessage::Waiting { position } => self.stage = Stage::Waiting(position),
            ServerMessage::Game { token, mode, board, rows, record, day }
                if token == self.game.id =>
            {
                (self.stage, self.record) = (Stage::Seated, record);
                let game = &mut self.game;
                if board != game.board {
                    (game.draft, game.sent) = (Draft::new(board), false);
                }
                (game.mode, game.board, game.day) = (mode, board, day);
                game.phase = game.phase.max(Phase::Playing);
                self.on_rows(rows, world);
                self.send_moves(to, world);
            }
            ServerMessage::Feedback { black, white, row } => {
                if usize::from(row) == self.game.rows.len()
                    && let Some(guess) = self.guessed.take()
                {
                    let row = Row::new(guess, Feedback { black, white });
                    self.on_rows([&self.game.rows[..], &[row]].concat(), world);
                }
            }
            ServerMessage::Over { secret, millis, place, .. } if self.game.ending.is_none() => {
                self.place = place.filter(|_| self.has_moved);
                self.on_ending(Ending { secret, millis }, world);
            }
            ServerMessage::Record { guesses, previous } => {
                self.record_beaten = Some(previous);
                self.record = Some(self.record.map_or(guesses, |record| record.min(guesses)));
            }
            ServerMessage::Replaced | ServerMessage::Unseated => {
                let replaced = message == ServerMessage::Replaced;
                self.stage = if replaced { Stage::Replaced } else { Stage::Unseated };
                to.close(world);
            }
            ServerMessage::Error(refusal) => self.on_refusal(&refusal, to, world),
            _ => {}
        }
    }

    fn on_rows(&mut self, rows: Vec<Row>, world: &mut World) {
        let game = &mut self.game;
        // Another tab has got further since these were sent. Fewer still mean a restored backup.
        let is_late = (self.rows_when_asked..game.rows.len()).contains(&rows.len());
        if is_late || game.ending.is_some() {
            return;
        }
        if rows.len() != game.rows.len() {
            let guess = game.draft.code(game.board).ok().filter(|_| game.sent);
            // Otherwise the rows were played elsewhere, and the draft stays for the player to judge.
            if rows.iter().skip(game.rows.len()).any(|row| Some(row.guess()) == guess) {
                game.draft.next_row();
                game.touched = game.touched.max(world.now);
                world.play(Sound::Feedback);
            }
            game.sent = false;
        }
        game.rows = rows;
        if game.rows.is_empty() && !game.sent {
            // Format 1 did not say whether a game had a guess.
            game.serial = None;
        }
    }

    fn on_ending(&mut self, ending: Ending, world: &mut World) {
        let game = &mut self.game;
        if game.serial.is_some() {
            game.touched = Shelf::read(world.storage).next_time(world.now);
        }
        (game.ending, game.phase) = (Some(ending), Phase::Over);
        (game.draft, game.sent) = (Draft::new(game.board), false);
        (self.just_ended, self.is_confirming) = (self.has_moved, false);
        if self.just_ended {
            world.play(if game.is_won() { Sound::Won } else { Sound::Lost });
        }
        self.save(world.storage);
        Shelf::tidy(world.storage, self.game.mode);
    }

    fn on_refusal(&mut self, refusal: &Refusal, to: &mut Connection, world: &mut World) {
        match refusal.code() {
            // The browser has all that there is to show.
            _ if self.game.ending.is_some() => self.stage = Stage::Seated,
            ErrorCode::UnknownGame => self.is_gone = true,
            // The game was played on elsewhere.
            ErrorCode::WrongRow | ErrorCode::GameOver => self.ask(to, world),
            _ => (self.stage, self.problem) = (Stage::Refused, Some(refusal.to_string())),
        }
    }
}
