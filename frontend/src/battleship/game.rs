//! A game as the browser keeps it: a fleet, a log, and the way back to the opponent.

use serde::{Deserialize, Serialize};
use shared::{
    Token,
    battleship::{
        Cell, Fleet, Level, Log, Reveal, Role, Side, Turns, Verification, message::Friend,
    },
};

use super::preferences::Habits;
use crate::browser::{self, storage};

pub(super) const KEY: &str = "battleship";

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    /// While there is no game, the fleet that is being placed.
    pub(super) fleet: Fleet,
    pub(super) game: Option<Game>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    /// Tells this game from another tab's, and proves to the relay who took an invitation.
    pub(super) id: Token,
    pub(super) opponent: Opponent,
    pub(super) log: Log,
    /// The relay's token, once it has given one.
    pub(super) table: Option<Token>,
    /// Why the relay can take the game no further.
    pub(super) stopped: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Opponent {
    Computer(Computer),
    Program(Program),
    Friend(Box<Friendly>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Computer {
    pub(super) level: Level,
    pub(super) fleet: Fleet,
    pub(super) seed: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Program {
    /// `None` when we host.
    pub(super) address: Option<String>,
    /// The port that the player asked to host on.
    pub(super) port: Option<u16>,
    pub(super) habits: Habits,
    pub(super) report: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Friendly {
    /// The code that we came by; `None` for the one who invited.
    pub(super) invitation: Option<String>,
    pub(super) round: u16,
    pub(super) ours: Reveal,
    /// Our fleet for a rematch that we have agreed to.
    pub(super) next: Option<Reveal>,
    pub(super) friend: Option<Friend>,
}

impl Saved {
    /// This tab's own, unless another has taken that game further. A new tab takes the latest, if
    /// `adopt` wants it.
    pub(super) fn load(adopt: &dyn Fn(&Game) -> bool) -> Self {
        match (storage::load_for_tab::<Self>(KEY), storage::load::<Self>(KEY)) {
            (Some(own), Some(latest)) if own.id().is_some() && own.id() == latest.id() => latest,
            (Some(own), Some(latest))
                if own.game.is_none()
                    && latest.game.as_ref().is_some_and(|game| !game.is_over() && adopt(game)) =>
            {
                latest
            }
            (Some(own), _) => own,
            (None, Some(latest)) if latest.game.as_ref().is_none_or(adopt) => latest,
            (None, _) => Self { fleet: Fleet::random(&mut browser::rng()), game: None },
        }
    }

    pub(super) fn save(&self) {
        storage::save_for_tab(KEY, self);
    }

    pub(super) fn id(&self) -> Option<Token> {
        self.game.as_ref().map(|game| game.id)
    }
}

impl Game {
    pub(super) fn new(opponent: Opponent) -> Self {
        let log = Log::new(Role::Connector, Default::default());
        Self { id: Token::random(&mut browser::rng()), opponent, log, table: None, stopped: None }
    }

    pub(super) fn turns(&self) -> &Turns {
        self.log.turns()
    }

    pub(super) fn is_over(&self) -> bool {
        self.turns().outcome().is_some() || self.stopped.is_some()
    }

    pub(super) fn program(&self) -> Option<&Program> {
        if let Opponent::Program(program) = &self.opponent { Some(program) } else { None }
    }

    pub(super) fn friendly(&self) -> Option<&Friendly> {
        if let Opponent::Friend(friendly) = &self.opponent { Some(friendly) } else { None }
    }

    pub(super) fn computer(&self) -> Option<Computer> {
        if let Opponent::Computer(computer) = self.opponent { Some(computer) } else { None }
    }

    pub(super) fn their_name(&self) -> &str {
        self.turns().name(Side::Them).map_or("The peer", |name| name.as_str())
    }

    /// Once the game is over, as far as it can be known. The protocol has no way to ask a program.
    pub(super) fn their_fleet(&self) -> Option<Fleet> {
        self.turns().outcome()?;
        match &self.opponent {
            Opponent::Computer(computer) => Some(computer.fleet),
            Opponent::Friend(friendly) => Some(friendly.friend?.reveal?.fleet()),
            Opponent::Program(_) => self.turns().waters(Side::Them).sunk_fleet(),
        }
    }

    pub(super) fn verification(&self) -> Option<Verification> {
        let friend = self.friendly()?.friend?;
        Some(friend.reveal?.verify(friend.commitment, self.turns()))
    }
}

impl Habits {
    /// Where a cell of the wire is drawn, and the other way round.
    pub(super) fn drawn(self, cell: Cell) -> Cell {
        Cell::new(cell.y(), cell.x()).filter(|_| self.row_first).unwrap_or(cell)
    }
}
