//! A solo game on `/ws/room`. Its id is only its address: it takes its player's key to play it.

use std::{future::pending, sync::Arc};

use rusqlite::Connection;
use shared::{
    ErrorCode, KeyHash, Name, Reason, Refusal, Token,
    mastermind::{SoloRules, race::Phase},
    room::{
        Action, GameKind, GameView, RoomRef, View, is_new_action,
        message::{ClientMessage, ServerMessage},
    },
};

use super::{
    games::{self, NewGame, StoredGame},
    seats::{QueuePlace, Status, line_is_full, seat_token},
    server::Mastermind,
};
use crate::{
    history::{Listener, Topic, identity, lines::is_taken},
    network::Client,
    socket::{Next, Socket, given_name, id_in_use, not_a_player, one_room},
    store::{now, today},
};

pub(crate) struct SoloVisit<'a> {
    server: &'a Mastermind,
    client: &'a Client,
    seen: Seen,
    listener: Listener,
    /// A player has one seat for all their tabs. A socket that has lost it asks again at its next move.
    seat: Option<QueuePlace<'a>>,
    position: Option<u32>,
}

/// A game as one viewer last had it from the database.
struct Seen {
    stored: StoredGame,
    key: Option<KeyHash>,
    is_player: bool,
    record: Option<u8>,
}

/// A spectator's view, for whoever has no socket.
pub(crate) async fn look(
    server: &Arc<Mastermind>,
    room: &str,
    client: &Client,
) -> Result<View, Refusal> {
    let token = id_in(room)?;
    let seen = server.store.read(move |db| Seen::load(db, token, None)).await??;
    Ok(seen.view(server.site.link(token, &client.origin), None))
}

impl<'a> SoloVisit<'a> {
    pub(crate) async fn begin(
        server: &'a Mastermind,
        client: &'a Client,
        message: ClientMessage,
    ) -> Result<Self, Refusal> {
        let (listener, seen) = match message {
            ClientMessage::Create { key, name, game: GameKind::Mastermind(rules), room } => {
                server.new_games.take(client.key())?;
                let (key, name) = (key.into(), given_name(name)?);
                let changes = server.changes.clone();
                // In one job, so that no change comes between the game and listening for the next.
                let open = move |db: &Connection| {
                    let stored = match create(db, room, rules, key, name)? {
                        Ok(stored) => stored,
                        Err(refusal) => return Ok(Err(refusal)),
                    };
                    let listener = changes.listen(vec![Topic::SoloGame(stored.token)]);
                    Ok(Ok((
                        listener,
                        Seen {
                            record: stored.record(db)?,
                            stored,
                            key: Some(key),
                            is_player: true,
                        },
                    )))
                };
                server.store.write(open).await??
            }
            ClientMessage::Join { room, key, .. } => {
                follow(server, id_in(&room)?, Some(key.into())).await?
            }
            ClientMessage::Watch { room, key, .. } => {
                follow(server, id_in(&room)?, key.map(KeyHash::from)).await?
            }
            ClientMessage::Create { .. }
            | ClientMessage::Seek { .. }
            | ClientMessage::Act { .. } => return Err(not_a_player()),
        };
        let mut visit = Self { server, client, seen, listener, seat: None, position: None };
        if visit.seen.is_player && !visit.seen.stored.solo.is_over() {
            visit.ask_for_seat().await?;
        }
        Ok(visit)
    }

    pub(crate) async fn serve(mut self, mut socket: Box<Socket>) {
        let mut outcome = Ok(());
        loop {
            match outcome {
                Ok(()) => socket.send(&self.view()),
                Err(refusal) => socket.refuse(refusal),
            }
            let (seat, listener, mut status) = (&mut self.seat, &self.listener, None);
            let event = async {
                tokio::select! {
                    new = async { match seat { Some(seat) => seat.changed().await, None => pending().await } } => status = Some(new),
                    () = listener.ring() => {}
                }
            };
            // Boxed, so that a socket that only waits does not hold the space for a change.
            outcome = match (socket.recv_or(event).await, status) {
                (Next::Gone, _) => return,
                (Next::Message(message), _) => {
                    Box::pin(self.on_message(message, &mut socket)).await
                }
                (Next::Event, Some(status)) => Box::pin(self.on_status(status)).await,
                (Next::Event, None) => match Box::pin(self.reload()).await {
                    Ok(()) => Ok(()),
                    Err(_) => return socket.close(),
                },
            };
        }
    }

    fn view(&self) -> ServerMessage {
        let link = self.server.site.link(self.seen.stored.token, &self.client.origin);
        ServerMessage::View(Box::new(self.seen.view(link, self.position)))
    }

    async fn on_message(
        &mut self,
        message: ClientMessage,
        socket: &mut Socket,
    ) -> Result<(), Refusal> {
        match &message {
            ClientMessage::Act { n, action } => return self.act(*n, action.clone(), socket).await,
            ClientMessage::Create { game: GameKind::Mastermind(_), .. }
                if self.seen.stored.solo.is_over() => {}
            ClientMessage::Join { room, .. } | ClientMessage::Watch { room, .. }
                if id_in(room) == Ok(self.seen.stored.token) => {}
            _ => return Err(one_room()),
        }
        *self = Self::begin(self.server, self.client, message).await?;
        Ok(())
    }

    async fn act(&mut self, n: u32, action: Action, socket: &mut Socket) -> Result<(), Refusal> {
        let Seen { stored, is_player: true, .. } = &self.seen else { return Err(not_a_player()) };
        let (token, needs_seat) =
            (stored.token, action != Action::Resign && !stored.solo.is_over());
        if needs_seat && self.seat.is_none() {
            self.ask_for_seat().await?;
            if self.position.is_some() {
                socket.send(&self.view());
            }
        }
        if needs_seat && self.position.is_some() {
            let message = "You are still in line. Wait for a seat.";
            return Err(Refusal::new(ErrorCode::Limit, message).because(Reason::InLine));
        }
        let (stored, is_new) =
            self.server.store.write(move |db| act(db, token, n, &action)).await??;
        if is_new {
            self.server.tell_of(&stored, Some(&self.listener));
            if let Some(seat) = &self.seat {
                seat.touch();
            }
        }
        self.seen.stored = stored;
        self.stand_up_if_over();
        Ok(())
    }

    async fn reload(&mut self) -> Result<(), Refusal> {
        self.listener.take();
        let (token, key) = (self.seen.stored.token, self.seen.key);
        self.seen = self.server.store.read(move |db| Seen::load(db, token, key)).await??;
        self.stand_up_if_over();
        Ok(())
    }

    async fn ask_for_seat(&mut self) -> Result<(), Refusal> {
        let token = self.seen.stored.player.map_or(self.seen.stored.token, seat_token);
        let status = self
            .seat
            .insert(self.server.seats.claim(token, None, self.client.key())?)
            .changed()
            .await;
        self.on_status(status).await
    }

    async fn on_status(&mut self, status: Status) -> Result<(), Refusal> {
        self.position = None;
        match status {
            Status::Seated => {}
            Status::Waiting(position) => {
                self.position = Some(position);
                self.server.note_line(true).await;
            }
            Status::Replaced | Status::Unseated => self.seat = None,
            Status::TurnedAway => {
                self.seat = None;
                return Err(line_is_full());
            }
        }
        Ok(())
    }

    fn stand_up_if_over(&mut self) {
        let game = self.seen.stored.solo.view(true, today());
        // Giving up is how "Start over" begins, so then the seat is only dropped, which keeps it a while.
        if let Some(seat) = self.seat.take_if(|_| game.is_over()).filter(|_| !game.was_given_up()) {
            seat.release();
        }
        self.position.take_if(|_| game.is_over());
    }
}

impl Seen {
    fn load(
        db: &Connection,
        token: Token,
        key: Option<KeyHash>,
    ) -> rusqlite::Result<Result<Self, Refusal>> {
        let Some(stored) = games::load(db, token)? else { return Ok(Err(RoomRef::unknown())) };
        let viewer = key.map(|key| identity::player_of(db, key)).transpose()?;
        let is_player = viewer.is_some() && viewer == stored.player;
        Ok(Ok(Self { record: stored.record(db)?, stored, key, is_player }))
    }

    fn view(&self, link: String, position: Option<u32>) -> View {
        let StoredGame { token, name, solo, standing, .. } = &self.stored;
        let mut view =
            View { link, ..View::of_solo(*token, solo, name.clone(), self.is_player, today()) };
        if let GameView::Mastermind(game) = &mut view.game {
            let own_record = self.stored.new_record().and(solo.won_in());
            game.record = self.record.into_iter().chain(own_record).min();
            game.new_record = self.stored.new_record();
            game.place = standing.map(|standing| standing.place);
            game.position = position;
            if position.is_some() {
                game.phase = Phase::Lobby;
            }
        }
        view
    }
}

async fn follow(
    server: &Mastermind,
    token: Token,
    key: Option<KeyHash>,
) -> Result<(Listener, Seen), Refusal> {
    // Before the game is read, so that no change is missed.
    let listener = server.changes.listen(vec![Topic::SoloGame(token)]);
    Ok((listener, server.store.read(move |db| Seen::load(db, token, key)).await??))
}

/// For a day that the player has opened before, it gives that game.
fn create(
    db: &Connection,
    id: Option<Token>,
    rules: SoloRules,
    key: KeyHash,
    name: Option<Name>,
) -> rusqlite::Result<Result<StoredGame, Refusal>> {
    let game = match NewGame::new(rules, Name::clean("")) {
        Ok(game) => NewGame { key: Some(key), needs_key: true, ..game },
        Err(refusal) => return Ok(Err(refusal)),
    };
    let (player, token) =
        (identity::player_of(db, key)?, id.unwrap_or_else(|| Token::random(&mut rand::rng())));
    if let Some(name) = name {
        identity::set_name(db, player, &name)?;
    }
    if let Some(played) =
        game.day().map(|day| games::of_day(db, player, day)).transpose()?.flatten()
    {
        games::set_hard_mode(db, played, game.is_hard)?;
        return Ok(games::load(db, played)?.ok_or_else(RoomRef::unknown));
    }
    let stored = if is_taken(db, token)? {
        games::load(db, token)?
    } else {
        games::start(db, token, &game, now())?
    };
    Ok(stored.filter(|stored| stored.player == Some(player)).ok_or_else(id_in_use))
}

/// Gives the game, and whether the action was a new one.
fn act(
    db: &Connection,
    token: Token,
    n: u32,
    action: &Action,
) -> rusqlite::Result<Result<(StoredGame, bool), Refusal>> {
    let Some(mut stored) = games::load(db, token)? else { return Ok(Err(RoomRef::unknown())) };
    let now = now();
    let made = is_new_action(n, stored.solo.moves()).and_then(|is_new| {
        if is_new { stored.solo.act(action, now).map(|()| true) } else { Ok(false) }
    });
    if made == Ok(true) {
        games::store_move(db, &mut stored, now)?;
    }
    Ok(made.map(|is_new| (stored, is_new)))
}

/// A solo game has no code.
fn id_in(room: &str) -> Result<Token, Refusal> {
    match room.parse()? {
        RoomRef::Id(id) => Ok(id),
        RoomRef::Code(_) => Err(RoomRef::unknown()),
    }
}
