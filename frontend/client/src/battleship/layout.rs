use shared::battleship::{Cell, Ship, referee::Rules};

/// A fleet that is being placed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub rules: Rules,
    /// The longest first.
    pub ships: Vec<Ship>,
}

impl Layout {
    /// With `ship` in place of number `moved`, or else the number of the ship that is in its way.
    pub fn with(&self, moved: usize, ship: Ship) -> Result<Vec<Ship>, usize> {
        let mut others = self.ships.iter().enumerate().filter(|&(n, _)| n != moved);
        if let Some((other, _)) = others.find(|&(_, &other)| self.rules.clash(ship, other)) {
            return Err(other);
        }
        let mut ships = self.ships.clone();
        if let Some(place) = ships.get_mut(moved) {
            *place = ship;
        }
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
