//! Two grids and their shots, whoever the opponent is.

use shared::battleship::{Cell, Ending, MatchView, Phase, Seat, Ship};

use crate::{Standing, words::plural};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Battle {
    pub headline: String,
    /// The last answered shot of each side, the near one first.
    pub reports: [String; 2],
    /// The near side's, which is the player's own, and the far side's.
    pub grids: [Grid; 2],
    pub shots: Vec<Shot>,
    /// The hits that sink a fleet.
    pub cells: usize,
    /// `None` for a spectator.
    pub standing: Option<Standing>,
    pub is_over: bool,
    pub may_shoot: bool,
    pub may_resign: bool,
    /// Whether the heat map is on, where it is allowed.
    pub heat: Option<bool>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The near side fired it.
    pub ours: bool,
    pub at: Cell,
    /// `None` until it is answered.
    pub hit: Option<bool>,
}

/// Who is on the near side, and who on the far one.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    /// `None` when that is the player.
    pub(super) near: Option<&'a str>,
    pub(super) far: &'a str,
}

impl Battle {
    /// With no shot yet.
    pub(super) fn between(names: Names<'_>, [near, far]: [Vec<Ship>; 2], cells: usize) -> Self {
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
        Self { grids, cells, ..Self::default() }
    }

    pub(super) fn of_match(view: &MatchView, near: Seat, names: Names<'_>) -> Self {
        let ships = [near, near.other()].map(|s| view.fleets[s].as_deref().unwrap_or(&[]).to_vec());
        let mut battle = Self::between(names, ships, view.rules.cells());
        for shot in &view.shots {
            battle.shots.push(Shot { ours: shot.by == near, at: shot.at, hit: Some(shot.hit) });
        }
        for ours in [true, false] {
            if let Some(shot) = view.shots.iter().rfind(|shot| (shot.by == near) == ours) {
                battle.report(names, ours, &shot.at.to_string(), shot.hit);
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

    pub(super) fn report(&mut self, names: Names<'_>, ours: bool, place: &str, hit: bool) {
        let who = if ours { names.near.unwrap_or("You") } else { names.far };
        let result = if hit { "hit" } else { "miss" };
        self.reports[usize::from(!ours)] = format!("{who} shot at {place}: {result}.");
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
        self.shots.push(Shot { ours: true, at, hit: None });
        self.hold("Waiting for the answer…");
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.answers().any(|(at, _)| at == cell)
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
            false => format!("{} of {} hit · {shots}", self.hits(), self.cells),
        }
    }

    pub(super) fn hits(&self) -> usize {
        self.answers().filter(|&(_, hit)| hit).count()
    }
}
