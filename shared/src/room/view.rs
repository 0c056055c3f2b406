use serde::{Deserialize, Serialize};

use super::{outcome::Standing, reference::RoomCode};
use crate::{
    battleship::{
        engine::Level,
        referee::{MatchView, SeriesView},
    },
    mastermind::{Solo, SoloView, message::Day, race::RaceView},
    name::Name,
    puzzle::PuzzleView,
    token::Token,
};

/// All that one viewer may know of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Its id, as in `/g/ID`.
    pub room: Token,
    /// Only while the room takes players.
    pub code: Option<RoomCode>,
    /// The room's address, as other devices can reach it.
    pub link: String,
    /// The viewer's place in `players`, unless they only watch.
    pub you: Option<usize>,
    /// The seats that the viewer's player has beside that one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_seats: Vec<usize>,
    /// How many of the viewer's actions the room has taken.
    pub acted: u32,
    /// How the game stands for the viewer. `None` for a spectator.
    pub standing: Option<Standing>,
    /// In order of arrival. Empty in a [`Detail::Update`] that leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<PlayerView>,
    /// The latest round, unless another was asked for.
    pub game: GameView,
}

/// One seat of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    /// In a race or a challenge, a name that is taken gets a number.
    pub name: Name,
    /// They have a socket in the room.
    pub here: bool,
    /// By the host of a race. Their name is no longer shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// The game in a room, tagged by its `kind`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameView {
    /// One match of a series.
    Battleship(SeriesView),
    /// One round of a race.
    Race(RaceView),
    /// A challenge, as a race of one round.
    Challenge(RaceView),
    /// Mastermind alone.
    Mastermind(SoloView),
    /// Battleship against the computer.
    Computer(ComputerView),
    /// Battleship for two people on one device.
    OneDevice(MatchView),
    /// A puzzle of either kind.
    Puzzle(PuzzleView),
}

/// All that one viewer may know of a game against the computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputerView {
    /// The one match.
    #[serde(flatten)]
    pub shown: MatchView,
    /// How well the computer shoots.
    pub level: Level,
    /// For its shots.
    pub seed: u32,
}

impl View {
    /// Of a solo game, for its player or an onlooker.
    pub fn of_solo(room: Token, solo: &Solo, name: Name, is_player: bool, today: Day) -> Self {
        Self {
            room,
            code: None,
            other_seats: Vec::new(),
            link: String::new(),
            you: is_player.then_some(0),
            acted: if is_player { solo.moves() } else { 0 },
            standing: is_player.then(|| solo.standing()),
            players: vec![PlayerView { name, here: is_player, removed: false }],
            game: GameView::Mastermind(solo.view(is_player, today)),
        }
    }
}

impl GameView {
    /// Of a race or a challenge.
    pub fn race(&self) -> Option<&RaceView> {
        match self {
            Self::Race(race) | Self::Challenge(race) => Some(race),
            _ => None,
        }
    }

    /// For Mastermind alone.
    pub fn solo(&self) -> Option<&SoloView> {
        if let Self::Mastermind(solo) = self { Some(solo) } else { None }
    }

    /// For a puzzle.
    pub fn puzzle(&self) -> Option<&PuzzleView> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    /// For Battleship between friends.
    pub fn series(&self) -> Option<&SeriesView> {
        if let Self::Battleship(series) = self { Some(series) } else { None }
    }

    /// The match that is shown, for Battleship against anyone.
    pub fn battle(&self) -> Option<&MatchView> {
        match self {
            Self::Battleship(SeriesView { shown, .. })
            | Self::Computer(ComputerView { shown, .. })
            | Self::OneDevice(shown) => Some(shown),
            _ => None,
        }
    }
}

/// How much a view says of a room that is larger than a class. A smaller one is always whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Every player and every standing.
    Whole,
    /// Of the standings, only the leaders' and the viewer's.
    Leaders,
    /// The same. Once a race has begun, `players` go only to its host and spectators, between rounds.
    Update,
}

/// What a view shows beside the room's own state, which only the relay knows.
#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    /// The room's.
    pub id: Token,
    /// While the room takes players.
    pub code: Option<RoomCode>,
    /// The address of the room's page.
    pub link: &'a str,
    /// Whether this player has a socket in the room.
    pub is_here: &'a dyn Fn(usize) -> bool,
    /// In milliseconds, on the clock of the room's events.
    pub now: i64,
    /// The day whose daily puzzle onlookers must not see.
    pub today: Day,
    /// How much of a large room to show.
    pub detail: Detail,
}
