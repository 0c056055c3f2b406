//! The board, and the controls under it.

use leptos::prelude::*;
use shared::mastermind::{Board, Mode};
use web_sys::MouseEvent;

use super::{
    Mastermind,
    draft::Draft,
    hands::Hands,
    pegs,
    state::{Stage, State},
    words,
};
use crate::{
    browser,
    ui::{button, group, live, redrawn, when},
};

#[component]
pub(super) fn Playfield(game: Mastermind, board: Board) -> impl IntoView {
    let count = Memo::new(move |_| game.read().rows().len());
    Effect::new(move || {
        if count.get() > 0 {
            browser::scroll_to(".draft, .playfield .secret");
        }
    });
    let in_play = move || game.read().ending().is_none();
    let played = redrawn(move || {
        let state = game.read();
        let rows = (1..).zip(state.rows()).map(|(number, &row)| pegs::played_row(number, row));
        Some(group("played", rows.collect()))
    });
    let unused = live(move || {
        (count.get() + 2..=board.tries().into())
            .map(|n| pegs::unused_row(n, board))
            .collect::<Vec<_>>()
    });
    view! {
        <div class="board" role="group" aria-label="Board">
            {played}
            {when(in_play, move || draft_row(game, board))}
            <div aria-hidden="true" hidden=live(move || !in_play())>{unused}</div>
            {redrawn(move || Some(pegs::secret_row(game.read().ending()?.secret)))}
        </div>
        {when(in_play, move || controls(game, board))}
    }
    .into_any()
}

fn draft_row(game: Mastermind, board: Board) -> AnyView {
    let holes: Vec<AnyView> =
        (0..board.pegs().into()).map(|index| draft_hole(game, index)).collect();
    view! {
        <div class="row draft" role="group" aria-label="Your guess">
            <span class="number">{live(move || (game.read().rows().len() + 1).to_string())}</span>
            {holes}
            <span class="label" aria-hidden="true">"Hold"</span>
            <Hands game />
        </div>
    }
    .into_any()
}

/// The row is one tab stop: the arrows move in it, and H holds.
fn draft_hole(game: Mastermind, index: usize) -> AnyView {
    let hole = move || game.read().draft.hole(index);
    let is_stop = move || {
        let draft = &game.read().draft;
        draft.cursor().or(draft.nearest_peg()) == Some(index)
    };
    let label = move || {
        let held = if hole().held { ", held" } else { "" };
        format!("Hole {}, {}{held}", index + 1, hole().peg.map_or("empty", words::colour))
    };
    view! {
        <span class="slot">
            <button
                data-hole=index.to_string()
                aria-label=live(label)
                aria-current=live(move || (game.read().draft.cursor() == Some(index)).to_string())
                tabindex=live(move || if is_stop() { "0" } else { "-1" }.to_owned())
                on:click=move |_| game.change(|state| state.edit(&|draft| draft.tap(index)))
            >
                {redrawn(move || Some(pegs::hole(index, hole().peg)))}
            </button>
            <button
                class="hold"
                tabindex="-1"
                aria-label=format!("Hold peg {}", index + 1)
                aria-pressed=live(move || hole().held.to_string())
                on:click=move |_| game.change(|state| state.edit(&|draft| draft.toggle_hold(index)))
            ></button>
        </span>
    }
    .into_any()
}

fn controls(game: Mastermind, board: Board) -> AnyView {
    let colour = |peg: u8| {
        view! {
            <button aria-label=words::palette_entry(peg) on:click=move |_| game.change(|state| state.place(None, peg))>
                <span class=format!("peg c{peg}") data-peg=peg.to_string()></span>
                {peg.to_string()}
            </button>
        }
        .into_any()
    };
    let guess = move |event: MouseEvent| {
        if event.detail() <= 1 {
            game.change(State::guess);
        }
    };
    let problem = move || {
        let state = game.read();
        state.problem.clone().filter(|_| state.stage != Stage::Refused).unwrap_or_default()
    };
    view! {
        <div class="tray">
            <p class="problem" class:shown=live(move || !problem().is_empty()) aria-live="assertive">{live(problem)}</p>
            {redrawn(move || super::review::hint(game))}
            <div class="palette" role="group" aria-label="Colours">{(1..=board.colours()).map(colour).collect::<Vec<_>>()}</div>
            <div class="actions">
                {button("Undo", move || game.change(|state| state.edit(&Draft::backspace)))}
                {when(move || game.read().choice.mode == Mode::Practice, move || button("Hint", move || game.ask_for_hint()))}
                <button class="button primary" on:click=guess>"Guess"</button>
            </div>
        </div>
    }
    .into_any()
}
