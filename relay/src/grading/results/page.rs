//! The tournament's page: one file, for a projector.

use std::cmp::Reverse;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use shared::battleship::tcp::Role;

use super::pairing::{Pairing, Played};

/// The file is written anew as games end. An open game is left alone.
const RELOAD: &str = "setInterval(() => location.hash.length > 1 || location.reload(), 2000)";

/// `total` is how many pairings there will be in the end.
pub(in crate::grading) fn page(names: &[&str], pairings: &[Pairing], total: usize) -> String {
    let finished = pairings.iter().filter(|pairing| pairing.winner().is_some()).count();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Battleship tournament" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body style={ "--students:" (names.len()) } {
                header {
                    h1 { "Battleship tournament" }
                    @if pairings.len() < total {
                        p { (pairings.len()) " of " (total) " games played" }
                        progress value=(pairings.len()) max=(total) aria-label="Games played" {}
                        script { (PreEscaped(RELOAD)) }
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
        }
    };
    page.into_string()
}

fn matrix(names: &[&str], pairings: &[Pairing]) -> Markup {
    let mut cells = vec![vec![None; names.len()]; names.len()];
    for p in pairings.iter() {
        cells[p.students[0]][p.students[1]] = Some(p);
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
    let label = format!("{}. {}", title(names, pairing), result(names, pairing));
    html! { a class=(class) href={ "#" (anchor(pairing)) } title=(label) aria-label=(label) { (sign) } }
}

fn standings(names: &[&str], pairings: &[Pairing]) -> Markup {
    let tally = |student: usize| {
        let own = pairings.iter().filter(|pairing| pairing.students.contains(&student));
        let won = own.clone().filter(|pairing| pairing.winner() == Some(student)).count();
        let finished = own.clone().filter(|pairing| pairing.winner().is_some()).count();
        let faults = own.filter(|pairing| pairing.culprit() == Some(student)).count();
        ((Reverse(won), faults, Reverse(finished)), names[student])
    };
    let mut rows: Vec<_> = (0..names.len()).map(tally).collect();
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
        article id=(anchor(pairing)) tabindex="-1" {
            a.back href="#" { "Back to the matrix" }
            h2 { (title(names, pairing)) }
            p { strong { (result(names, pairing)) } " " (pairing.cause) }
            pre { (pairing.story) }
        }
    }
}

fn anchor(pairing: &Pairing) -> String {
    format!("game-{}-{}", pairing.students[0], pairing.students[1])
}

fn title(names: &[&str], pairing: &Pairing) -> String {
    format!("{} connects to {}", names[pairing.students[0]], names[pairing.students[1]])
}

fn result(names: &[&str], pairing: &Pairing) -> String {
    match (pairing.winner(), pairing.culprit()) {
        (Some(winner), _) => format!("{} won.", names[winner]),
        (_, Some(culprit)) => format!("{} is at fault.", names[culprit]),
        (None, None) => "Not finished, with neither shown to be at fault.".into(),
    }
}
