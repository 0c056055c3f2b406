//! One client of the Mastermind server, on whichever kind of socket: messages in, and replies out.
//! It keeps no game state, since the store has it all.

use std::time::Duration;

use rusqlite::Connection;
use shared::{
    ErrorCode, KeyHash, Name, Refusal, Token,
    mastermind::{
        Feedback, SoloRules,
        message::{ClientMessage, ServerMessage},
    },
};
use tokio::time::{Instant, sleep_until};

use super::{
    games::{self, NewGame, StoredGame, unknown_game},
    seats::{ClaimId, QueuePlace, Status, line_is_full},
    server::Mastermind,
};
use crate::{history::identity::player_of, limits::ClientKey, socket::player_name, store::now};

pub(super) struct Session<'a> {
    server: &'a Mastermind,
    client: ClientKey,
    idle_limit: Duration,
    stage: Stage<'a>,
    /// While its seat or place is kept, the next game takes it over.
    last_claim: Option<ClaimId>,
    replies: Vec<ServerMessage>,
}

enum Stage<'a> {
    /// Without a seat since then. A finished game stays, so that its last guess can be resent.
    Idle(Instant, Option<Token>),
    /// A new game is only stored once it has a seat.
    Waiting(QueuePlace<'a>, Option<NewGame>),
    Playing(QueuePlace<'a>),
}

impl Stage<'_> {
    /// The game that a move is for.
    fn playing(&self) -> Result<Token, Refusal> {
        match self {
            Self::Playing(place) => Ok(place.claim.token),
            Self::Idle(_, finished) => finished.ok_or_else(no_game),
            Self::Waiting(..) => {
                Err(Refusal::new(ErrorCode::NoGame, "You are still in line. Wait for a seat."))
            }
        }
    }
}

impl<'a> Session<'a> {
    pub(super) fn new(server: &'a Mastermind, client: ClientKey, idle_limit: Duration) -> Self {
        let stage = Stage::Idle(Instant::now(), None);
        Self { server, client, idle_limit, stage, last_claim: None, replies: Vec::new() }
    }

    /// What to pass to [`on_status`](Self::on_status), or `None` when the session has been idle for
    /// too long. It can be dropped at any time.
    pub(super) async fn changed(&mut self) -> Option<Status> {
        match &mut self.stage {
            Stage::Waiting(place, _) | Stage::Playing(place) => Some(place.changed().await),
            Stage::Idle(since, _) => {
                sleep_until(*since + self.idle_limit).await;
                None
            }
        }
    }

    pub(super) async fn on_message(&mut self, message: ClientMessage) -> Vec<ServerMessage> {
        let result = self.obey(message).await;
        self.replies(result)
    }

    pub(super) async fn on_status(&mut self, status: Status) -> Vec<ServerMessage> {
        let reply = match status {
            Status::Seated => {
                let result = self.sit_down().await;
                return self.replies(result);
            }
            Status::Waiting(position) => {
                self.server.note_line(true).await;
                return vec![ServerMessage::Waiting { position }];
            }
            Status::Replaced => ServerMessage::Replaced,
            Status::Unseated => ServerMessage::Unseated,
            Status::TurnedAway => ServerMessage::Error(line_is_full()),
        };
        self.take_stage(None);
        vec![reply]
    }

    /// Frees the seat or the place at once.
    pub(super) fn leave(&mut self) {
        self.stand_up(None);
    }

    fn replies(&mut self, result: Result<(), Refusal>) -> Vec<ServerMessage> {
        self.replies.extend(result.err().map(ServerMessage::Error));
        std::mem::take(&mut self.replies)
    }

    async fn obey(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::Start { name, mode, board } => {
                let rules = SoloRules { mode, board, ..SoloRules::default() };
                self.start(
                    Token::random(&mut rand::rng()),
                    NewGame::new(rules, player_name(name)?)?,
                )
            }
            ClientMessage::Resume { token } => {
                self.resume(token.parse().map_err(|_| unknown_game())?, None).await
            }
            ClientMessage::Open { token, name, mode, board, day, player } => {
                // Even if it is refused, nothing more is said of the game before.
                self.take_stage(None);
                self.replies.push(ServerMessage::Opening { token });
                let key = player.map(KeyHash::from);
                match self.resume(token, key).await {
                    Err(refusal) if refusal.code() == ErrorCode::UnknownGame && mode.is_some() => {
                        let game = NewGame::new(
                            SoloRules { hard: false, mode, board, day, secret: None },
                            player_name(name)?,
                        )?;
                        self.start(token, NewGame { key, ..game })
                    }
                    result => result,
                }
            }
            ClientMessage::GiveUp => {
                let token = self.stage.playing()?;
                let stored = self.server.store.write(move |db| give_up(db, token)).await??;
                self.server.tell_of(&stored, None);
                // This is how "Start over" begins, so the seat is kept for the next game.
                self.take_stage(None);
                self.show_ending(&stored);
                Ok(())
            }
            ClientMessage::Guess { pegs, row } => self.guess(pegs, row).await,
            ClientMessage::Rename { name } => self.rename(player_name(Some(name))?).await,
            ClientMessage::Sign { player, win, name } => {
                let name = player_name(Some(name))?;
                self.server
                    .store
                    .write(move |db| games::sign(db, player.into(), win, &name))
                    .await??;
                self.replies.push(ServerMessage::Signed);
                Ok(())
            }
        }
    }

    fn start(&mut self, token: Token, game: NewGame) -> Result<(), Refusal> {
        self.server.new_games.take(self.client)?;
        self.queue(token, Some(game))
    }

    async fn resume(&mut self, token: Token, key: Option<KeyHash>) -> Result<(), Refusal> {
        // Through the writer, so that it sees every guess that was sent before it.
        let load = move |db: &Connection| {
            let player = key.map(|key| player_of(db, key)).transpose()?;
            Ok((with_record(db, games::load(db, token)?)?, player))
        };
        let (found, player) = self.server.store.write(load).await?;
        let (stored, record) = found?;
        if stored.needs_key && stored.player != player {
            let message = "That token is the address of a person's game. Open it with their key as \"player\".";
            return Err(Refusal::new(ErrorCode::Forbidden, message));
        }
        if !stored.solo.is_over() {
            return self.queue(token, None);
        }
        // Only a look, which costs no seat.
        self.take_stage(None);
        self.show(&stored, record);
        Ok(())
    }

    async fn rename(&mut self, name: Name) -> Result<(), Refusal> {
        let token = match &mut self.stage {
            Stage::Waiting(_, Some(game)) => {
                game.name = name;
                return Ok(());
            }
            Stage::Waiting(place, None) => place.claim.token,
            stage => stage.playing()?,
        };
        self.server.store.write(move |db| games::rename(db, token, &name)).await
    }

    fn queue(&mut self, token: Token, game: Option<NewGame>) -> Result<(), Refusal> {
        self.take_stage(None);
        let place = self.server.seats.claim(token, self.last_claim, self.client)?;
        self.last_claim = Some(place.claim);
        self.stage = Stage::Waiting(place, game);
        Ok(())
    }

    async fn sit_down(&mut self) -> Result<(), Refusal> {
        let Stage::Waiting(place, game) = self.take_stage(None) else { return Ok(()) };
        let token = place.claim.token;
        self.stage = Stage::Playing(place);
        let load = move |db: &Connection| match game {
            Some(game) => with_record(db, games::start(db, token, &game, now())?),
            // Again, since another socket may have guessed during the wait.
            None => with_record(db, games::load(db, token)?),
        };
        let (stored, record) =
            self.server.store.write(load).await.flatten().inspect_err(|_| self.stand_up(None))?;
        self.show(&stored, record);
        Ok(())
    }

    async fn guess(&mut self, pegs: Vec<u8>, row: Option<u8>) -> Result<(), Refusal> {
        let token = self.stage.playing()?;
        let (stored, is_new) =
            self.server.store.write(move |db| guess(db, token, &pegs, row)).await??;
        if is_new {
            self.server.tell_of(&stored, None);
            if let Stage::Playing(place) = &self.stage {
                place.touch();
            }
        }
        let rows = stored.solo.rows();
        let last = (rows.len() as u8).saturating_sub(1);
        let row = row.unwrap_or(last);
        if let Some(Feedback { black, white }) =
            rows.get(usize::from(row)).map(|row| row.feedback())
        {
            self.replies.push(ServerMessage::Feedback { black, white, row });
        }
        if row == last {
            self.show_ending(&stored);
        }
        Ok(())
    }

    fn show(&mut self, stored: &StoredGame, record: Option<u8>) {
        let StoredGame { token, ref solo, .. } = *stored;
        self.replies.push(ServerMessage::Game {
            token,
            mode: solo.mode,
            board: solo.board(),
            rows: solo.rows().into(),
            record,
            day: solo.day,
        });
        self.show_ending(stored);
    }

    fn show_ending(&mut self, stored: &StoredGame) {
        let Some(secret) = stored.solo.revealed() else { return };
        let (won_in, millis) = (stored.solo.won_in(), stored.solo.millis());
        let place = stored.standing.map(|standing| standing.place);
        self.replies.push(ServerMessage::Over { won: won_in.is_some(), secret, millis, place });
        if let Some((guesses, record)) = won_in.zip(stored.new_record()) {
            self.replies.push(ServerMessage::Record { guesses, previous: record.previous });
        }
        self.stand_up(Some(stored.token));
    }

    fn stand_up(&mut self, finished: Option<Token>) {
        if let Stage::Waiting(place, _) | Stage::Playing(place) = self.take_stage(finished) {
            place.release();
        }
    }

    /// A place that is dropped keeps its seat or place for a while.
    fn take_stage(&mut self, finished: Option<Token>) -> Stage<'a> {
        std::mem::replace(&mut self.stage, Stage::Idle(Instant::now(), finished))
    }
}

fn no_game() -> Refusal {
    Refusal::new(ErrorCode::NoGame, "Start or resume a game first.")
}

/// The outer error is the database's, and the inner one refuses the player.
type Verdict<T> = rusqlite::Result<Result<T, Refusal>>;

fn with_record(db: &Connection, game: Option<StoredGame>) -> Verdict<(StoredGame, Option<u8>)> {
    let Some(stored) = game else { return Ok(Err(unknown_game())) };
    let record = stored.record(db)?;
    Ok(Ok((stored, record)))
}

/// Gives the game, and whether the guess was a new one.
fn guess(
    db: &Connection,
    token: Token,
    pegs: &[u8],
    row: Option<u8>,
) -> Verdict<(StoredGame, bool)> {
    let Some(mut stored) = games::load(db, token)? else { return Ok(Err(unknown_game())) };
    let (rows, now) = (stored.solo.rows(), now());
    if let Some(row) = row.map(usize::from).filter(|&row| row != rows.len()) {
        if rows.get(row).is_some_and(|earlier| earlier.guess().pegs() == pegs) {
            return Ok(Ok((stored, false)));
        }
        let message = format!(
            "The next row is {}, counting from 0. Resume the game to see its rows.",
            rows.len()
        );
        return Ok(Err(Refusal::new(ErrorCode::WrongRow, message)));
    }
    if let Err(refusal) = stored.solo.play(Some(pegs), now) {
        return Ok(Err(refusal));
    }
    games::store_move(db, &mut stored, now).map(|()| Ok((stored, true)))
}

/// A game that is already over stays as it ended.
fn give_up(db: &Connection, token: Token) -> Verdict<StoredGame> {
    let Some(mut stored) = games::load(db, token)? else { return Ok(Err(unknown_game())) };
    let now = now();
    if stored.solo.play(None, now).is_ok() {
        games::store_move(db, &mut stored, now)?;
    }
    Ok(Ok(stored))
}
