use super::{
    event::{Action, Change, Event, KeyHash, Kind},
    view::{GameView, PlayerView, Scene, View},
};
use crate::{
    battleship::{Foul, Seat, Series},
    error::{ErrorCode, Refusal},
    name::Name,
    token::Token,
};

/// Bounds what one player can make the relay store. Further names are ignored.
const MAX_RENAMES: u8 = 50;

/// A roster and a game. Each change gives the [`Event`] to store, and a refusal changes nothing.
/// Times are Unix milliseconds.
#[derive(Clone)]
pub struct Room {
    players: Vec<Player>,
    series: Series,
}

#[derive(Clone)]
struct Player {
    key: KeyHash,
    name: Name,
    renames: u8,
    acted: u32,
}

impl Room {
    /// With `key` in seat 0. A player has `patience` milliseconds for a move before the other may
    /// leave without a loss.
    pub fn open(game: Kind, patience: u32, key: Token, name: Name, now: i64) -> (Self, Event) {
        let key = key.into();
        let room = Self::new(&game, patience, key, name.clone());
        (room, Event { at: now, change: Change::Opened { game, patience, key, name } })
    }

    /// `None` unless these are all the events of one room, in order.
    pub fn replay(events: impl IntoIterator<Item = Event>) -> Option<Self> {
        let mut events = events.into_iter();
        let Change::Opened { game, patience, key, name } = events.next()?.change else {
            return None;
        };
        let mut room = Self::new(&game, patience, key, name);
        events.try_for_each(|event| room.apply(&event)).ok()?;
        Some(room)
    }

    pub fn seat_of(&self, key: Token) -> Option<usize> {
        let key = KeyHash::from(key);
        self.players.iter().position(|player| player.key == key)
    }

    /// Whether a seat is free.
    pub fn takes_players(&self) -> bool {
        !self.is_full() && !self.series.is_over()
    }

    /// Whether a match was played to an end, which makes the room worth keeping.
    pub fn has_replay(&self) -> bool {
        self.series.has_replay()
    }

    /// Takes a seat, or returns to one, under `name` if one is given. There is no event if nothing
    /// changed.
    pub fn join(
        &mut self,
        key: Token,
        name: Option<Name>,
        now: i64,
    ) -> Result<(usize, Option<Event>), Refusal> {
        let Some(seat) = self.seat_of(key) else {
            let name = name.unwrap_or_else(|| Name::clean(""));
            let event = self.record(now, Change::Joined { key: key.into(), name })?;
            return Ok((self.players.len() - 1, Some(event)));
        };
        let player = &self.players[seat];
        let name = name.filter(|name| *name != player.name && player.renames < MAX_RENAMES);
        let event = name.map(|name| self.record(now, Change::Renamed { seat, name }));
        Ok((seat, event.transpose()?))
    }

    /// `n` is how many of the seat's actions came before this one. A resend gives no event.
    pub fn act(
        &mut self,
        seat: usize,
        n: u32,
        action: Action,
        now: i64,
    ) -> Result<Option<Event>, Refusal> {
        let acted = self.player(seat)?.acted;
        if n > acted {
            let message = format!("Your next action is number {acted}. Take \"n\" from \"acted\".");
            return Err(Refusal::new(ErrorCode::OutOfTurn, message));
        }
        (n == acted).then(|| self.record(now, Change::Acted { seat, action })).transpose()
    }

    /// For the player in seat `you`, or for a spectator. It shows the latest match unless `round`
    /// names one, and is `None` if there is no such round.
    pub fn view(&self, you: Option<usize>, round: Option<usize>, scene: Scene<'_>) -> Option<View> {
        let viewer = you.and_then(|seat| Seat::try_from(seat).ok());
        let player = |(seat, player): (usize, &Player)| PlayerView {
            name: player.name.clone(),
            here: (scene.is_here)(seat),
        };
        Some(View {
            room: scene.id,
            code: scene.code.filter(|_| self.takes_players()),
            link: scene.link.to_owned(),
            you,
            acted: you.and_then(|seat| self.players.get(seat)).map_or(0, |player| player.acted),
            players: self.players.iter().enumerate().map(player).collect(),
            game: GameView::Battleship(self.series.view(viewer, round, scene.now)?),
        })
    }

    fn new(&Kind::Battleship(rules): &Kind, patience: u32, key: KeyHash, name: Name) -> Self {
        Self { players: vec![Player::new(key, name)], series: Series::new(rules, patience) }
    }

    fn record(&mut self, at: i64, change: Change) -> Result<Event, Refusal> {
        let event = Event { at, change };
        self.apply(&event).map(|()| event)
    }

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match &event.change {
            Change::Joined { key, name } if self.takes_players() => {
                self.players.push(Player::new(*key, name.clone()));
            }
            Change::Joined { .. } | Change::Opened { .. } => return Err(self.closed()),
            Change::Renamed { seat, name } => {
                let player = self.player(*seat)?;
                (player.name, player.renames) = (name.clone(), player.renames.saturating_add(1));
            }
            Change::Acted { seat, action } => {
                self.player(*seat)?;
                self.play(Seat::try_from(*seat).map_err(|_| no_seat())?, action, event.at)?;
                self.player(*seat)?.acted += 1;
            }
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, action: &Action, now: i64) -> Result<(), Refusal> {
        let alone = !self.is_full();
        match action {
            Action::Place(ships) => self.series.place(seat, ships, now),
            Action::Shoot(cells) => self.series.shoot(seat, cells, now),
            Action::Resign if !alone => self.series.resign(seat),
            Action::Resign | Action::Leave => self.series.leave(seat, now),
            Action::Rematch if alone && self.series.is_over() => Err(Foul::Over.into()),
            Action::Rematch => self.series.rematch(seat),
        }
    }

    fn is_full(&self) -> bool {
        self.players.len() == Seat::BOTH.len()
    }

    fn player(&mut self, seat: usize) -> Result<&mut Player, Refusal> {
        self.players.get_mut(seat).ok_or_else(no_seat)
    }

    fn closed(&self) -> Refusal {
        if self.is_full() {
            let message = "Someone has already taken this invitation. You can watch the game, or \
                           ask your friend for a new link.";
            Refusal::new(ErrorCode::InvitationUsed, message)
        } else {
            let message = "This invitation was cancelled. Ask your friend for a new link.";
            Refusal::new(ErrorCode::GameOver, message)
        }
    }
}

impl Player {
    fn new(key: KeyHash, name: Name) -> Self {
        Self { key, name, renames: 0, acted: 0 }
    }
}

fn no_seat() -> Refusal {
    Refusal::new(ErrorCode::NoGame, "Only a player can act. Join the room first.")
}
