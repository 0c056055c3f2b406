//! The tournament's page: one file, for a projector.

use std::cmp::Reverse;

use maud::{Markup, PreEscaped, html};
use shared::battleship::tcp::Role;

use super::pairing::{Pairing, Played};
use crate::html::document;

const TITLE: &str = "Battleship tournament";

/// The file is written anew as games end. An open game is left alone.
const RELOAD: &str = "setInterval(() => location.hash.length > 1 || location.reload(), 2000)";

/// `total` is how many pairings there are in a whole tournament.
pub(super) fn page(
    names: &[&str],
    pairings: &[&Pairing],
    total: usize,
    is_running: bool,
) -> String {
    let finished = pairings.iter().filter(|pairing| pairing.winner().is_some()).count();
    let body = html! {
        body style={ "--students:" (names.len()) } {
            header {
                h1 { (TITLE) }
                @if is_running {
                    p { (pairings.len()) " of " (total) " games played" }
                    progress value=(pairings.len()) max=(total) aria-label="Games played" {}
                    script { (PreEscaped(RELOAD)) }
                } @else if pairings.len() < total {
                    p { "Stopped after " (pairings.len()) " of " (total) " games" }
                } @else {
                    p { (finished) " of " (total) " games were finished" }
                }
            }
            main {
                (matrix(names, pairings))
                (standings(names, pairings))
                @for pairing in pairings { (game(names, pairing)) }
            }
        }
    };
    document(TITLE, include_str!("page.css"), &body)
}

fn matrix(names: &[&str], pairings: &[&Pairing]) -> Markup {
    let mut cells = vec![vec![None; names.len()]; names.len()];
    for pairing in pairings {
        let [row, column] = places(names, pairing);
        cells[row][column] = Some(pairing);
    }
    html! {
        section {
            h2 { "Who can play whom" }
            div.scroll tabindex="0" role="group" aria-label="Matrix" {
                table.matrix {
                    tr {
                        td.axes { "listens →" br; "connects ↓" }
                        @for name in names { th scope="col" { span title=(name) { (name) } } }
                    }
                    @for (i, row) in cells.iter().enumerate() {
                        tr {
                            th scope="row" { span title=(names[i]) { (names[i]) } }
                            @for (j, pairing) in row.iter().enumerate() {
                                td.self[i == j] { @if let Some(pairing) = pairing { (cell(names, pairing)) } }
                            }
                        }
                    }
                }
            }
            ul.key {
                li { b.won { "←" } b.won { "↑" } "Finished; the arrow points to the winner" }
                li { b.failed { "✕←" } b.failed { "✕↑" } "Not finished; it points to the fault" }
            }
        }
    }
}

fn cell(names: &[&str], pairing: &Pairing) -> Markup {
    let arrow = |role| if role == Role::Connector { "←" } else { "↑" };
    let (class, sign) = match (pairing.played, pairing.played.at_fault()) {
        (Played::Won(role), _) => ("won", arrow(role).to_owned()),
        (_, Some(role)) => ("failed", format!("✕{}", arrow(role))),
        (_, None) => ("unclear", "?".to_owned()),
    };
    let label = format!("{}. {}", title(pairing), result(pairing));
    html! { a class=(class) href={ "#" (anchor(names, pairing)) } title=(label) aria-label=(label) { (sign) } }
}

fn standings(names: &[&str], pairings: &[&Pairing]) -> Markup {
    let tally = |student: &str| {
        let own =
            pairings.iter().filter(|pairing| pairing.students.iter().any(|name| name == student));
        let won = own.clone().filter(|pairing| pairing.winner() == Some(student)).count();
        let finished = own.clone().filter(|pairing| pairing.winner().is_some()).count();
        let faults = own.filter(|pairing| pairing.culprit() == Some(student)).count();
        (Reverse(won), faults, Reverse(finished))
    };
    let mut rows: Vec<_> = names.iter().map(|&name| (tally(name), name)).collect();
    rows.sort_by_key(|&(rank, _)| rank);
    html! {
        section {
            h2 { "Standings" }
            table.standings {
                tr { @for head in ["Place", "Program", "Won", "Lost", "At fault"] { th scope="col" { (head) } } }
                @for &(rank, name) in &rows {
                    @let (Reverse(won), faults, Reverse(finished)) = rank;
                    tr {
                        td { (1 + rows.partition_point(|&(other, _)| other < rank)) }
                        th scope="row" { span title=(name) { (name) } }
                        td { (won) } td { (finished - won) } td.faults[faults > 0] { (faults) }
                    }
                }
            }
        }
    }
}

fn game(names: &[&str], pairing: &Pairing) -> Markup {
    html! {
        article id=(anchor(names, pairing)) tabindex="-1" {
            a.back href="#" { "Back to the matrix" }
            h2 { (title(pairing)) }
            p { strong { (result(pairing)) } " " (pairing.cause) }
            pre { (pairing.story) }
        }
    }
}

/// Of the connector and the listener among `names`.
fn places(names: &[&str], pairing: &Pairing) -> [usize; 2] {
    pairing
        .students
        .each_ref()
        .map(|student| names.iter().position(|name| name == student).unwrap_or(0))
}

fn anchor(names: &[&str], pairing: &Pairing) -> String {
    let [connector, listener] = places(names, pairing);
    format!("game-{connector}-{listener}")
}

fn title(Pairing { students: [connector, listener], .. }: &Pairing) -> String {
    format!("{connector} connects to {listener}")
}

fn result(pairing: &Pairing) -> String {
    match (pairing.winner(), pairing.culprit()) {
        (Some(winner), _) => format!("{winner} won."),
        (_, Some(culprit)) => format!("{culprit} is at fault."),
        (None, None) => "Not finished, with neither shown to be at fault.".into(),
    }
}
