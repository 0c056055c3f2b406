//! `/ws/mastermind`. A socket keeps no game state: the store has it all.

use std::{sync::Arc, time::Duration};

use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::{
        Board, Feedback, Mode,
        message::{ClientMessage, ServerMessage},
    },
};
use tokio::time::{Instant, sleep_until};

use super::{
    games::{self, NewGame, Stored, unknown_game},
    seats::{Status, Ticket},
    server::Mastermind,
};
use crate::{
    limits::ClientKey,
    network::Client,
    socket::{Socket, player_name, unknown_message},
    store::now,
};

struct Connection<'a> {
    server: &'a Mastermind,
    client: ClientKey,
    socket: Box<Socket>,
    stage: Stage<'a>,
}

enum Stage<'a> {
    /// Without a seat since then. A finished game stays, so that its last guess can be resent.
    Idle(Instant, Option<Token>),
    /// A new game is only stored, and its clock started, once it has a seat.
    Waiting(Ticket<'a>, Option<NewGame>),
    Playing(Ticket<'a>),
}

pub(crate) async fn serve(server: Arc<Mastermind>, client: Client, socket: Box<Socket>) {
    let (stage, idle_limit) = (Stage::Idle(Instant::now(), None), socket.idle_limit());
    let mut connection = Connection { server: &server, client: client.key(), socket, stage };
    loop {
        // The seat comes first, so that a socket that has lost it gets no further guess in.
        let result = tokio::select! {
            biased;
            status = connection.stage.changed(idle_limit) => match status {
                Some(status) => connection.on_status(status).await,
                None => return connection.socket.close_idle(),
            },
            message = connection.socket.recv() => match message {
                Some(message) => connection.on_message(message).await,
                None => return,
            },
        };
        if let Err(refusal) = result {
            connection.socket.refuse(refusal);
        }
    }
}

impl Stage<'_> {
    /// `None` when the socket has been idle for too long.
    async fn changed(&mut self, idle_limit: Duration) -> Option<Status> {
        match self {
            Self::Waiting(ticket, _) | Self::Playing(ticket) => Some(ticket.changed().await),
            Self::Idle(since, _) => {
                sleep_until(*since + idle_limit).await;
                None
            }
        }
    }

    fn token(&self) -> Option<Token> {
        match self {
            Self::Waiting(ticket, _) | Self::Playing(ticket) => Some(ticket.token()),
            Self::Idle(..) => None,
        }
    }

    /// The game that a move is for.
    fn playing(&self) -> Result<Token, Refusal> {
        match self {
            Self::Playing(ticket) => Ok(ticket.token()),
            Self::Idle(_, finished) => finished.ok_or_else(no_game),
            Self::Waiting(..) => {
                Err(Refusal::new(ErrorCode::NoGame, "You are still in line. Wait for a seat."))
            }
        }
    }
}

impl<'a> Connection<'a> {
    async fn on_message(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        match message {
            ClientMessage::Start { name, mode, board } => {
                self.start(Token::random(&mut rand::rng()), name, mode, board)
            }
            ClientMessage::Resume { token } => {
                self.resume(token.parse().map_err(|_| unknown_game())?).await
            }
            ClientMessage::Open { token, name, mode, board, .. } => {
                // Even if it is refused, nothing more is said of the game before.
                self.leave_all_but(token);
                self.socket.send(&ServerMessage::opening(token));
                match self.resume(token).await {
                    Err(refusal) if refusal.code() == ErrorCode::UnknownGame && mode.is_some() => {
                        self.start(token, name, mode, board)
                    }
                    result => result,
                }
            }
            ClientMessage::GiveUp { .. } => {
                let token = self.stage.playing()?;
                let stored =
                    self.server.store.write(move |db| games::give_up(db, token, now())).await??;
                self.show_ending(token, &stored);
                Ok(())
            }
            ClientMessage::Guess { pegs, row } => self.guess(pegs, row).await,
            ClientMessage::Rename { name } => self.rename(player_name(Some(name))?).await,
            _ => Err(unknown_message()),
        }
    }

    fn start(
        &mut self,
        token: Token,
        name: Option<String>,
        mode: Option<Mode>,
        board: Option<Board>,
    ) -> Result<(), Refusal> {
        let (mode, board) = board_for(mode, board)?;
        let game = NewGame { name: player_name(name)?, mode, board };
        self.server.new_games.take(self.client)?;
        self.queue(token, Some(game))
    }

    async fn resume(&mut self, token: Token) -> Result<(), Refusal> {
        let stored = self.load(token).await?;
        if stored.revealed().is_none() {
            return self.queue(token, None);
        }
        self.show(token, &stored);
        Ok(())
    }

    /// Goes through the writer, so that it sees every guess that was sent before it.
    async fn load(&mut self, token: Token) -> Result<Stored, Refusal> {
        self.server.store.write(move |db| games::resume(db, token)).await?
    }

    async fn rename(&mut self, name: Name) -> Result<(), Refusal> {
        if let Stage::Waiting(_, Some(game)) = &mut self.stage {
            game.name = name;
            return Ok(());
        }
        let token = self.stage.token().ok_or_else(no_game)?;
        self.server.store.write(move |db| games::rename(db, token, &name)).await
    }

    fn queue(&mut self, token: Token, game: Option<NewGame>) -> Result<(), Refusal> {
        self.leave_all_but(token);
        self.stage = Stage::Waiting(self.server.seats.claim(token, self.client)?, game);
        Ok(())
    }

    async fn on_status(&mut self, status: Status) -> Result<(), Refusal> {
        match status {
            Status::Waiting(position) => self.socket.send(&ServerMessage::Waiting { position }),
            Status::Seated => return self.sit_down().await,
            Status::Replaced | Status::Unseated => {
                let replaced = status == Status::Replaced;
                self.socket.send(if replaced {
                    &ServerMessage::Replaced
                } else {
                    &ServerMessage::Unseated
                });
                self.stand_up(None);
            }
        }
        Ok(())
    }

    async fn sit_down(&mut self) -> Result<(), Refusal> {
        let Stage::Waiting(ticket, game) = self.take_stage(None) else { return Ok(()) };
        let token = ticket.token();
        self.stage = Stage::Playing(ticket);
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
        if let (Stage::Playing(ticket), false) = (&self.stage, guessed.resent) {
            ticket.touch();
        }
        let Feedback { black, white } = guessed.feedback;
        self.socket.send(&ServerMessage::Feedback { black, white, row: guessed.row });
        if usize::from(guessed.row) + 1 == guessed.stored.game.rows().len() {
            self.show_ending(token, &guessed.stored);
        }
        Ok(())
    }

    fn show(&mut self, token: Token, stored: &Stored) {
        let &Stored { mode, day, record, ref game, .. } = stored;
        self.socket.send(&ServerMessage::Game {
            token,
            mode,
            board: game.board(),
            rows: game.rows().into(),
            record,
            day,
        });
        self.show_ending(token, stored);
    }

    fn show_ending(&mut self, token: Token, stored: &Stored) {
        let Some(secret) = stored.revealed() else { return };
        let (won, guesses) = (stored.game.is_won(), stored.game.rows().len() as u8);
        let place = stored.standing.map(|standing| standing.place);
        self.socket.send(&ServerMessage::Over { won, secret, millis: stored.millis, place });
        if let Some(standing) =
            stored.standing.filter(|s| s.previous.is_none_or(|record| guesses < record))
        {
            self.socket.send(&ServerMessage::Record { guesses, previous: standing.previous });
        }
        self.stand_up(Some(token));
    }

    /// Claiming its own token again keeps the socket's seat.
    fn leave_all_but(&mut self, token: Token) {
        if self.stage.token() != Some(token) {
            self.stand_up(None);
        }
    }

    fn stand_up(&mut self, finished: Option<Token>) {
        if let Stage::Waiting(ticket, _) | Stage::Playing(ticket) = self.take_stage(finished) {
            ticket.release();
        }
    }

    fn take_stage(&mut self, finished: Option<Token>) -> Stage<'a> {
        std::mem::replace(&mut self.stage, Stage::Idle(Instant::now(), finished))
    }
}

fn no_game() -> Refusal {
    Refusal::new(ErrorCode::NoGame, "Start or resume a game first.")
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
