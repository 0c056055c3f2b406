//! One client of the Mastermind server, on whichever kind of socket: messages in, and replies out.
//! It keeps no game state, since the store has it all.

use std::time::Duration;

use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::{
        Board, Feedback, Mode,
        message::{ClientMessage, Day, ServerMessage},
    },
};
use tokio::time::{Instant, sleep_until};

use super::{
    games::{self, NewGame, StoredGame, unknown_game},
    seats::{ClaimId, QueuePlace, Status, line_is_full},
    server::Mastermind,
};
use crate::{
    limits::ClientKey,
    socket::player_name,
    store::{now, today},
};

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
    /// A new game is only stored, and its clock started, once it has a seat.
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
                self.start(Token::random(&mut rand::rng()), new_game(name, mode, board, None)?)
            }
            ClientMessage::Resume { token } => {
                self.resume(token.parse().map_err(|_| unknown_game())?).await
            }
            ClientMessage::Open { token, name, mode, board, day, player } => {
                // Even if it is refused, nothing more is said of the game before.
                self.take_stage(None);
                self.replies.push(ServerMessage::Opening { token });
                if let Some(player) = player.filter(|_| mode.is_none()) {
                    self.server.store.write(move |db| games::adopt(db, token, player)).await?;
                }
                match self.resume(token).await {
                    Err(refusal) if refusal.code() == ErrorCode::UnknownGame && mode.is_some() => {
                        self.start(token, NewGame { player, ..new_game(name, mode, board, day)? })
                    }
                    result => result,
                }
            }
            ClientMessage::GiveUp => {
                let token = self.stage.playing()?;
                let stored =
                    self.server.store.write(move |db| games::give_up(db, token, now())).await??;
                // This is how "Start over" begins, so the seat is kept for the next game.
                self.take_stage(None);
                self.show_ending(token, &stored);
                Ok(())
            }
            ClientMessage::Guess { pegs, row } => self.guess(pegs, row).await,
            ClientMessage::Rename { name } => self.rename(player_name(Some(name))?).await,
            ClientMessage::Sign { player, win, name } => {
                let name = player_name(Some(name))?;
                self.server.store.write(move |db| games::sign(db, player, win, &name)).await??;
                self.replies.push(ServerMessage::Signed);
                Ok(())
            }
        }
    }

    fn start(&mut self, token: Token, game: NewGame) -> Result<(), Refusal> {
        self.server.new_games.take(self.client)?;
        self.queue(token, Some(game))
    }

    async fn resume(&mut self, token: Token) -> Result<(), Refusal> {
        let stored = self.load(token).await?;
        if stored.revealed().is_none() {
            return self.queue(token, None);
        }
        // Only a look, which costs no seat.
        self.take_stage(None);
        self.show(token, &stored);
        Ok(())
    }

    /// Goes through the writer, so that it sees every guess that was sent before it.
    async fn load(&mut self, token: Token) -> Result<StoredGame, Refusal> {
        self.server.store.write(move |db| games::resume(db, token)).await?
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
        let stored = match game {
            Some(game) => self
                .server
                .store
                .write(move |db| games::start(db, token, &game, now()))
                .await
                .flatten(),
            // Again, since another socket may have guessed during the wait.
            None => self.load(token).await,
        };
        let stored = stored.inspect_err(|_| self.stand_up(None))?;
        self.show(token, &stored);
        Ok(())
    }

    async fn guess(&mut self, pegs: Vec<u8>, row: Option<u8>) -> Result<(), Refusal> {
        let token = self.stage.playing()?;
        let guessed =
            self.server.store.write(move |db| games::guess(db, token, &pegs, row, now())).await??;
        if let (Stage::Playing(place), false) = (&self.stage, guessed.resent) {
            place.touch();
        }
        let Feedback { black, white } = guessed.feedback;
        self.replies.push(ServerMessage::Feedback { black, white, row: guessed.row });
        if usize::from(guessed.row) + 1 == guessed.stored.game.rows().len() {
            self.show_ending(token, &guessed.stored);
        }
        Ok(())
    }

    fn show(&mut self, token: Token, stored: &StoredGame) {
        let &StoredGame { mode, day, record, ref game, .. } = stored;
        self.replies.push(ServerMessage::Game {
            token,
            mode,
            board: game.board(),
            rows: game.rows().into(),
            record,
            day,
        });
        self.show_ending(token, stored);
    }

    fn show_ending(&mut self, token: Token, stored: &StoredGame) {
        let Some(secret) = stored.revealed() else { return };
        let (won, guesses) = (stored.game.is_won(), stored.game.rows().len() as u8);
        let place = stored.standing.map(|standing| standing.place);
        self.replies.push(ServerMessage::Over { won, secret, millis: stored.millis, place });
        if let Some(standing) =
            stored.standing.filter(|s| s.previous.is_none_or(|record| guesses < record))
        {
            self.replies.push(ServerMessage::Record { guesses, previous: standing.previous });
        }
        self.stand_up(Some(token));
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

fn new_game(
    name: Option<String>,
    mode: Option<Mode>,
    board: Option<Board>,
    day: Option<Day>,
) -> Result<NewGame, Refusal> {
    let (mode, board) = board_for(mode, board)?;
    let day = day.filter(|_| mode == Mode::Archive);
    if mode == Mode::Archive && day.is_none_or(|day| day >= today()) {
        let message = "The archive has the puzzles of the days before today. Choose one of those.";
        return Err(Refusal::new(ErrorCode::BadBoard, message));
    }
    Ok(NewGame { name: player_name(name)?, mode, board, day, player: None })
}

fn board_for(mode: Option<Mode>, board: Option<Board>) -> Result<(Mode, Board), Refusal> {
    let mode = mode.unwrap_or(if board.is_some() { Mode::Custom } else { Mode::Classic });
    match (mode.board(), board) {
        (Some(fixed), Some(board)) if board != fixed => {
            let message = format!(
                "A {} game has its own board. Leave it out, or use mode \"custom\".",
                mode.id()
            );
            Err(Refusal::new(ErrorCode::BadBoard, message))
        }
        (fixed, board) => Ok((mode, fixed.or(board).unwrap_or(Board::CLASSIC))),
    }
}
