use crate::mastermind::{
    Board, Code,
    code::{MAX_COLOURS, MAX_PEGS},
};

/// The ways to shuffle holes and colours that leave every guess so far as it was. Two guesses that
/// one of them turns into each other cost the same.
pub(super) struct Symmetry {
    shuffles: Vec<Shuffle>,
    /// A bit for each colour that no guess has used. Any of these can stand for any other.
    unused: u16,
}

#[derive(Clone, Copy)]
struct Shuffle {
    /// The hole that each hole takes its peg from.
    holes: [u8; MAX_PEGS],
    /// What each used colour becomes; 0 for the others.
    colours: [u8; MAX_COLOURS + 1],
}

impl Symmetry {
    pub(super) fn new(board: Board) -> Self {
        let mut shuffles = vec![Shuffle { holes: [0; MAX_PEGS], colours: [0; MAX_COLOURS + 1] }];
        // Each further hole is inserted at every place of every order so far.
        for hole in 1..usize::from(board.pegs()) {
            let insert = |(mut shuffle, place): (Shuffle, usize)| {
                shuffle.holes[hole] = hole as u8;
                shuffle.holes.swap(hole, place);
                shuffle
            };
            let places = |&shuffle: &Shuffle| (0..=hole).map(move |place| (shuffle, place));
            shuffles = shuffles.iter().flat_map(places).map(insert).collect();
        }
        Self { shuffles, unused: (1..=board.colours()).map(|colour| 1 << colour).sum() }
    }

    /// What is left of it once `guess` is played.
    pub(super) fn after(&self, guess: Code) -> Self {
        let pegs = guess.pegs();
        let keep = |mut shuffle: Shuffle| {
            let mut unused = self.unused;
            for (&hole, &peg) in shuffle.holes.iter().zip(pegs) {
                let colour = &mut shuffle.colours[usize::from(pegs[usize::from(hole)])];
                if *colour == 0 && unused & 1 << peg != 0 {
                    *colour = peg;
                    unused ^= 1 << peg;
                }
                if *colour != peg {
                    return None;
                }
            }
            Some(shuffle)
        };
        let unused = pegs.iter().fold(self.unused, |unused, peg| unused & !(1 << peg));
        Self { shuffles: self.shuffles.iter().copied().filter_map(keep).collect(), unused }
    }

    /// Whether `guess` is the lowest of those that are alike.
    pub(super) fn is_first(&self, guess: Code) -> bool {
        let pegs = guess.pegs();
        self.shuffles.iter().copied().all(|mut shuffle| {
            let mut unused = self.unused;
            for (&hole, &peg) in shuffle.holes.iter().zip(pegs) {
                let colour = &mut shuffle.colours[usize::from(pegs[usize::from(hole)])];
                if *colour == 0 {
                    *colour = unused.trailing_zeros() as u8;
                    unused &= unused.wrapping_sub(1);
                }
                if *colour != peg {
                    return *colour > peg;
                }
            }
            true
        })
    }
}
