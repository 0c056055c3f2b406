//! Finds the hard level's weights, by multiplicative weights: each round's shooter cares more for
//! the layouts that have cost most so far. It then keeps the few shooters that mix best.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::weighted::{LAYOUTS, SHOOTERS, STEPS_TO_DOUBLE, heaviest};
use crate::battleship::{Cell, engine::ShotMask};

const SEED: u64 = 1;
const ROUNDS: usize = 160;
/// The shots, summed over the rounds, for which a layout's weight doubles.
const SHOTS_TO_DOUBLE: u32 = 20;
/// Costs count in eighths of a shot, since a class's cost is a mean over eight symmetries.
const UNIT: u32 = 8;

struct Shooter {
    weights: Vec<u8>,
    /// By class.
    costs: Vec<u32>,
}

/// The content of `weights.bin`.
pub fn train() -> Vec<u8> {
    train_for(ROUNDS)
}

fn train_for(rounds: usize) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut spent: Vec<u32> = (0..LAYOUTS.classes).map(|_| rng.random_range(0..UNIT)).collect();
    let mut shooters = Vec::new();
    for _ in 0..rounds {
        let most = spent.iter().copied().max().unwrap_or_default();
        let steps =
            |cost: u32| (most - cost) * u32::from(STEPS_TO_DOUBLE) / (SHOTS_TO_DOUBLE * UNIT);
        let weights: Vec<u8> =
            spent.iter().map(|&cost| 255u32.saturating_sub(steps(cost)) as u8).collect();
        let costs = costs(&weights);
        for (spent, cost) in spent.iter_mut().zip(&costs) {
            *spent += cost;
        }
        shooters.push(Shooter { weights, costs });
    }
    best_mix(&shooters).iter().flat_map(|shooter| &shooter.weights).copied().collect()
}

/// Swaps one shooter at a time for a better one, until no swap helps.
fn best_mix(shooters: &[Shooter]) -> Vec<&Shooter> {
    let mut mix: Vec<&Shooter> =
        shooters.iter().step_by(shooters.len() / SHOOTERS).take(SHOOTERS).collect();
    let mut least = u64::MAX;
    loop {
        let before = least;
        for (place, shooter) in
            (0..SHOOTERS).flat_map(|place| shooters.iter().map(move |s| (place, s)))
        {
            let old = std::mem::replace(&mut mix[place], shooter);
            match excess(&mix) {
                excess if excess < least => least = excess,
                _ => mix[place] = old,
            }
        }
        if least == before {
            return mix;
        }
    }
}

/// Weighs the slowest classes most, but more smoothly than the worst alone would.
fn excess(mix: &[&Shooter]) -> u64 {
    const PAR: u32 = 33 * UNIT * SHOOTERS as u32;
    let cost = |class: usize| mix.iter().map(|shooter| shooter.costs[class]).sum::<u32>();
    (0..LAYOUTS.classes).map(|class| u64::from(cost(class).saturating_sub(PAR)).pow(4)).sum()
}

/// Plays every layout at once, and gives each class's mean.
fn costs(weights: &[u8]) -> Vec<u32> {
    let mut sums = vec![(0, 0); LAYOUTS.classes];
    let mut games = vec![(ShotMask::default(), LAYOUTS.all.clone(), 0)];
    while let Some((shot_mask, layouts, shots)) = games.pop() {
        match heaviest(layouts.iter(), weights, shot_mask.unknown()) {
            Some(cell) => {
                let hit = |&(cells, _): &(u128, usize)| cells & Cell::bit(cell) != 0;
                let (hits, misses) = layouts.into_iter().partition(hit);
                games.push((shot_mask.with(cell, true), hits, shots + 1));
                games.push((shot_mask.with(cell, false), misses, shots + 1));
            }
            None => {
                for &(_, class) in layouts.iter() {
                    sums[class] = (sums[class].0 + shots * UNIT, sums[class].1 + 1);
                }
            }
        }
    }
    sums.into_iter().map(|(sum, layouts)| sum / layouts).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::weighted::WEIGHTS, *};

    /// The mean shots to sink a fleet, and those for the fleet that hides best.
    fn mean_and_worst(weights: &[u8]) -> (f64, f64) {
        let costs: Vec<_> = weights.chunks(LAYOUTS.classes).map(costs).collect();
        let shots = |class: usize| {
            f64::from(costs.iter().map(|costs| costs[class]).sum::<u32>())
                / f64::from(UNIT)
                / costs.len() as f64
        };
        let shots: Vec<_> = LAYOUTS.all.iter().map(|&(_, class)| shots(class)).collect();
        (shots.iter().sum::<f64>() / shots.len() as f64, shots.iter().copied().fold(0.0, f64::max))
    }

    #[test]
    fn a_short_training_leaves_less_to_hide_behind_than_none() {
        let (trained, untrained) = (train_for(SHOOTERS), vec![u8::MAX; LAYOUTS.classes]);
        assert_eq!(trained.len(), WEIGHTS.len());
        assert!(mean_and_worst(&trained).1 < mean_and_worst(&untrained).1 - 5.0);
    }

    #[test]
    fn the_hard_level_has_no_hiding_place() {
        let (mean, worst) = mean_and_worst(WEIGHTS);
        assert!(mean <= 34.0 && worst <= 37.0, "mean {mean}, worst {worst}");
    }
}
