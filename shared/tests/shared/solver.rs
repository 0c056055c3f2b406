use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use shared::mastermind::{BadRows, Board, Code, Feedback, Row, RowReview, Solver, review};

use crate::{rng, seeded};

fn board(pegs: u8, colours: u8) -> Board {
    Board::new(pegs, colours, 8, true).unwrap()
}

fn reviewed(secret: &str, guesses: &str) -> Vec<RowReview> {
    let code = |text| Board::CLASSIC.parse_code(text).unwrap();
    let row = |guess| Row::new(code(guess), code(secret).score(code(guess)));
    let rows: Vec<Row> = guesses.split(' ').map(row).collect();
    (0..rows.len()).map(|n| review(Board::CLASSIC, &rows[..n], rows[n]).unwrap()).collect()
}

/// Tries every guess at every step, with no bound and no symmetry.
struct Exhaustive {
    guesses: Vec<Code>,
    known: HashMap<Vec<Code>, u32>,
}

impl Exhaustive {
    fn best(&mut self, set: &[Code]) -> u32 {
        if !self.known.contains_key(set) {
            let guesses = self.guesses.clone().into_iter();
            let useful = guesses
                .filter(|&g| set.contains(&g) || set.iter().any(|c| c.score(g) != set[0].score(g)));
            let best = useful.map(|guess| self.total(set, guess)).min().unwrap();
            self.known.insert(set.to_vec(), best);
        }
        self.known[set]
    }

    fn total(&mut self, set: &[Code], guess: Code) -> u32 {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        set.iter()
            .filter(|&&c| c != guess)
            .for_each(|&c| parts.entry(c.score(guess)).or_default().push(c));
        set.len() as u32 + parts.values().map(|part| self.best(part)).sum::<u32>()
    }
}

#[test]
fn finds_the_published_optimal_totals() {
    for (pegs, colours, total) in [(3, 4, 206), (4, 4, 905), (4, 6, 5625)] {
        let advice = Solver::new(board(pegs, colours), &[]).unwrap().best();
        assert_eq!((advice.total, advice.exact), (total, true), "{pegs}×{colours}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn agrees_with_an_exhaustive_search(
        seed: u64,
        (pegs, colours, repeats) in prop::sample::select(vec![
            (3, 3, true), (3, 5, true), (4, 3, true), (4, 4, true), (5, 2, true), (5, 3, true), (3, 6, false), (4, 5, false),
        ]),
    ) {
        let (board, mut rng) = (Board::new(pegs, colours, 8, repeats).unwrap(), rng(seed));
        let (secret, mut rows) = (board.random_code(&mut rng), Vec::new());
        while Solver::new(board, &rows).unwrap().candidates().len() > 18 {
            let guess = board.random_code(&mut rng);
            rows.extend((guess != secret).then(|| Row::new(guess, secret.score(guess))));
        }
        let mut solver = Solver::new(board, &rows).unwrap();
        let mut plain = Exhaustive { guesses: board.codes().collect(), known: HashMap::new() };
        let (set, advice, other) = (solver.candidates().to_vec(), solver.best(), board.random_code(&mut rng));
        prop_assert_eq!(advice.total, plain.best(&set));
        prop_assert_eq!(advice.total, plain.total(&set, advice.guess));
        prop_assert_eq!(solver.total(other).unwrap(), plain.total(&set, other));
    }

    #[test]
    fn following_the_estimates_wins_on_the_super_board(seed: u64) {
        let (secret, mut rows) = (Board::SUPER.random_code(&mut rng(seed)), Vec::<Row>::new());
        while !rows.last().is_some_and(|row| row.wins()) {
            let advice = Solver::new(Board::SUPER, &rows).unwrap().best();
            prop_assert!(rows.len() < 8 && advice.exact == (advice.candidates <= 12));
            rows.push(Row::new(advice.guess, secret.score(advice.guess)));
        }
    }
}

#[test]
fn names_only_the_rows_in_conflict() {
    let row = |guess, black, white| {
        Row::new(Board::CLASSIC.parse_code(guess).unwrap(), Feedback { black, white })
    };
    let error = |rows: &[Row]| Solver::new(Board::CLASSIC, rows).err().unwrap().to_string();
    assert_eq!(
        error(&[row("1111", 0, 0), row("2233", 1, 0), row("1111", 1, 0)]),
        "No code fits row 1 (1111=0,0) and row 3 (1111=1,0) together. Check the black and white pegs there."
    );
    assert!(
        error(&[row("1122", 0, 0), row("3456", 3, 1)])
            .starts_with("No code fits row 2 (3456=3,1).")
    );
    assert!(matches!(Solver::new(Board::SUPER, &[row("1122", 0, 0)]), Err(BadRows::Code(_))));
}

#[test]
fn a_review_refuses_the_rows_that_the_solver_does() {
    let row = |guess, black| {
        Row::new(Board::CLASSIC.parse_code(guess).unwrap(), Feedback { black, white: 0 })
    };
    for (board, rows) in [
        (Board::CLASSIC, vec![row("1111", 0), row("2233", 1), row("1111", 1)]),
        (Board::CLASSIC, vec![row("1111", 0), row("1111", 1), row("2233", 1)]),
        (Board::SUPER, vec![row("1122", 0)]),
    ] {
        let (&last, earlier) = rows.split_last().unwrap();
        assert_eq!(review(board, earlier, last), Err(Solver::new(board, &rows).err().unwrap()));
    }
}

#[test]
fn reviews_each_row() {
    let game = reviewed("3456", "1122 1345 3456");
    assert_eq!(
        game.iter().map(|row| row.best.candidates).collect::<Vec<_>>(),
        [1296, 256, game[1].left]
    );
    assert_eq!(
        game.iter().map(|row| row.contradicts.clone()).collect::<Vec<_>>(),
        [vec![], vec![1], vec![]]
    );
    assert_eq!(game[0].best.guess.to_string(), "1123");
    assert!(game[0].loss > 0.0 && game[0].luck < 0.0 && game[2].luck > 0.0);
    // Best play's expectation, plus every loss, less all luck, is the length of the game.
    let drift: f32 = game.iter().map(|row| row.loss - row.luck).sum();
    assert!((game[0].best.expected() + drift - 3.0).abs() < 1e-4);
}

#[test]
fn a_guess_as_good_as_the_best_is_called_the_best() {
    let game = reviewed("3456", "6564");
    assert_eq!((game[0].best.guess.to_string().as_str(), game[0].loss), ("6564", 0.0));
}
