//! The board, and the controls under it.

use client::mastermind::{Draft, Edit};
use leptos::prelude::*;
use shared::mastermind::Board;
use web_sys::MouseEvent;

use super::{
    desk::{Desk, Move},
    hands::Hands,
    pegs, words,
};
use crate::{
    browser,
    ui::{Live, button, effect, group, live, live_text, redrawn, when},
};

/// The last button says `submit`. `extras` gives what goes over the colours, and among the buttons.
pub(super) fn playfield(
    desk: Desk,
    board: Board,
    submit: &'static str,
    extras: Live<[AnyView; 2]>,
) -> AnyView {
    let rows = move || desk.get().map(|at| at.rows).unwrap_or_default();
    let in_play = move || desk.draft().is_some();
    let progress = Memo::new(move |_| 2 * rows().len() + usize::from(in_play()));
    effect(move |_| {
        if progress.get() > 1 {
            browser::scroll_to(".draft, .playfield .secret");
        }
    });
    let played = redrawn(move || {
        Some(group(
            "played",
            (1..).zip(rows()).map(|(number, row)| pegs::played_row(number, row)).collect(),
        ))
    });
    let unused = live(move || {
        (progress.get().div_ceil(2) + 1..=board.tries().into())
            .map(|n| pegs::unused_row(n, board))
            .collect::<Vec<_>>()
    });
    let is_spent = move || {
        !in_play() && (!rows().is_empty() || desk.get().is_some_and(|at| at.secret.is_some()))
    };
    view! {
        <div class="board" role="group" aria-label="Board">
            {played}
            {when(in_play, move || draft_row(desk, board))}
            <div aria-hidden="true" hidden=live(is_spent)>{unused}</div>
            {redrawn(move || Some(pegs::secret_row(desk.get()?.secret?)))}
        </div>
        {when(in_play, move || controls(desk, board, submit, extras()))}
    }
    .into_any()
}

fn draft_row(desk: Desk, board: Board) -> AnyView {
    let holes: Vec<AnyView> =
        (0..board.pegs().into()).map(|index| draft_hole(desk, index)).collect();
    view! {
        <div class="row draft" role="group" aria-label="Your guess">
            <span class="number">{live_text(move || desk.get().map_or(1, |at| at.rows.len() + 1).to_string())}</span>
            {holes}
            <span class="label" aria-hidden="true">"Hold"</span>
            <Hands desk />
        </div>
    }
    .into_any()
}

/// The row is one tab stop: the arrows move in it, and H holds.
fn draft_hole(desk: Desk, index: usize) -> AnyView {
    let peg = move || desk.draft()?.peg(index);
    let is_held = move || desk.draft().is_some_and(|draft| draft.is_held(index));
    let cursor = move || desk.draft().as_ref().map_or(Some(0), Draft::cursor);
    let is_stop = move || cursor().or_else(|| desk.draft()?.nearest_peg()) == Some(index);
    let label = move || {
        let held = if is_held() { ", held" } else { "" };
        format!("Hole {}, {}{held}", index + 1, peg().map_or("empty", words::colour))
    };
    view! {
        <span class="slot">
            <button
                data-hole=index.to_string()
                aria-label=live(label)
                aria-current=live(move || (cursor() == Some(index)).to_string())
                tabindex=live(move || if is_stop() { "0" } else { "-1" }.to_owned())
                on:click=move |_| desk.edit(Edit::Tap(index))
            >
                {redrawn(move || Some(pegs::hole(index, peg())))}
            </button>
            <button
                class="hold"
                tabindex="-1"
                aria-label=format!("Hold peg {}", index + 1)
                aria-pressed=live(move || is_held().to_string())
                on:click=move |_| desk.edit(Edit::Hold(Some(index)))
            ></button>
        </span>
    }
    .into_any()
}

fn controls(
    desk: Desk,
    board: Board,
    submit: &'static str,
    [above, beside]: [AnyView; 2],
) -> AnyView {
    let colour = |peg: u8| {
        view! {
            <button aria-label=words::palette_entry(peg) on:click=move |_| desk.edit(Edit::Place { hole: None, peg })>
                <span class=format!("peg c{peg}") data-peg=peg.to_string()></span>
                {peg.to_string()}
            </button>
        }
        .into_any()
    };
    let guess = move |event: MouseEvent| {
        if event.detail() <= 1 {
            desk.act(Move::Submit);
        }
    };
    let problem = move || desk.get().map(|at| at.problem).unwrap_or_default();
    view! {
        <div class="tray">
            <p class="problem" class:shown=live(move || !problem().is_empty()) aria-live="assertive">{live_text(problem)}</p>
            {above}
            <div class="palette" role="group" aria-label="Colours">{(1..=board.colours()).map(colour).collect::<Vec<_>>()}</div>
            <div class="actions">
                {button("Undo", move || desk.edit(Edit::Backspace))}
                {beside}
                <button class="button primary" on:click=guess>{submit}</button>
            </div>
        </div>
    }
    .into_any()
}
