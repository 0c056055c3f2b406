use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Base, Event, Fix, Framing, Role, Settings, TurnOrder};
use crate::{
    Name,
    battleship::{Cell, Fleet, Point, engine::ShotMask},
};

/// One of a game's two players, as the keeper of its log sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Whoever keeps the log.
    Us,
    /// The peer.
    Them,
}

impl Side {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Us { Self::Them } else { Self::Us }
    }
}

/// The next message, and who owes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// The connector's comes first.
    Name(Side),
    /// That side is to shoot.
    Shot(Side),
    /// That side has been shot at, and is to say whether it was hit.
    Answer(Side),
    /// The game is decided, and the loser has yet to say `-1,-1`.
    Defeat(Side),
    /// The game is closed.
    Nothing,
}

impl Due {
    /// Who owes it, or `None` if nothing is due.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Name(side) | Self::Shot(side) | Self::Answer(side) | Self::Defeat(side) => {
                Some(side)
            }
            Self::Nothing => None,
        }
    }
}

/// What the wait is for, such as "the peer's answer".
impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, what) = match *self {
            Self::Name(side) => (side, "name"),
            Self::Shot(side) => (side, "shot"),
            Self::Answer(side) => (side, "answer"),
            Self::Defeat(side) => (side, "-1,-1"),
            Self::Nothing => return f.write_str("nothing"),
        };
        write!(f, "{} {what}", if side == Side::Us { "our" } else { "the peer's" })
    }
}

/// How a game ended. The side is the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Six of its cells were hit.
    Sunk(Side),
    /// It gave up, or sent `-1,-1` before it was sunk.
    Resigned(Side),
    /// The game stopped early, or a fleet survived a shot at every cell.
    Undecided,
}

impl Outcome {
    /// `None` for an undecided game.
    pub fn loser(self) -> Option<Side> {
        match self {
            Self::Sunk(side) | Self::Resigned(side) => Some(side),
            Self::Undecided => None,
        }
    }
}

/// A shot of the log, with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The shooter.
    pub by: Side,
    /// From 0, whatever the wire does. A peer's may be off the grid.
    pub at: Point,
    /// `None` until it is answered.
    pub hit: Option<bool>,
}

/// Why a move or an entry was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// Something else is due.
    #[error("That message is not due now. Wait for your turn.")]
    OutOfTurn,
    /// That side has shot at this cell before.
    #[error("You have already shot at {0}. Choose another cell.")]
    Repeat(Cell),
    /// The game is decided, or closed.
    #[error("This game is over. Start a new one.")]
    Over,
    /// That setting cannot change in mid-game.
    #[error("That setting only takes effect in a new game. Connect again with it.")]
    NotLive,
}

/// The order of a game, with no fleet: who has said what, and which message is due.
///
/// It changes only through a [`Log`](super::Log), and an illegal event changes nothing. Whose shot
/// it is follows from the settings and the last shot, so a setting can free two waiting sides.
#[derive(Clone, Debug, PartialEq)]
pub struct Turns {
    role: Role,
    settings: Settings,
    names: [Option<Name>; 2],
    shots: Vec<Shot>,
    /// Each side's grid, as the other knows it.
    shot_mask: [ShotMask; 2],
    outcome: Option<Outcome>,
    /// Nothing more is owed, by anyone.
    closed: bool,
}

impl Turns {
    pub(super) fn new(role: Role, settings: Settings) -> Self {
        let (names, shots, shot_mask) = Default::default();
        Self { role, settings, names, shots, shot_mask, outcome: None, closed: false }
    }

    /// Our end of the connection.
    pub fn role(&self) -> Role {
        self.role
    }

    /// As they are now, with any changes made in mid-game.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// `None` until that side has given one.
    pub fn name(&self, side: Side) -> Option<&Name> {
        self.names[side as usize].as_ref()
    }

    /// Of both sides, in order. Only the last can lack an answer.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The cells that `side` has shot at and had answered, in order, with whether each was a hit.
    pub fn answers(&self, side: Side) -> impl Iterator<Item = (Cell, bool)> {
        let shots = self.shots.iter().filter(move |shot| shot.by == side);
        shots.filter_map(|shot| shot.at.cell().zip(shot.hit))
    }

    /// The grid of `owner`, as the other side knows it.
    pub fn shot_mask(&self, owner: Side) -> ShotMask {
        self.shot_mask[owner as usize]
    }

    /// Known as soon as the game is decided, which may be before its last message.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The next message, and who owes it.
    pub fn due(&self) -> Due {
        if self.closed {
            return Due::Nothing;
        }
        let connector = self.side_of(Role::Connector);
        if let Some(side) =
            [connector, connector.other()].into_iter().find(|&s| self.name(s).is_none())
        {
            return Due::Name(side);
        }
        let shooter = match self.shots.last() {
            None => self.side_of(self.settings.first),
            Some(&Shot { by, hit: None, .. }) => return Due::Answer(by.other()),
            Some(&Shot { by, .. }) if self.shot_mask(by.other()).is_sunk() => {
                return Due::Defeat(by.other());
            }
            Some(&Shot { by, hit: Some(true), .. })
                if self.settings.turns == TurnOrder::HitAgain =>
            {
                by
            }
            Some(&Shot { by, .. }) => by.other(),
        };
        if self.outcome == Some(Outcome::Resigned(shooter)) {
            Due::Defeat(shooter)
        } else {
            Due::Shot(shooter)
        }
    }

    /// Whether a hit for the unanswered shot would sink the fleet.
    pub(super) fn hit_would_sink(&self) -> bool {
        self.shots.last().filter(|shot| shot.hit.is_none()).is_some_and(|shot| {
            let shot_mask = self.shot_mask(shot.by.other());
            shot.at.cell().is_some_and(|cell| shot_mask.with(cell, true).hits() == Fleet::CELLS)
        })
    }

    /// The settings that could explain a peer that stays silent now, the likeliest first.
    pub fn suspects(&self) -> Vec<Fix> {
        let Settings { framing, first, turns, .. } = self.settings;
        let detect = (!matches!(framing, Framing::Auto | Framing::ReadsLines))
            .then_some(Fix::Framing(Framing::Auto));
        let suspects = match (self.due(), self.shots.as_slice()) {
            // To suggest each of two framings for the other would send a student round in a circle.
            (Due::Name(Side::Them), _) if self.role == Role::Connector => match framing {
                Framing::JavaUtf => [None, None],
                _ => [detect, Some(Fix::Framing(Framing::JavaUtf))],
            },
            (Due::Name(Side::Them), _) => [detect, None],
            (Due::Shot(Side::Them), []) => [Some(Fix::First(first.other())), detect],
            (Due::Shot(Side::Them), _) => {
                [self.turn_order_in_doubt().then(|| Fix::Turns(turns.other())), None]
            }
            (Due::Answer(Side::Them), shots) => {
                [self.edge_in_doubt(), detect.filter(|_| shots.len() <= 2)]
            }
            _ => [None, None],
        };
        suspects.into_iter().flatten().collect()
    }

    /// The last answer was a hit, and no earlier hit has shown who shoots after one.
    pub(super) fn turn_order_in_doubt(&self) -> bool {
        let answered = self.shots.iter().filter_map(|shot| shot.hit);
        answered.skip_while(|&hit| !hit).count() == 1
    }

    /// The other base, if our last shot used the one number that it lacks.
    pub(super) fn edge_in_doubt(&self) -> Option<Fix> {
        let base = self.settings.base;
        let edge = if base == Base::Zero { 0 } else { i32::from(Cell::SIDE) - 1 };
        let on_edge = |shot: &Shot| shot.at.x == edge || shot.at.y == edge;
        let (last, earlier) = self.shots.split_last()?;
        let confirmed = earlier.iter().any(|shot| shot.by == Side::Them && on_edge(shot));
        (last.by == Side::Us && on_edge(last) && !confirmed).then(|| Fix::Base(base.other()))
    }

    /// Whether every shot of theirs would lie on the grid if the wire counted from `base`.
    pub(super) fn their_shots_fit(&self, base: Base) -> bool {
        let mut theirs = self.shots.iter().filter(|shot| shot.by == Side::Them);
        theirs.all(|shot| {
            shot.at.shifted(self.settings.base.offset() - base.offset()).cell().is_some()
        })
    }

    /// Whether its shots have shown that the peer counts from the other base.
    pub(super) fn shots_show_other_base(&self) -> bool {
        let base = self.settings.base;
        self.their_shots_fit(base.other()) && !self.their_shots_fit(base)
    }

    /// Whether `answers`, which fit no fleet, would do so from a peer that counts from 1 and takes
    /// our 0 for its last row or column, as an index of -1 does in Python.
    pub(super) fn fits_wrapped(&self, answers: ShotMask) -> bool {
        let back = |n: i32| (n - 1).rem_euclid(Cell::SIDE.into());
        let moved = |cell: Cell| Cell::new(back(cell.x()), back(cell.y())).zip(answers.at(cell));
        self.settings.base == Base::Zero
            && self.their_shots_fit(Base::One)
            && !answers.is_possible()
            && Cell::all().filter_map(moved).collect::<ShotMask>().is_possible()
    }

    /// Whether `side` has shot or answered.
    pub(super) fn has_moved(&self, side: Side) -> bool {
        self.shots.iter().any(|shot| shot.by == side || shot.hit.is_some())
    }

    /// A point in the wire's own numbers, such as `2,8`.
    pub fn wire(&self, at: impl Into<Point>) -> String {
        let Point { x, y } = at.into().shifted(self.settings.base.offset());
        format!("{x},{y}")
    }

    pub(super) fn side_of(&self, role: Role) -> Side {
        if role == self.role { Side::Us } else { Side::Them }
    }

    pub(super) fn apply(&mut self, from: Side, event: &Event) -> Result<(), Illegal> {
        let due = self.due();
        match *event {
            Event::Ignored => {}
            Event::End => self.close(Outcome::Undecided),
            Event::Defeat => {
                if due == Due::Answer(from) && self.outcome.is_none() && self.hit_would_sink() {
                    self.answer(true);
                }
                self.close(Outcome::Resigned(from));
            }
            _ if self.closed => return Err(Illegal::Over),
            // A name may come early, and may be corrected until the first move of its side.
            Event::Name(ref name) if !self.has_moved(from) => {
                self.names[from as usize] = Some(name.clone());
            }
            Event::Shot(at) if due == Due::Shot(from) => {
                self.shots.push(Shot { by: from, at, hit: None })
            }
            Event::Answer(hit) if due == Due::Answer(from) => self.answer(hit),
            Event::Resign if self.outcome.is_some() => return Err(Illegal::Over),
            Event::Resign => self.outcome = Some(Outcome::Resigned(from)),
            Event::Setting(fix) if fix.is_live() => self.settings = self.settings.with(fix),
            Event::Setting(_) => return Err(Illegal::NotLive),
            Event::Name(_) | Event::Shot(_) | Event::Answer(_) => return Err(Illegal::OutOfTurn),
        }
        Ok(())
    }

    fn answer(&mut self, hit: bool) {
        let Some(shot) = self.shots.last_mut() else { return };
        shot.hit = Some(hit);
        let (owner, Some(cell)) = (shot.by.other(), shot.at.cell()) else { return };
        let shot_mask = self.shot_mask(owner).with(cell, hit);
        self.shot_mask[owner as usize] = shot_mask;
        if shot_mask.is_sunk() {
            self.outcome.get_or_insert(Outcome::Sunk(owner));
        } else if shot_mask.unknown().next().is_none() {
            self.close(Outcome::Undecided);
        }
    }

    fn close(&mut self, unless_decided: Outcome) {
        self.outcome.get_or_insert(unless_decided);
        self.closed = true;
    }
}
