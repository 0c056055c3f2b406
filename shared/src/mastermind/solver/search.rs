//! Branch and bound over sets of candidates.

use std::ops::Range;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxHashMap;

use super::{
    scorer::WIN,
    symmetry::Symmetry,
    table::{Spread, Table},
};
use crate::mastermind::Code;

/// Up to this size, trying the candidates themselves is quicker than rating every guess.
const SMALL: usize = 10;

/// Names a set by the sum of its members' keys: its size in the low 16 bits, and 112 bits of hash.
type Key = u128;

pub(super) struct Search {
    guesses: Vec<Code>,
    table: Table,
    keys: Vec<Key>,
    known: FxHashMap<Key, Floor>,
}

/// No play of a set has a smaller total.
#[derive(Clone, Copy)]
struct Floor {
    total: u32,
    /// Some play has just this total.
    exact: bool,
}

/// The candidates that give a guess one answer.
struct Part {
    key: Key,
    members: Range<usize>,
    floor: u32,
}

impl Search {
    pub(super) fn new(guesses: Vec<Code>, candidates: &[Code]) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let keys = candidates.iter().map(|_| rng.random::<Key>() << 16 | 1).collect();
        let table = Table::new(&guesses, candidates);
        Self { guesses, table, keys, known: FxHashMap::default() }
    }

    /// The least total for all candidates, and a guess that reaches it.
    pub(super) fn best(&mut self, symmetry: &Symmetry) -> (u32, Option<Code>) {
        let all: Vec<u16> = (0..self.keys.len() as u16).collect();
        let (total, guess) = self.search(&all, symmetry, 0..u32::MAX);
        (total, guess.map(|guess| self.guesses[guess]))
    }

    /// The least total for some of the candidates.
    pub(super) fn total(&mut self, set: &[u16], symmetry: &Symmetry) -> u32 {
        let key = set.iter().fold(0, |key: Key, &c| key.wrapping_add(self.keys[usize::from(c)]));
        self.total_below(set, key, symmetry, u32::MAX)
    }

    /// The least total if it is below `limit`, and otherwise a floor that is not.
    fn total_below(&mut self, set: &[u16], key: Key, symmetry: &Symmetry, limit: u32) -> u32 {
        let floor = self.floor(set, key);
        if floor.exact || floor.total >= limit {
            return floor.total;
        }
        let (total, guess) = self.search(set, symmetry, floor.total..limit);
        self.known.insert(key, Floor { total, exact: guess.is_some() });
        total
    }

    /// What is known of a set without a search.
    fn floor(&mut self, set: &[u16], key: Key) -> Floor {
        let size = set.len() as u32;
        if size <= 2 {
            return Floor { total: (2 * size).saturating_sub(1), exact: true };
        }
        if let Some(&floor) = self.known.get(&key) {
            return floor;
        }
        let floor = self.obvious(set).unwrap_or_else(|| {
            let (_, spread) = self.table.rate(set);
            // With no part larger than two, the floor is reached.
            Floor { total: spread.floor(size), exact: spread.merit >= size }
        });
        self.known.insert(key, floor);
        floor
    }

    /// A candidate that tells all others apart, or all but a pair, is as good as any guess can be.
    fn obvious(&self, set: &[u16]) -> Option<Floor> {
        let (size, mut total) = (set.len() as u32, None);
        for &candidate in set.iter().filter(|_| set.len() <= SMALL) {
            let answer = self.table.answers(self.table.as_guess(candidate));
            match size - set.iter().fold(0u32, |seen, &c| seen | 1 << answer(c)).count_ones() {
                0 => return Some(Floor { total: 2 * size - 1, exact: true }),
                1 => total = Some(2 * size),
                _ => {}
            }
        }
        total.map(|total| Floor { total, exact: true })
    }

    /// The best guess with a total in `window`, whose start is a floor. Without one, its end.
    fn search(
        &mut self,
        set: &[u16],
        symmetry: &Symmetry,
        window: Range<u32>,
    ) -> (u32, Option<usize>) {
        let (size, (merits, spread)) = (set.len() as u32, self.table.rate(set));
        let merits = &merits.as_flattened()[..self.guesses.len()];
        let (floor, ceiling) = (window.start.max(spread.floor(size)), spread.ceiling(size));
        let mut best = (window.end, None);
        // The guesses of most merit go first, and their total rules out most others unseen.
        for tier in [spread.merit..spread.merit + 1, 2..spread.merit] {
            let least = tier.start.max((ceiling + 1).saturating_sub(best.0));
            let tier = least as u8..tier.end as u8;
            let guesses = (0..merits.len()).filter(|&guess| tier.contains(&merits[guess]));
            let guesses = guesses.filter(|&guess| symmetry.is_first(self.guesses[guess]));
            for (promise, guess) in self.shortlist(set, spread, guesses, best.0) {
                if promise >= best.0 {
                    break;
                }
                let total = self.try_guess(set, guess, spread, symmetry, best.0);
                if total <= floor {
                    return (total, Some(guess));
                } else if total < best.0 {
                    best = (total, Some(guess));
                }
            }
        }
        best
    }

    /// Each way to split `set` whose sizes promise a total below `limit`, the best first.
    fn shortlist(
        &self,
        set: &[u16],
        spread: Spread,
        guesses: impl Iterator<Item = usize>,
        limit: u32,
    ) -> Vec<(u32, usize)> {
        let floors: Vec<u32> = (0..=set.len() as u32).map(|size| spread.floor(size)).collect();
        let mut list: Vec<(u32, Key, usize)> = Vec::new();
        for guess in guesses {
            let parts = &self.split(set, guess)[..WIN];
            let promise =
                set.len() as u32 + parts.iter().map(|&key| floors[size(key)]).sum::<u32>();
            if promise < limit {
                // A plain sum would be the same for every split.
                let split = parts.iter().fold(0, |sum, key| sum ^ key.wrapping_mul(key >> 64));
                list.push((promise, split, guess));
            }
        }
        list.sort_unstable();
        list.dedup_by_key(|&mut (promise, split, _)| (promise, split));
        list.into_iter().map(|(promise, _, guess)| (promise, guess)).collect()
    }

    /// The total with `guess` first if it is below `limit`, and otherwise a floor that is not.
    fn try_guess(
        &mut self,
        set: &[u16],
        guess: usize,
        spread: Spread,
        symmetry: &Symmetry,
        limit: u32,
    ) -> u32 {
        let (members, mut parts) = self.parts(set, guess, spread);
        let mut total = set.len() as u32 + parts.iter().map(|part| part.floor).sum::<u32>();
        // Cheap floors for all parts first, since they settle most guesses.
        for part in parts.iter_mut().rev() {
            let floor = self.floor(&members[part.members.clone()], part.key).total.max(part.floor);
            total += floor - std::mem::replace(&mut part.floor, floor);
            if total >= limit {
                return total;
            }
        }
        let symmetry = symmetry.after(self.guesses[guess]);
        for part in parts {
            let others = total - part.floor;
            total = others
                + self.total_below(&members[part.members], part.key, &symmetry, limit - others);
            if total >= limit {
                break;
            }
        }
        total
    }

    /// The key of each answer's part.
    fn split(&self, set: &[u16], guess: usize) -> [Key; WIN + 1] {
        let (answer, mut parts) = (self.table.answers(guess), [0 as Key; WIN + 1]);
        for &candidate in set {
            let part = &mut parts[answer(candidate)];
            *part = part.wrapping_add(self.keys[usize::from(candidate)]);
        }
        parts
    }

    /// `set` sorted by answer, and its parts but for a win, the smallest first.
    fn parts(&self, set: &[u16], guess: usize, spread: Spread) -> (Vec<u16>, Vec<Part>) {
        let (mut parts, mut next, mut end) = (Vec::with_capacity(WIN), [0; WIN + 1], 0);
        for (answer, key) in self.split(set, guess).into_iter().enumerate() {
            next[answer] = end;
            end += size(key);
            if answer != WIN && key != 0 {
                parts.push(Part {
                    key,
                    members: next[answer]..end,
                    floor: spread.floor(size(key) as u32),
                });
            }
        }
        parts.sort_unstable_by_key(|part| part.members.len());
        let (answer, mut members) = (self.table.answers(guess), vec![0; set.len()]);
        for &candidate in set {
            let next = &mut next[answer(candidate)];
            members[*next] = candidate;
            *next += 1;
        }
        (members, parts)
    }
}

fn size(key: Key) -> usize {
    (key as u16).into()
}
