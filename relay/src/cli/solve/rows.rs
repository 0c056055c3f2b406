//! Rows as people write them: `1122=1,0`, `RRGG=1,0`, `1122 1 0` or `1122=1b0w`.

use anyhow::{Context, Result, anyhow, bail};
use shared::mastermind::{Board, COLOUR_NAMES, Code, Feedback, Row};

const FORM: &str =
    "Write the guess and then its black and white pegs, as in 1122=1,0 or RRYY=1b0w.";

pub(super) fn parse(board: Board, arguments: &[String]) -> Result<Vec<Row>> {
    let rows = (1..).zip(split(arguments)).map(|(n, text)| {
        row(board, &text).map_err(|error| anyhow!("Cannot read row {n} ({text:?}). {error}"))
    });
    rows.collect()
}

/// Whether any guess has a colour's letter, so that the reader thinks in colours, not numbers.
pub(super) fn name_colours(arguments: &[String]) -> bool {
    let rows = split(arguments);
    rows.iter().filter_map(|row| halves(row)).any(|(guess, _)| guess.contains(char::is_alphabetic))
}

/// The shell splits `1122 = 1, 0` into four arguments, and leaves two quoted rows as one.
fn split(arguments: &[String]) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in arguments.iter().flat_map(|argument| argument.split_whitespace()) {
        match rows.last_mut() {
            Some(row) if continues(row, word) => *row += &format!(" {word}"),
            _ => rows.push(word.to_owned()),
        }
    }
    rows
}

fn continues(row: &str, word: &str) -> bool {
    let Some((_, pegs)) = halves(row).filter(|(_, pegs)| symbols(pegs) > 0) else { return true };
    feedback(&format!("{pegs} {word}")).is_some() || symbols(word) == 0 && feedback(pegs).is_none()
}

/// The guess and its pegs. Without `=`, only a guess in one word shows where it ends.
fn halves(row: &str) -> Option<(&str, &str)> {
    let is_guess = |word| symbols(word) >= (*Board::PEGS.start()).into();
    row.split_once('=').or_else(|| row.split_once(' ').filter(|&(word, _)| is_guess(word)))
}

fn symbols(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphanumeric()).count()
}

fn row(board: Board, text: &str) -> Result<Row> {
    let (guess, pegs) = halves(text).context(FORM)?;
    Ok(Row::new(code(board, guess)?, feedback(pegs).context(FORM)?))
}

/// Two numbers, black first, or numbers that `b` and `w` name, where one of 0 may be left out.
fn feedback(text: &str) -> Option<Feedback> {
    let text = text.to_ascii_lowercase().replace('b', " b ").replace('w', " w ");
    let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    let (black, white) = match words[..] {
        [black, "b"] => (black, "0"),
        [white, "w"] => ("0", white),
        [black, white] | [black, "b", white, "w"] | [white, "w", black, "b"] => (black, white),
        _ => return None,
    };
    // A longer number is the next row's guess.
    let count = |number: &str| number.parse().ok().filter(|&count| count < 10);
    Some(Feedback { black: count(black)?, white: count(white)? })
}

fn code(board: Board, text: &str) -> Result<Code> {
    let digit = |c: char| if c.is_alphabetic() { colour(board, c) } else { Ok(c) };
    Ok(board.parse_code(&text.chars().map(digit).collect::<Result<String>>()?)?)
}

/// The digit of the board's colour whose name starts with `letter`.
fn colour(board: Board, letter: char) -> Result<char> {
    let colours = || ('1'..).zip(COLOUR_NAMES).take(board.colours().into());
    let mut named = colours().filter(|(_, name)| name.starts_with(letter.to_ascii_lowercase()));
    match (named.next(), named.next()) {
        (Some((digit, _)), None) => Ok(digit),
        (Some((a, first)), Some((b, second))) => {
            bail!(
                "{letter} could be {first} or {second}. Write {a} for {first} and {b} for {second}."
            )
        }
        (None, _) => {
            let all: Vec<String> =
                colours().map(|(digit, name)| format!("{digit} {name}")).collect();
            bail!(
                "No colour starts with {letter}. Use the numbers or initials of {}.",
                all.join(", ")
            )
        }
    }
}
