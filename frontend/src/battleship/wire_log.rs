//! Every message to and from a program, and the report on it.

use leptos::prelude::*;
use shared::battleship::{Entry, Event, Note, Side};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Battleship, game::Game, state::State, words};
use crate::ui::{button, card, live, paragraph, redrawn};

pub(super) fn wire_log(game: Battleship) -> AnyView {
    let last = Memo::new(move |_| game.read().game().map_or(0, |game| game.log.last()));
    let rows = move || {
        let count = last.get().into();
        untrack(|| {
            let state = game.read();
            state
                .game()
                .iter()
                .flat_map(|game| game.log.entries())
                .take(count)
                .map(|entry| row(&state, entry))
                .collect::<Vec<_>>()
        })
    };
    let report = redrawn(move || {
        let report = game.read().game()?.program()?.report.clone()?;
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
            button("Save as text", move || _ = untrack(|| game.read().game().and_then(save))),
        ],
    )
}

fn row(state: &State, entry: &Entry) -> AnyView {
    let meaning = match entry.event {
        Event::Shot(at) => Event::Shot(words::place(state, at)).to_string(),
        ref event => event.to_string(),
    };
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
            <td>{entry.bytes.to_string()}</td>
            <td>{meaning}</td>
        </tr>
        {entry.notes.iter().map(note).collect::<Vec<_>>()}
    }
    .into_any()
}

fn save(game: &Game) -> Option<()> {
    let mut text: String = game.log.entries().iter().map(|entry| format!("{entry}\n")).collect();
    text.extend(game.program()?.report.iter().map(|report| format!("\n{report}\n")));
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    let data = String::from(js_sys::encode_uri_component(&text));
    link.set_attribute("href", &format!("data:text/plain;charset=utf-8,{data}")).ok()?;
    link.set_attribute("download", "wire-log.txt").ok()?;
    link.click();
    Some(())
}
