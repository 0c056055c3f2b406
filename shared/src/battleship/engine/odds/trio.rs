//! Counts the layouts of three ships around others that are fixed, for each of their placements.
//!
//! With one ship on a placement, the other two have the product of the placements still free to them, less
//! the pairs of those that clash. Every term of that is a sum over the parts of rectangles, since
//! three rectangles that overlap in pairs all overlap. So nothing is tried in combination, and the
//! same few sums serve many positions at once, one in each lane of a vector.

use std::ptr;

use super::placement::{Outline, PARTS};

pub(super) const LANES: usize = 32;

/// A count for each position. Sums may wrap on the way, since each result, being at most a number
/// of pairs of placements, fits.
pub(super) type Lanes = [u16; LANES];
/// For each part of the grid.
type Field = [Lanes; PARTS];

const ZERO: Lanes = [0; LANES];
/// For each ship, the other two.
const OTHERS: [[usize; 2]; 3] = [[1, 2], [2, 0], [0, 1]];

/// Room for the sums, which is used again for each batch of positions.
pub(super) struct Trio {
    /// How many free placements of each ship have each part.
    covered: Box<[Field; 3]>,
    scratch: Box<Field>,
    /// By ship and placement.
    placements: [Vec<Sums>; 3],
}

#[derive(Clone, Copy)]
struct Sums {
    /// 1 or 0.
    free: Lanes,
    /// With the free placements of each of the other ships.
    clashes: [Lanes; 3],
}

impl Trio {
    pub(super) fn new() -> Self {
        let field = [ZERO; PARTS];
        Self {
            covered: Box::new([field; 3]),
            scratch: Box::new(field),
            placements: Default::default(),
        }
    }

    /// `fixed` gives each lane's other ships. `tell` gets a ship, a placement, and its layouts.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn count<'a>(
        &mut self,
        ships: [&[Outline]; 3],
        fixed: impl Iterator<Item = (usize, &'a Outline)>,
        mut tell: impl FnMut(usize, usize, &Lanes),
    ) {
        let Self { covered, scratch, placements } = self;
        **scratch = [ZERO; PARTS];
        for (lane, outline) in fixed {
            for &part in &outline.parts {
                scratch[usize::from(part)][lane] += 1;
            }
        }
        // Ships with the same placements have the same sums, which only the first of them works out.
        let first = ships.map(|own| ships.iter().position(|&all| ptr::eq(all, own)).unwrap_or(0));
        let distinct = || (0..3).filter(|&ship| first[ship] == ship);
        let mut sizes = [ZERO; 3];
        for ship in distinct() {
            covered[ship] = [ZERO; PARTS];
            placements[ship].resize(ships[ship].len(), Sums { free: ZERO, clashes: [ZERO; 3] });
            for (sums, outline) in placements[ship].iter_mut().zip(ships[ship]) {
                sums.free = each(gather(scratch, outline), ZERO, |a, b| u16::from(a == b));
                spread(&mut covered[ship], outline, sums.free);
                sizes[ship] = add(sizes[ship], sums.free);
            }
        }
        let others = |ship: usize| OTHERS[ship].map(|other| first[other]);
        for ship in distinct() {
            for other in distinct().filter(|other| others(ship).contains(other)) {
                for (sums, outline) in placements[ship].iter_mut().zip(ships[ship]) {
                    sums.clashes[other] = gather(&covered[other], outline);
                }
            }
        }
        for ship in distinct() {
            // Of the clashing pairs of the other two, those that also clash with a placement are already
            // out of the product. They are the sum of this field over its parts.
            let [one, other] = others(ship);
            for part in 0..PARTS {
                scratch[part] = sub(ZERO, mul(covered[one][part], covered[other][part]));
            }
            let (mut pairs, are_twins) = (ZERO, one == other);
            for (sums, outline) in placements[one].iter().zip(ships[one]) {
                let clashes = mul(sums.free, sums.clashes[other]);
                spread(scratch, outline, if are_twins { add(clashes, clashes) } else { clashes });
                pairs = add(pairs, clashes);
            }
            for (sums, outline) in placements[other].iter().zip(ships[other]).filter(|_| !are_twins)
            {
                spread(scratch, outline, mul(sums.free, sums.clashes[one]));
            }
            for (placement, (sums, outline)) in placements[ship].iter().zip(ships[ship]).enumerate()
            {
                let product =
                    mul(sub(sizes[one], sums.clashes[one]), sub(sizes[other], sums.clashes[other]));
                let layouts = mul(sums.free, add(sub(product, pairs), gather(scratch, outline)));
                for twin in (0..3).filter(|&twin| first[twin] == ship) {
                    tell(twin, placement, &layouts);
                }
            }
        }
    }
}

#[inline(always)]
fn spread(field: &mut Field, outline: &Outline, amount: Lanes) {
    for &part in &outline.parts {
        field[usize::from(part)] = add(field[usize::from(part)], amount);
    }
}

/// The sum of what was spread by the placements that clash with this one.
#[inline(always)]
fn gather(field: &Field, outline: &Outline) -> Lanes {
    // The parts take turns: a cell or a corner, an edge, and so on.
    let (mut sum, (pairs, last)) = (ZERO, outline.parts.as_chunks());
    for &[part, edge] in pairs {
        sum = sub(add(sum, field[usize::from(part)]), field[usize::from(edge)]);
    }
    last.first().map_or(sum, |&part| add(sum, field[usize::from(part)]))
}

#[inline(always)]
fn add(a: Lanes, b: Lanes) -> Lanes {
    each(a, b, u16::wrapping_add)
}

#[inline(always)]
fn sub(a: Lanes, b: Lanes) -> Lanes {
    each(a, b, u16::wrapping_sub)
}

#[inline(always)]
fn mul(a: Lanes, b: Lanes) -> Lanes {
    each(a, b, u16::wrapping_mul)
}

/// Inlined, so that it becomes vector instructions in its caller.
#[inline(always)]
fn each(mut a: Lanes, b: Lanes, operation: impl Fn(u16, u16) -> u16) -> Lanes {
    for lane in 0..LANES {
        a[lane] = operation(a[lane], b[lane]);
    }
    a
}
