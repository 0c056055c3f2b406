//! The rule sets, in the player's words.

use shared::battleship::{
    Cell, Ship,
    referee::{RuleSet, Rules, Turn},
};

/// Every ship that any fleet has, the longest first.
pub const SHIPS: [&str; 11] = [
    "Carrier",
    "Battleship",
    "Cruiser",
    "Submarine",
    "Destroyer",
    "Corvette",
    "Minesweeper",
    "Gunboat",
    "Cutter",
    "Tug",
    "Launch",
];

/// A fleet that is being placed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub rules: Rules,
    /// The longest first.
    pub ships: Vec<Ship>,
}

/// Which of [`SHIPS`] is number `ship` of its fleet.
pub fn kind(rules: Rules, ship: usize) -> usize {
    let kind = match rules.set() {
        RuleSet::Standard => ship,
        RuleSet::TenShips => 1 + ship,
        _ => 1 + 3 * ship,
    };
    kind.min(SHIPS.len() - 1)
}

pub fn set_name(set: RuleSet) -> &'static str {
    match set {
        RuleSet::Standard => "Standard",
        RuleSet::TenShips => "Ten ships",
        _ => "Classroom",
    }
}

/// `name`, and the rule set unless that is the first.
pub(super) fn titled(name: &str, set: RuleSet) -> String {
    if set == RuleSet::Classroom { name.into() } else { format!("{name} · {}", set_name(set)) }
}

/// All that a player needs to know.
pub fn describe(rules: Rules) -> String {
    let fleet = match rules.set() {
        RuleSet::Standard => "five ships, of 5, 4, 3, 3 and 2 cells",
        RuleSet::TenShips => "a ship of 4 cells, two of 3, three of 2 and four of 1",
        _ => "a ship of 4 and a ship of 2",
    };
    let apart =
        if rules.ships_may_touch() { "" } else { " Ships may not touch, even at a corner." };
    let turns = match rules.turns() {
        Turn::HitAgain => " A hit earns another shot.",
        Turn::Salvo => " A turn is a salvo: one shot for each of your ships afloat.",
        _ => "",
    };
    let sunk = if rules.announces_sinking() { " A sunk ship is shown." } else { "" };
    format!("{} rules: {fleet}.{apart}{turns}{sunk}", set_name(rules.set()))
}

impl Layout {
    /// With `ship` in place of number `moved`, or else why it cannot go there.
    pub fn with(&self, moved: usize, ship: Ship) -> Result<Vec<Ship>, String> {
        let name = |ship| SHIPS[kind(self.rules, ship)];
        let mut others = self.ships.iter().enumerate().filter(|&(n, _)| n != moved);
        if let Some((other, _)) = others.find(|&(_, &other)| self.rules.clash(ship, other)) {
            let rule = match self.rules.ships_may_touch() {
                true => "Ships may touch, but not overlap.",
                false => "Ships may not touch, even at a corner.",
            };
            return Err(format!("The {} is in the way. {rule}", name(other)));
        }
        let mut ships = self.ships.clone();
        ships.get_mut(moved).into_iter().for_each(|place| *place = ship);
        Ok(ships)
    }

    /// The place for ship number `moved` that is nearest to `wish` and lies the same way. If it fits
    /// nowhere, the nearest all the same.
    pub fn nearest(&self, moved: usize, wish: Ship) -> Ship {
        let (x, y) = (wish.bow().x(), wish.bow().y());
        let places = Cell::all().map(|bow| wish.placed(bow.x(), bow.y(), wish.is_vertical()));
        let nearest = places.min_by_key(|&ship| {
            (
                self.with(moved, ship).is_err(),
                (ship.bow().x() - x).abs() + (ship.bow().y() - y).abs(),
            )
        });
        nearest.unwrap_or(wish)
    }

    /// As [`with`](Self::with), but the ships in the way move aside if they can.
    pub fn making_room(mut self, moved: usize, ship: Ship) -> Option<Vec<Ship>> {
        *self.ships.get_mut(moved)? = ship;
        for other in (0..self.ships.len()).filter(|&other| other != moved) {
            self.ships[other] = self.nearest(other, self.ships[other]);
        }
        self.rules.check(&self.ships).ok().map(|()| self.ships)
    }
}
