//! `relay mastermind solve`.

use anyhow::{Context, Result, anyhow};
use clap::Args;
use shared::mastermind::{Advice, Board, Feedback, Row, Solver};

use crate::output::say;

/// More candidates than this are counted, but not listed.
const MAX_LISTED: usize = 12;

#[derive(Args)]
pub(super) struct Solve {
    /// Each guess with its black and white pegs, such as 1122=1,0. Colours are numbered from 1
    #[arg(value_name = "GUESS=BLACK,WHITE")]
    rows: Vec<String>,
    #[arg(long, default_value_t = Board::CLASSIC.pegs())]
    pegs: u8,
    #[arg(long, alias = "colors", default_value_t = Board::CLASSIC.colours())]
    colours: u8,
    /// No code or guess uses a colour twice
    #[arg(long)]
    no_repeats: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub(super) fn run(self) -> Result<()> {
        let board = Board::new(self.pegs, self.colours, Board::CLASSIC.tries(), !self.no_repeats)?;
        let rows = (1..).zip(split_rows(&self.rows)).map(|(n, text)| {
            parse_row(board, &text)
                .map_err(|error| anyhow!("Cannot read row {n} ({text:?}). {error}"))
        });
        let mut solver = Solver::new(board, &rows.collect::<Result<Vec<Row>>>()?)?;
        let advice = solver.best();
        say(if self.json { serde_json::to_string(&advice)? } else { describe(advice, &solver) });
        Ok(())
    }
}

/// The shell splits `1122 = 1, 0` into four arguments, and leaves two quoted rows as one.
fn split_rows(arguments: &[String]) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    let is_whole = |row: &str| feedback_digits(row).is_some_and(|digits| digits.len() >= 2);
    for word in arguments.iter().flat_map(|argument| argument.split_whitespace()) {
        match rows.last_mut() {
            Some(row) if !(is_whole(row) || row.contains('=') && word.contains('=')) => {
                *row += &format!(" {word}")
            }
            _ => rows.push(word.to_owned()),
        }
    }
    rows
}

fn feedback_digits(row: &str) -> Option<Vec<u8>> {
    let numbers = row.split_once('=')?.1.split([',', ' ']).filter(|number| !number.is_empty());
    numbers.map(|number| number.parse().ok()).collect()
}

fn parse_row(board: Board, text: &str) -> Result<Row> {
    const FORM: &str = "Write the guess and then its black and white pegs, as in 1122=1,0.";
    let guess = board.parse_code(text.split_once('=').context(FORM)?.0)?;
    let [black, white] =
        feedback_digits(text).and_then(|digits| digits.try_into().ok()).context(FORM)?;
    Ok(Row::new(guess, Feedback { black, white }))
}

fn describe(advice: Advice, solver: &Solver) -> String {
    let Advice { guess, candidates, total, exact, .. } = advice;
    if total == 0 {
        return format!("Solved: the code is {guess}.");
    } else if candidates == 1 {
        return format!("Guess {guess}. It is the only code left.");
    }
    let codes = solver.candidates();
    let listed = codes.iter().filter(|_| codes.len() <= MAX_LISTED).map(|code| format!(" {code}"));
    let listed = Some(listed.collect::<String>())
        .filter(|list| !list.is_empty())
        .map(|list| format!(":{list}"));
    let method = if exact { "exact" } else { "an estimate: the board is too large to search" };
    format!(
        "Guess {guess}.\n{candidates} codes are possible{}.\nBest play needs {:.3} more guesses on average ({method}).",
        listed.unwrap_or_default(),
        advice.expected(),
    )
}
