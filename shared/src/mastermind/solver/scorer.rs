use crate::mastermind::{
    Code,
    code::{MAX_COLOURS, MAX_PEGS},
};

/// Codes that are scored at once, which the compiler turns into vector instructions.
pub(super) const LANES: usize = 128;
/// The answer to a right guess. The others are numbered below it.
pub(super) const WIN: usize = 20;

pub(super) type Lanes = [u8; LANES];

/// [`Code::score`] of one code against many, with each feedback as a small number.
pub(super) struct Scorer(Vec<Block>);

/// Up to [`LANES`] of the codes.
pub(super) struct Block {
    holes: [Lanes; MAX_PEGS],
    counts: [Lanes; MAX_COLOURS],
}

impl Scorer {
    pub(super) fn new(codes: &[Code]) -> Self {
        let block = |codes: &[Code]| {
            let mut block =
                Block { holes: [[0; LANES]; MAX_PEGS], counts: [[0; LANES]; MAX_COLOURS] };
            for (lane, code) in codes.iter().enumerate() {
                for (hole, &peg) in block.holes.iter_mut().zip(code.pegs()) {
                    hole[lane] = peg;
                }
                for (c, n) in block.counts.iter_mut().zip(code.colour_counts()) {
                    c[lane] = n;
                }
            }
            block
        };
        Self(codes.chunks(LANES).map(block).collect())
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.0
    }
}

impl Block {
    /// The lanes past the last code answer 0.
    #[inline(always)]
    pub(super) fn answers(&self, code: Code) -> Lanes {
        let (mut black, mut common) = ([0u8; LANES], [0u8; LANES]);
        for (hole, &peg) in self.holes.iter().zip(code.pegs()) {
            for i in 0..LANES {
                black[i] = black[i].wrapping_add(u8::from(hole[i] == peg));
            }
        }
        for (counts, ours) in self.counts.iter().zip(code.colour_counts()) {
            for i in 0..LANES {
                common[i] = common[i].wrapping_add(counts[i].min(ours));
            }
        }
        let pegs = code.pegs().len() as u8;
        // Black is at most common, so counting through that triangle leaves no gaps.
        std::array::from_fn(|i| {
            let row = common[i].wrapping_mul(common[i].wrapping_add(1)) / 2;
            if black[i] == pegs { WIN as u8 } else { row.wrapping_add(black[i]) }
        })
    }
}
