//! The players who wait for an opponent. They are in memory only, since a seek ends with its socket.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use common::lock;
use shared::{
    ErrorCode, KeyHash, Name, Reason, Refusal, Token,
    room::{
        GameKind, Room, Seeker,
        message::{ClientMessage, ServerMessage},
        partner_for,
    },
};
use tokio::sync::{oneshot, watch};

use super::{directory::Rooms, socket::Visit};
use crate::{
    network::Client,
    socket::{Next, Socket, given_name, one_room},
    store::now,
};

/// Of the games that others wait for, so many are named.
const MOST_WANTED: usize = 4;
const UPDATE_PAUSE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Seekers {
    /// In the order in which they came.
    waiting: Mutex<Vec<Waiting>>,
    changed: watch::Sender<()>,
}

struct Waiting {
    ticket: Token,
    seeker: Seeker,
    key: KeyHash,
    name: Name,
    room: oneshot::Sender<Result<Token, Refusal>>,
}

/// Takes its seeker off the list when it is dropped.
struct Place<'a>(&'a Seekers, Token);

impl Seekers {
    /// Gives the two to pair, or else puts `newcomer` on the list.
    fn add(&self, newcomer: Waiting) -> Option<[Waiting; 2]> {
        let mut waiting = lock(&self.waiting);
        self.changed.send_replace(());
        let Some(partner) = partner_for(newcomer.seeker, waiting.iter().map(|other| other.seeker))
        else {
            waiting.push(newcomer);
            return None;
        };
        let pair = [waiting.remove(partner), newcomer];
        // Nobody can keep two live clocks, so a player's other tabs stop looking.
        for other in waiting.extract_if(.., |other| {
            pair.iter().any(|paired| !paired.seeker.is_other_than(other.seeker))
        }) {
            let message = "You have been paired in another tab. Play there.";
            let _ =
                other
                    .room
                    .send(Err(Refusal::new(ErrorCode::OutOfTurn, message)
                        .because(Reason::PairedElsewhere)));
        }
        Some(pair)
    }

    fn as_seen_by(&self, own: Seeker) -> ServerMessage {
        let (mut waiting, mut wanted) = (1, Vec::new());
        for other in lock(&self.waiting).iter().filter(|other| other.seeker.is_other_than(own)) {
            waiting += 1;
            if wanted.len() < MOST_WANTED && !wanted.contains(&other.seeker.game()) {
                wanted.push(other.seeker.game());
            }
        }
        ServerMessage::Seeking { waiting, wanted }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        if lock(&self.0.waiting).extract_if(.., |waiting| waiting.ticket == self.1).next().is_some()
        {
            self.0.changed.send_replace(());
        }
    }
}

/// Serves a socket from its `seek` until it has a room. `None` if it has gone by then.
pub(crate) async fn seek(
    rooms: &Arc<Rooms>,
    client: &Client,
    socket: &mut Socket,
    message: ClientMessage,
) -> Result<Option<Visit>, Refusal> {
    let ClientMessage::Seek { key, name, game: GameKind::Battleship(game), updates } = message
    else {
        return Err(Refusal::new(
            ErrorCode::BadMessage,
            "Only Battleship pairs its players. Seek a game of that kind.",
        ));
    };
    let (given_name, (keys, own_name)) =
        (given_name(name)?, rooms.recognise(Some(key.into())).await?);
    // The least of a player's keys stands for them all.
    let seeker = Seeker::new(keys.into_iter().min_by_key(|key| key.0).unwrap_or(key.into()), game)?;
    rooms.new_games.take(client.key())?;
    rooms.note_name(Some(key.into()), given_name.clone()).await;

    let (seekers, (sender, mut paired)) = (&rooms.seekers, oneshot::channel());
    let (place, mut changes) =
        (Place(seekers, Token::random(&mut rand::rng())), seekers.changed.subscribe());
    let mut told = seekers.as_seen_by(seeker);
    socket.send(&told);
    socket.quicken_heartbeat();
    if let Some(pair) = seekers.add(Waiting {
        ticket: place.1,
        seeker,
        key: key.into(),
        name: given_name.unwrap_or(own_name),
        room: sender,
    }) {
        let room = open(rooms, &pair).await;
        for waiting in pair {
            let _ = waiting.room.send(room.clone());
        }
    }
    let room = loop {
        let mut room = None;
        let event = async {
            let update = async {
                tokio::time::sleep(UPDATE_PAUSE).await;
                changes.changed().await
            };
            tokio::select! {
                found = &mut paired => room = Some(found),
                _ = update, if updates => {}
            }
        };
        match (socket.recv_or::<ClientMessage>(event).await, room) {
            (Next::Gone, _) | (_, Some(Err(_))) => return Ok(None),
            (_, Some(Ok(room))) => break room?,
            (Next::Message(_), _) => socket.refuse(one_room()),
            (Next::Event, None) => {
                if std::mem::replace(&mut told, seekers.as_seen_by(seeker)) != told {
                    socket.send(&told);
                }
            }
        }
    };
    Visit::begin(
        rooms,
        client,
        ClientMessage::Watch { room: room.to_string(), key: Some(key), seat: None },
    )
    .await
    .map(Some)
}

async fn open(rooms: &Rooms, [host, guest]: &[Waiting; 2]) -> Result<Token, Refusal> {
    let (mut room, opened) =
        Room::open(GameKind::Battleship(host.seeker.game()), host.key, host.name.clone(), now())?;
    let (joined, id) =
        (room.add_player(guest.key, guest.name.clone(), now())?, Token::random(&mut rand::rng()));
    rooms.live.store_new(id, room, vec![opened, joined]).await.map(|_| id)
}
