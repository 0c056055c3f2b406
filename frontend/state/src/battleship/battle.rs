//! Two grids and their shots, whoever the opponent is.

use std::ops::Range;

use shared::battleship::{
    Cell, Ship,
    engine::TargetGrid,
    referee::{Ending, MatchView, Phase, Rules, Seat, Turn},
};

use super::{
    review::{Chances, Review},
    rules::{SHIPS, kind},
    shot::Shot,
};
use crate::{Standing, words::plural};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Battle {
    pub headline: String,
    /// The last answered turn of each side, the near one first.
    pub reports: [String; 2],
    /// The near side's, which is the player's own, and the far side's.
    pub grids: [Grid; 2],
    pub shots: Vec<Shot>,
    pub rules: Rules,
    /// How many cells the next turn takes, where turns are salvos.
    pub salvo: Option<usize>,
    /// `None` for a spectator.
    pub standing: Option<Standing>,
    pub is_over: bool,
    pub may_shoot: bool,
    pub may_resign: bool,
    /// Whether the heat map is on, where it is allowed.
    pub heat: Option<bool>,
    /// For the heat map, once the engine has given them.
    pub chances: Option<Chances>,
    pub review: Review,
    /// The first number of the wire's coordinates, against a program.
    pub base: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    /// Such as "Enemy waters".
    pub label: String,
    pub title: String,
    /// Empty while the fleet is hidden.
    pub ships: Vec<Ship>,
}

/// Who is on the near side, and who on the far one.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    /// `None` when that is the player.
    pub(super) near: Option<&'a str>,
    pub(super) far: &'a str,
}

/// Such as "E5: hit".
pub(super) fn result(place: &dyn std::fmt::Display, hit: bool) -> String {
    format!("{place}: {}", if hit { "hit" } else { "miss" })
}

impl Battle {
    /// With no shot yet.
    pub(super) fn between(names: Names<'_>, [near, far]: [Vec<Ship>; 2], rules: Rules) -> Self {
        let grid = |label: String, ships| Grid { title: label.clone(), label, ships };
        let grids = match names.near {
            Some(name) => [(name, near), (names.far, far)]
                .map(|(name, ships)| grid(format!("{name}'s waters"), ships)),
            None => [
                grid("Your waters".into(), near),
                Grid {
                    title: format!("Enemy waters · {}", names.far),
                    ..grid("Enemy waters".into(), far)
                },
            ],
        };
        Self { grids, rules, ..Self::default() }
    }

    pub(super) fn of_match(view: &MatchView, near: Seat, names: Names<'_>) -> Self {
        let ships = [near, near.other()].map(|s| view.fleets[s].as_deref().unwrap_or(&[]).to_vec());
        let mut battle = Self { salvo: view.salvo, ..Self::between(names, ships, view.rules) };
        for shot in &view.shots {
            let (ours, sunk) = (shot.by == near, shot.ship.zip(shot.sunk));
            battle.shots.push(Shot { ours, at: shot.at, hit: Some(shot.hit), sunk });
        }
        for ours in [true, false] {
            let mut last = battle.turns(ours).pop().unwrap_or_default();
            // The player may have looked away during a run of hits.
            while !ours && last.start > 0 && !battle.shots[last.start - 1].ours {
                last.start -= 1;
            }
            let result = |&Shot { at, hit, sunk, .. }: &Shot| match sunk {
                Some((ship, _)) => {
                    format!("{at}: hit, and sank the {}", SHIPS[kind(view.rules, ship)])
                }
                None => result(&at, hit == Some(true)),
            };
            let shots = &battle.shots[last];
            let misses = shots.iter().filter(|shot| shot.hit == Some(false)).count();
            // Ten answers would push a phone's grid off its screen, and the grid shows them.
            let told = shots.iter().filter(|shot| misses < 2 || shot.hit == Some(true));
            let mut results: Vec<String> = told.map(result).collect();
            if misses >= 2 {
                let other = if results.is_empty() { "" } else { "other " };
                results.push(format!("{misses} {other}cells: all misses"));
            }
            if !results.is_empty() {
                battle.report(names, ours, &results.join("; "));
            }
        }
        match view.ending.zip(view.ended_by) {
            Some((ending, by)) => battle.end(names, ending, by == near),
            None if view.phase == Phase::Placing => {
                battle.headline = "The fleets are being placed…".into();
                battle.standing = names.near.is_none().then_some(Standing::Waiting);
            }
            None => battle.turn(names, view.turn == Some(near)),
        }
        battle
    }

    pub(super) fn report(&mut self, names: Names<'_>, ours: bool, results: &str) {
        let who = if ours { names.near.unwrap_or("You") } else { names.far };
        self.reports[usize::from(!ours)] = format!("{who} shot at {results}.");
    }

    pub(super) fn turn(&mut self, names: Names<'_>, ours: bool) {
        let shooter = if ours { names.near } else { Some(names.far) };
        self.headline = shooter.map_or("Your turn".into(), |name| format!("{name} is aiming…"));
        (self.may_shoot, self.may_resign) = (shooter.is_none(), names.near.is_none());
        let standing = if ours { Standing::YourTurn } else { Standing::Waiting };
        self.standing = names.near.is_none().then_some(standing);
    }

    /// `ours` says whether the ending befell the near side.
    pub(super) fn end(&mut self, Names { near, far }: Names<'_>, ending: Ending, ours: bool) {
        let (by, other) = if ours { (near, Some(far)) } else { (Some(far), near) };
        let [upper, lower] = [other.unwrap_or("You"), by.unwrap_or("you")];
        let verdict = if by.is_none() { "You lost".into() } else { format!("{upper} won") };
        let decided = if ours { Standing::Lost } else { Standing::Won };
        let (headline, standing) = match ending {
            Ending::Sunk => (verdict, decided),
            Ending::Resigned => (format!("{verdict}: {lower} resigned"), decided),
            Ending::Abandoned => (format!("{upper} left: {lower} stayed away"), Standing::Stopped),
            _ => (format!("{} called the game off", by.unwrap_or("You")), Standing::Stopped),
        };
        (self.headline, self.is_over) = (headline, true);
        self.standing = near.is_none().then_some(standing);
    }

    /// Something other than the opponent holds the game up.
    pub(super) fn hold(&mut self, headline: &str) {
        self.may_shoot = false;
        if !self.is_over {
            self.headline = headline.into();
        }
    }

    /// A shot of the player's that is on its way.
    pub(super) fn fire(&mut self, at: Cell) {
        self.shots.push(Shot { ours: true, at, hit: None, sunk: None });
        self.hold("Waiting for the answer…");
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.answers().any(|(at, _)| at == cell)
    }

    /// Whether the player may fire these as one turn.
    pub fn takes(&self, cells: &[Cell]) -> bool {
        let is_new = |(n, &cell): (usize, &Cell)| self.is_open(cell) && !cells[..n].contains(&cell);
        self.may_shoot
            && cells.len() == self.salvo.unwrap_or(1)
            && cells.iter().enumerate().all(is_new)
    }

    /// Each turn of one side's, as a part of `shots`.
    pub fn turns(&self, ours: bool) -> Vec<Range<usize>> {
        let mut turns: Vec<Range<usize>> = Vec::new();
        for n in (0..self.shots.len()).filter(|&n| self.shots[n].ours == ours) {
            match turns.last_mut() {
                Some(turn) if turn.end == n && self.rules.turns() == Turn::Salvo => turn.end += 1,
                _ => turns.push(n..n + 1),
            }
        }
        turns
    }

    /// What one side knew of the other's grid after the first `seen` shots.
    pub fn chart(&self, ours: bool, seen: usize) -> TargetGrid {
        let mut chart = TargetGrid::new(self.rules);
        for shot in self.shots.iter().take(seen).filter(|shot| shot.ours == ours) {
            shot.hit.inspect(|&hit| chart.note(shot.at, hit, shot.sunk.map(|(_, ship)| ship)));
        }
        chart
    }

    /// The near side's answered shots, in order.
    pub fn answers(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.shots.iter().filter(|shot| shot.ours).filter_map(|shot| Some((shot.at, shot.hit?)))
    }

    /// For a list of games, such as "You won · 31 shots".
    pub(super) fn summary(&self) -> String {
        let shots = plural(self.answers().count(), "shot", "shots");
        match self.is_over {
            true => format!("{} · {shots}", self.headline),
            false => format!("{} of {} hit · {shots}", self.hits(), self.rules.cells()),
        }
    }

    pub(super) fn hits(&self) -> usize {
        self.answers().filter(|&(_, hit)| hit).count()
    }
}
