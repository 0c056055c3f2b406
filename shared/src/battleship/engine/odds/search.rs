//! Places ships one by one: first whichever covers the next open hit, and then the longest.

use std::array;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxHashMap;

use super::{
    placement::{Outline, Placements},
    trio::{LANES, Lanes, Trio},
};

/// A ship's place in the fleet, and the number of one of its placements.
type Placed = (usize, usize);

pub(super) struct Search<'a> {
    fleet: &'a [&'a Placements],
    /// Only when it samples.
    rng: Option<Xoshiro256PlusPlus>,
    placed: Vec<Placed>,
    /// Of each step down to this one, end to end.
    branches: Vec<Placed>,
    /// Positions that wait to be counted together, by the set of ships that they have left.
    batches: FxHashMap<u16, Batch>,
    trio: Trio,
    layouts: f64,
    /// By ship and placement.
    counts: Vec<Vec<f64>>,
}

#[derive(Default)]
struct Batch {
    /// How many positions each stands for.
    weights: Vec<f64>,
    /// Each with its position.
    placed: Vec<(usize, Placed)>,
}

impl<'a> Search<'a> {
    /// The layouts that cover all `hits`, in all and for each placement of each ship. With `samples`, it
    /// follows that many paths, each choosing one branch at random and standing for all of them.
    pub(super) fn run(
        fleet: &'a [&'a Placements],
        hits: u128,
        samples: Option<u32>,
    ) -> (f64, Vec<Vec<f64>>) {
        let mut search = Self {
            fleet,
            rng: samples.map(|samples| Xoshiro256PlusPlus::seed_from_u64(samples.into())),
            placed: Vec::new(),
            branches: Vec::new(),
            batches: FxHashMap::default(),
            trio: Trio::new(),
            layouts: 0.0,
            counts: fleet.iter().map(|placements| vec![0.0; placements.all.len()]).collect(),
        };
        let paths = samples.unwrap_or(1);
        for _ in 0..paths {
            search.descend((1 << fleet.len()) - 1, hits, 0, 1.0 / f64::from(paths));
        }
        for (left, b) in std::mem::take(&mut search.batches) {
            search.count(left, &b);
        }
        (search.layouts, search.counts)
    }

    /// `left` has a bit for each ship still to place, and `hits` are those still to cover.
    fn descend(&mut self, left: u16, hits: u128, barred: u128, mut weight: f64) {
        if hits == 0 && left.count_ones() <= 3 {
            return self.arrive(left, weight);
        }
        let (fleet, next_hit, start) =
            (self.fleet, hits & hits.wrapping_neg(), self.branches.len());
        for ship in ships(left).take(if hits == 0 { 1 } else { usize::MAX }) {
            let Placements { all, clear, .. } = fleet[ship];
            let (placements, mut end) =
                (if hits == 0 { 0..*clear } else { *clear..all.len() }, self.branches.len());
            // Writing each and keeping some is quicker than a branch that cannot be predicted.
            self.branches.resize(end + placements.len(), (0, 0));
            for (placement, place) in placements.clone().zip(&all[placements]) {
                self.branches[end] = (ship, placement);
                end += usize::from(place.cells & (barred | next_hit) == next_hit);
            }
            self.branches.truncate(end);
        }
        let mut followed = start..self.branches.len();
        if let Some(rng) = self.rng.as_mut().filter(|_| !followed.is_empty()) {
            let chosen = rng.random_range(followed.clone());
            weight *= followed.len() as f64;
            followed = chosen..chosen + 1;
        }
        for branch in followed {
            let (ship, placement) = self.branches[branch];
            let place = fleet[ship].all[placement];
            self.placed.push((ship, placement));
            self.descend(left & !(1 << ship), hits & !place.cells, barred | place.reach, weight);
            self.placed.pop();
        }
        self.branches.truncate(start);
    }

    fn arrive(&mut self, left: u16, weight: f64) {
        if left == 0 {
            self.layouts += weight;
            for &(ship, placement) in &self.placed {
                self.counts[ship][placement] += weight;
            }
            return;
        }
        let batch = self.batches.entry(left).or_default();
        batch.placed.extend(self.placed.iter().map(|&placed| (batch.weights.len(), placed)));
        batch.weights.push(weight);
        if batch.weights.len() == LANES {
            let batch = std::mem::take(batch);
            self.count(left, &batch);
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn count(&mut self, left: u16, batch: &Batch) {
        let (fleet, mut ships) = (self.fleet, ships(left));
        let three: [Option<usize>; 3] = array::from_fn(|_| ships.next());
        // A ship that is not there has one placement, which clashes with nothing.
        let nowhere = [Outline::default()];
        let clear = |ship: usize| &fleet[ship].outlines[..fleet[ship].clear];
        let fixed = batch.placed.iter().map(|&(lane, (ship, n))| (lane, &fleet[ship].outlines[n]));
        let weights: [f64; LANES] =
            array::from_fn(|n| batch.weights.get(n).copied().unwrap_or(0.0));
        let (is_even, mut totals) = (weights == [1.0; LANES], [0; LANES]);
        let tell = |which: usize, placement: usize, layouts: &Lanes| {
            let Some(ship) = three[which] else { return };
            self.counts[ship][placement] += match is_even {
                // Whole numbers add up side by side, which fractions may not.
                true => layouts.iter().copied().map(u32::from).sum::<u32>().into(),
                false => layouts
                    .iter()
                    .zip(weights)
                    .map(|(&n, weight)| f64::from(n) * weight)
                    .sum::<f64>(),
            };
            if which == 0 {
                for (total, &n) in totals.iter_mut().zip(layouts) {
                    *total += u32::from(n);
                }
            }
        };
        self.trio.count(three.map(|ship| ship.map_or(&nowhere[..], clear)), fixed, tell);
        let layouts = |lane: usize| f64::from(totals[lane]) * weights[lane];
        self.layouts += (0..LANES).map(layouts).sum::<f64>();
        for &(lane, (ship, n)) in &batch.placed {
            self.counts[ship][n] += layouts(lane);
        }
    }
}

fn ships(set: u16) -> impl Iterator<Item = usize> {
    (0..u16::BITS as usize).filter(move |ship| set >> ship & 1 == 1)
}
