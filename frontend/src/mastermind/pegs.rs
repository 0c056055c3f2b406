//! Pegs that only have to be looked at.

use leptos::prelude::*;
use shared::mastermind::{Board, Code, Feedback, Row};

use super::words;
use crate::ui::{group, nothing, text};

/// A hole, with its peg if it has one. The attributes are for [`hands`](super::hands).
pub(super) fn hole(index: usize, peg: Option<u8>) -> AnyView {
    let peg = peg.map(|peg| view! { <span class=format!("peg c{peg}") data-peg=peg.to_string() data-column=index.to_string()></span> });
    view! { <span class="hole">{peg}</span> }.into_any()
}

fn holes(code: Code) -> Vec<AnyView> {
    code.pegs().iter().enumerate().map(|(index, &peg)| hole(index, Some(peg))).collect()
}

/// Several things that a screen reader hears as one.
fn figure(class: &'static str, label: String, children: Vec<AnyView>) -> AnyView {
    view! { <span class=class role="img" aria-label=label>{children}</span> }.into_any()
}

pub(super) fn mark(class: &'static str, words: String) -> AnyView {
    let words = if words.is_empty() { nothing() } else { text(words) };
    view! { <span class=class>{words}</span> }.into_any()
}

/// In a line of text.
pub(super) fn small_code(code: Code) -> AnyView {
    figure("code", words::code(code), holes(code))
}

/// The small black and white pegs.
fn keys(count: usize, Feedback { black, white }: Feedback) -> AnyView {
    let class = |n: u8| {
        if n < black {
            "key black"
        } else if n - black < white {
            "key white"
        } else {
            "key"
        }
    };
    let keys: Vec<AnyView> = (0..count as u8).map(|n| mark(class(n), String::new())).collect();
    let class = if count > 4 { "keys wide" } else { "keys" };
    view! { <span class=class>{keys}</span> }.into_any()
}

fn line(label: String, mut holes: Vec<AnyView>, feedback: Feedback) -> Vec<AnyView> {
    holes.push(keys(holes.len(), feedback));
    holes.insert(0, mark("number", label));
    holes
}

pub(super) fn played_row(number: usize, row: Row) -> AnyView {
    figure(
        "row",
        words::row(number, row),
        line(number.to_string(), holes(row.guess()), row.feedback()),
    )
}

pub(super) fn unused_row(number: usize, board: Board) -> AnyView {
    let holes = (0..board.pegs().into()).map(|index| hole(index, None)).collect();
    group("row unused", line(number.to_string(), holes, Feedback { black: 0, white: 0 }))
}

pub(super) fn secret_row(secret: Code) -> AnyView {
    let mut children = holes(secret);
    children.insert(0, mark("number", String::new()));
    children.push(mark("label", "Secret".into()));
    figure("row secret", format!("The secret: {}", words::code(secret)), children)
}

/// Guesses at one secret, as they would stand on a board.
pub(super) fn example(secret: [u8; 4], guesses: &[[u8; 4]], show_secret: bool) -> AnyView {
    let Ok(secret) = Board::CLASSIC.code(&secret) else { return nothing() };
    let guesses = guesses.iter().filter_map(|guess| Board::CLASSIC.code(guess).ok());
    let rows: Vec<Row> = guesses.map(|guess| Row::new(guess, secret.score(guess))).collect();
    finished(&rows, show_secret.then_some(secret))
}

/// A board that is only for looking at.
pub(super) fn finished(rows: &[Row], secret: Option<Code>) -> AnyView {
    let rows = (1..).zip(rows).map(|(number, &row)| played_row(number, row));
    group("board example", rows.chain(secret.map(secret_row)).collect())
}

/// Another player's rows, as their small pegs alone.
pub(super) fn progress(board: Board, marks: &[Feedback]) -> AnyView {
    let Some(Feedback { black, white }) = marks.last() else { return nothing() };
    let label = format!("Guess {}: {black} black, {white} white.", marks.len());
    figure("progress", label, marks.iter().map(|&mark| keys(board.pegs().into(), mark)).collect())
}

/// For the home page.
pub(crate) fn picture() -> AnyView {
    let rows = example([4, 1, 5, 3], &[[1, 1, 2, 3], [1, 4, 5, 6], [4, 1, 5, 3]], false);
    view! { <div class="picture" aria-hidden="true">{rows}</div> }.into_any()
}
