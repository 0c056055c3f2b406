//! Every message to and from a program, and the report on it.

use client::battleship::Wire;
use leptos::prelude::*;
use shared::battleship::tcp::{Entry, Note, Side};

use super::parts::Battleship;
use crate::{
    browser,
    ui::{button, card, live, paragraph, redrawn, text, when},
};

pub(super) fn wire_log(game: Battleship) -> AnyView {
    when(move || game.read().wire().is_some(), move || log_card(game))
}

fn log_card(game: Battleship) -> AnyView {
    let last = Memo::new(move |_| game.read().wire().map_or(0, |wire| wire.log.last()));
    let rows = move || {
        last.with(|_| ());
        let draw = |wire: Wire<'_>| {
            wire.log
                .entries()
                .iter()
                .map(|entry| row(entry, wire.meaning(entry)))
                .collect::<Vec<_>>()
        };
        untrack(|| game.read().wire().map(draw).unwrap_or_default())
    };
    let report = redrawn(move || {
        let report = text(game.read().wire()?.report()?.to_string());
        Some(view! { <h3>"Report"</h3><pre>{report}</pre> }.into_any())
    });
    let heads = ["Time", "Way", "Bytes", "Meaning"]
        .map(|text| view! { <th scope="col">{text}</th> }.into_any());
    let table = view! {
        <div class="wire" tabindex="0" role="region" aria-label="Wire log">
            <table><thead><tr>{Vec::from(heads)}</tr></thead><tbody>{live(rows)}</tbody></table>
        </div>
    };
    card(
        "Wire log",
        vec![
            table.into_any(),
            report,
            button("Save as text", move || _ = untrack(|| game.read().wire().map(save))),
        ],
    )
}

fn row(entry: &Entry, meaning: String) -> AnyView {
    let (class, way) =
        if entry.from == Side::Us { ("sent", "→ sent") } else { ("received", "← got") };
    let note = |note: &Note| {
        let text =
            paragraph(if note.broke.is_some() { "fault" } else { "remark" }, &note.to_string());
        view! { <tr class=class><td colspan="4">{text}</td></tr> }.into_any()
    };
    view! {
        <tr class=class>
            <td>{format!("{}.{:03}", entry.millis / 1000, entry.millis % 1000)}</td>
            <td>{if entry.bytes.is_empty() { "" } else { way }}</td>
            <td translate="no">{entry.bytes.to_string()}</td>
            <td>{meaning}</td>
        </tr>
        {entry.notes.iter().map(note).collect::<Vec<_>>()}
    }
    .into_any()
}

fn save(wire: Wire<'_>) {
    browser::download("wire-log.txt", &wire.text());
}
