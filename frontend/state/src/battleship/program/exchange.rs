//! What the browser stores of a game against a program. Cells are as they are on the wire.

use serde::{Deserialize, Serialize};
use shared::{
    Token,
    battleship::{
        Fleet, Point,
        referee::{Ending, Rules},
        tcp::{Due, Fix, Log, Outcome, Side},
    },
};

use crate::{
    Listed, Standing, Storage,
    battleship::{
        battle::{Battle, Names, result},
        intent::address_of,
        preferences::Habits,
        shot::Shot,
    },
    kept::Kept,
};

/// A log is some twenty times the size of any other game, and a teacher may make hundreds.
const MAX_FINISHED: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::battleship) struct Exchange {
    pub(in crate::battleship) id: Token,
    pub(in crate::battleship) touched: i64,
    pub(in crate::battleship) fleet: Fleet,
    pub(in crate::battleship) log: Log,
    /// The relay's token, for as long as it may still have the game.
    pub(in crate::battleship) table: Option<Token>,
    /// Why the game can go no further.
    pub(in crate::battleship) stopped: Option<String>,
    /// `None` for a game against a friend from storage format 1, which is a log too.
    pub(in crate::battleship) program: Option<Program>,
    /// The fleet that such a friend showed.
    pub(in crate::battleship) theirs: Option<Fleet>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::battleship) struct Program {
    /// `None` when we host.
    pub(in crate::battleship) address: Option<String>,
    /// The port that the player asked to host on.
    pub(in crate::battleship) port: Option<u16>,
    pub(in crate::battleship) habits: Habits,
    pub(in crate::battleship) report: Option<String>,
}

impl Exchange {
    pub(in crate::battleship) fn habits(&self) -> Habits {
        self.program.as_ref().map(|program| program.habits).unwrap_or_default()
    }

    pub(super) fn is_over(&self) -> bool {
        self.log.turns().outcome().is_some() || self.stopped.is_some()
    }

    /// Until then there is only a lobby to show.
    pub(in crate::battleship) fn has_begun(&self) -> bool {
        self.log.turns().name(Side::Them).is_some() || self.log.turns().outcome().is_some()
    }

    /// Whether `fix` can take effect in this game.
    pub(super) fn takes(&self, fix: Fix) -> bool {
        fix.is_live() && self.has_begun() && !self.is_over()
    }

    /// Makes room for one more.
    pub(super) fn prune(storage: &mut dyn Storage) {
        let mut finished = Self::all(storage);
        finished.retain(|game| game.is_over() && game.program.is_some());
        let oldest = finished.iter().min_by_key(|game| game.touched);
        oldest.filter(|_| finished.len() >= MAX_FINISHED).inspect(|game| game.forget(storage));
    }

    pub(in crate::battleship) fn battle(&self) -> Battle {
        let (turns, habits) = (self.log.turns(), self.habits());
        let names = Names { near: None, far: self.their_name() };
        // The protocol has no way to ask a program for its fleet.
        let theirs = self.theirs.or_else(|| turns.shot_mask(Side::Them).sunk_fleet());
        let ships = [Some(self.fleet), theirs]
            .map(|fleet| fleet.into_iter().flat_map(|f| habits.turned_fleet(f).ships()).collect());
        let mut battle = Battle::between(names, ships, Rules::CLASSROOM);
        battle.base = self.program.as_ref().map(|_| turns.settings().base.offset());
        for shot in turns.shots() {
            let (ours, drawn) = (shot.by == Side::Us, shot.at.cell().map(|c| habits.turned(c)));
            battle.shots.extend(drawn.map(|at| Shot { ours, at, hit: shot.hit, sunk: None }));
            if let Some(hit) = shot.hit {
                let wire = battle.base.map(|base| shot.at.shifted(base));
                let wire = wire.map(|Point { x, y }| format!(" ({x},{y})")).unwrap_or_default();
                let place = format!("{}{wire}", drawn.map_or(shot.at, Point::from));
                battle.report(names, ours, &result(&place, hit));
            }
        }
        match (turns.outcome(), turns.due()) {
            (Some(Outcome::Sunk(side)), _) => battle.end(names, Ending::Sunk, side == Side::Us),
            (Some(Outcome::Resigned(side)), _) => {
                battle.end(names, Ending::Resigned, side == Side::Us)
            }
            _ if self.is_over() => {
                battle.headline = "The game stopped".into();
                (battle.is_over, battle.standing) = (true, Some(Standing::Stopped));
            }
            (_, due) => {
                battle.turn(names, due == Due::Shot(Side::Us));
                if !matches!(due, Due::Shot(_) | Due::Answer(Side::Us)) {
                    battle.hold("Waiting for the answer…");
                }
            }
        }
        battle
    }

    fn their_name(&self) -> &str {
        self.log.turns().name(Side::Them).map_or("The peer", |name| name.as_str())
    }
}

impl Kept for Exchange {
    const PREFIX: &'static str = "battleship.program.";

    fn id(&self) -> Token {
        self.id
    }

    fn progress(&self) -> (usize, usize) {
        let report = self.program.as_ref().is_some_and(|program| program.report.is_some());
        (self.log.entries().len(), usize::from(report) + usize::from(self.table.is_none()))
    }

    fn listed(&self) -> Option<Listed> {
        let battle = self.battle();
        let (title, detail) = match (self.has_begun(), &self.program) {
            (false, _) if !self.is_over() => ("a program".into(), "Waiting for it".into()),
            (_, Some(_)) => (format!("{}, a program", self.their_name()), battle.summary()),
            (_, None) => (self.their_name().to_owned(), battle.summary()),
        };
        Some(Listed {
            href: address_of(self.id),
            title: format!("Battleship against {title}"),
            detail,
            standing: battle.standing?,
            touched: self.touched,
        })
    }
}
