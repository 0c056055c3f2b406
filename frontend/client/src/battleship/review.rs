//! A game's shots beside the best ones, and what that says of skill and luck.

use std::{cmp::Reverse, ops::Range};

use shared::battleship::Cell;

use super::battle::Shot;

const CERTAIN: u32 = 1_000_000;
/// A shot that gave away less than a percentage point is not worth a second look.
const NOTABLE: u32 = CERTAIN / 100;
const COSTLIEST: usize = 3;

/// Of a ship on each cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chances {
    /// In millionths. Empty if no fleet fits the answers.
    pub(super) cells: Vec<u32>,
    pub exact: bool,
}

/// It fills in as the engine answers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// For each of the near side's shots.
    pub steps: Vec<Step>,
    /// Once every step is there.
    pub verdict: Option<Verdict>,
    /// The steps that gave away most, the worst first.
    pub costliest: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// How many of the battle's shots had been answered when it was chosen.
    pub seen: usize,
    pub chances: Chances,
    pub shot: Cell,
    /// The shot itself, unless another cell was likelier.
    pub best: Cell,
    pub is_in_salvo: bool,
    pub hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// How much of the best chances on offer the shots had, in percent.
    pub skill: u32,
    /// The hits that they would make on average, in tenths.
    pub worth: u32,
    pub hits: u32,
}

impl Chances {
    /// A program's answers may fit none.
    pub fn fit_a_fleet(&self) -> bool {
        !self.cells.is_empty()
    }

    pub fn at(&self, cell: Cell) -> u32 {
        self.cells.get(cell.index()).copied().unwrap_or(0)
    }

    /// Neither 0 nor 100 unless it is certain.
    pub fn percent(&self, cell: Cell) -> u32 {
        match self.at(cell) {
            chance @ (0 | CERTAIN) => chance / NOTABLE,
            chance => ((chance + NOTABLE / 2) / NOTABLE).clamp(1, 99),
        }
    }
}

impl Review {
    /// `turns` are the near side's, and `known` the chances before as many of them as are ready.
    pub(super) fn of(shots: &[Shot], turns: &[Range<usize>], known: Vec<Chances>) -> Self {
        let count = shots.iter().filter(|shot| shot.ours && shot.hit.is_some()).count();
        let mut review = Self::default();
        for (turn, chances) in turns.iter().zip(known) {
            let fired = &shots[turn.clone()];
            let is_shot = |cell| shots[..turn.end].iter().any(|s| s.ours && s.at == cell);
            // A salvo's worst shot is set beside the best cell that it left out, and so on.
            let left_out = likeliest_first(&chances, &mut Cell::all().filter(|&c| !is_shot(c)));
            let own = likeliest_first(&chances, &mut fired.iter().map(|shot| shot.at));
            for (shot, hit) in fired.iter().filter_map(|shot| Some((shot.at, shot.hit?))) {
                let rival = own.iter().rev().zip(&left_out).find(|&(&own, _)| own == shot);
                let rival = rival.map(|(_, &rival)| rival);
                let best =
                    rival.filter(|&rival| chances.at(rival) > chances.at(shot)).unwrap_or(shot);
                let (seen, chances) = (turn.start, chances.clone());
                review.steps.push(Step {
                    seen,
                    chances,
                    shot,
                    best,
                    is_in_salvo: fired.len() > 1,
                    hit,
                });
            }
        }
        if review.steps.len() == count {
            review.sum_up();
        }
        review
    }

    fn sum_up(&mut self) {
        let judged = || self.steps.iter().filter(|step| step.chances.fit_a_fleet());
        let sum = |part: &dyn Fn(&Step) -> u32| judged().map(part).sum::<u32>();
        let taken = sum(&|step| step.chances.at(step.shot));
        let offered = sum(&|step| step.chances.at(step.best));
        let hits = sum(&|step| step.hit.into());
        let skill = if taken == offered { 100 } else { (taken / (offered / 100).max(1)).min(99) };
        let worth = (taken + CERTAIN / 20) / (CERTAIN / 10);
        self.verdict = Some(Verdict { skill, worth, hits });
        let cost = |&n: &usize| {
            let Step { chances, shot, best, .. } = &self.steps[n];
            chances.at(*best) - chances.at(*shot)
        };
        let costly = (0..self.steps.len()).filter(|n| cost(n) >= NOTABLE);
        let mut costliest: Vec<_> = costly.collect();
        costliest.sort_by_key(|n| Reverse(cost(n)));
        self.costliest = costliest;
        self.costliest.truncate(COSTLIEST);
    }
}

fn likeliest_first(chances: &Chances, cells: &mut dyn Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_by_key(|&cell| Reverse(chances.at(cell)));
    cells
}
