use serde::{Deserialize, Serialize};

use crate::battleship::ship::Ship;

/// A named set of rules, with any options that override its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    rules: Set,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Turns>,
    #[serde(skip_serializing_if = "Option::is_none")]
    touching: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Set {
    #[default]
    Classroom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Turns {
    Alternate,
    HitAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadFleet {
    #[error("A fleet is one straight ship of 4 cells and one of 2, on the grid.")]
    Shape,
    #[error("Ships may touch but not overlap. Choose a free place.")]
    Overlap,
    #[error("Under these rules ships may not touch, even at a corner. Move them apart.")]
    Touch,
}

impl Rules {
    /// A ship of 4 and a ship of 2, which may touch. Turns alternate, and no sinking is announced.
    pub const CLASSROOM: Self = Self { rules: Set::Classroom, turns: None, touching: None };
    pub(in crate::battleship) const CLASSROOM_LENGTHS: [u8; 2] = [4, 2];

    /// Of the ships, the longest first.
    pub fn lengths(self) -> &'static [u8] {
        match self.rules {
            Set::Classroom => &Self::CLASSROOM_LENGTHS,
        }
    }

    /// The hits that sink a fleet.
    pub fn cells(self) -> usize {
        self.lengths().iter().copied().map(usize::from).sum()
    }

    pub fn ships_may_touch(self) -> bool {
        self.touching.unwrap_or(true)
    }

    pub fn hit_earns_a_shot(self) -> bool {
        self.turns == Some(Turns::HitAgain)
    }

    /// Whether `ships`, the longest first, make a legal fleet.
    pub fn check(self, ships: &[Ship]) -> Result<(), BadFleet> {
        if !ships.iter().map(|ship| ship.length()).eq(self.lengths().iter().copied()) {
            return Err(BadFleet::Shape);
        }
        let mut taken = 0;
        for ship in ships {
            if !self.ships_may_touch() && ship.surroundings() & taken != 0 {
                return Err(BadFleet::Touch);
            }
            let cells = ship.mask();
            if cells & taken != 0 {
                return Err(BadFleet::Overlap);
            }
            taken |= cells;
        }
        Ok(())
    }
}
