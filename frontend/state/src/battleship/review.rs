//! A game's shots beside the best ones, and what that says of skill and luck.

use std::{cmp::Reverse, ops::Range};

use shared::battleship::Cell;

use super::shot::Shot;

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
    /// Empty until every step is there.
    pub summary: String,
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
    pub sentence: String,
    hit: bool,
}

impl Chances {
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
                let (n, result) = (review.steps.len() + 1, if hit { "hit" } else { "miss" });
                let verdict = verdict(&chances, shot, best, fired.len() > 1);
                let sentence = format!("Shot {n} of {count}: {shot}, a {result}. {verdict}");
                let (seen, chances) = (turn.start, chances.clone());
                review.steps.push(Step { seen, chances, shot, best, sentence, hit });
            }
        }
        if review.steps.len() == count {
            review.sum_up();
        }
        review
    }

    fn sum_up(&mut self) {
        let judged = || self.steps.iter().filter(|step| !step.chances.cells.is_empty());
        let sum = |part: &dyn Fn(&Step) -> u32| judged().map(part).sum::<u32>();
        let taken = sum(&|step| step.chances.at(step.shot));
        let offered = sum(&|step| step.chances.at(step.best));
        let hits = sum(&|step| step.hit.into());
        let skill = if taken == offered { 100 } else { (taken / (offered / 100).max(1)).min(99) };
        let worth = (taken + CERTAIN / 20) / (CERTAIN / 10);
        let tenths = |n: u32| format!("{}.{}", n / 10, n % 10);
        let luck = format!(
            "{}{}",
            if 10 * hits < worth { "−" } else { "+" },
            tenths(worth.abs_diff(10 * hits))
        );
        self.summary = format!(
            "Skill {skill}%: the shots had that much of the best chances on offer. Luck {luck}: they were worth {} hits, and made {hits}.",
            tenths(worth)
        );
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

fn verdict(chances: &Chances, shot: Cell, best: Cell, in_a_salvo: bool) -> String {
    let (own, other) = (chances.percent(shot), chances.percent(best));
    let about = if chances.exact { "" } else { "about " };
    let rival = if in_a_salvo { "a likelier cell" } else { "the likeliest" };
    match () {
        () if chances.cells.is_empty() => "By then, no legal fleet fitted the answers.".into(),
        () if best == shot && in_a_salvo => format!("At {about}{own}%, it belonged in the salvo."),
        () if best == shot => format!("At {about}{own}%, no cell was likelier."),
        () if own == other => format!("At {about}{own}%, it was all but as likely as {best}."),
        () => format!("It had {about}{own}%; {rival} was {best}, with {other}%."),
    }
}
