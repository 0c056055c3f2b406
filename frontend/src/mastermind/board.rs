//! The board, and the controls under it.

use leptos::prelude::*;
use shared::mastermind::{Board, Mode};
use state::mastermind::{Draft, Edit, Intent, Stage};
use web_sys::MouseEvent;

use super::{controller::Mastermind, hands::Hands, pegs, review::hint, words};
use crate::{
    browser,
    ui::{button, effect, group, live, live_text, redrawn, when},
};

#[component]
pub(super) fn Playfield(game: Mastermind, board: Board) -> impl IntoView {
    let count = Memo::new(move |_| game.read().rows().len());
    let is_over = Memo::new(move |_| game.read().ending().is_some());
    effect(move |_| {
        is_over.track();
        if count.get() > 0 {
            browser::scroll_to(".draft, .playfield .secret");
        }
    });
    let in_play = move || !is_over.get();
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
            <span class="number">{live_text(move || (game.read().rows().len() + 1).to_string())}</span>
            {holes}
            <span class="label" aria-hidden="true">"Hold"</span>
            <Hands game />
        </div>
    }
    .into_any()
}

/// The row is one tab stop: the arrows move in it, and H holds.
fn draft_hole(game: Mastermind, index: usize) -> AnyView {
    let peg = move || game.read().draft()?.peg(index);
    let is_held = move || game.read().draft().is_some_and(|draft| draft.is_held(index));
    let cursor = move || game.read().draft().map_or(Some(0), Draft::cursor);
    let is_stop = move || cursor().or_else(|| game.read().draft()?.nearest_peg()) == Some(index);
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
                on:click=move |_| game.act(Intent::Edit(Edit::Tap(index)))
            >
                {redrawn(move || Some(pegs::hole(index, peg())))}
            </button>
            <button
                class="hold"
                tabindex="-1"
                aria-label=format!("Hold peg {}", index + 1)
                aria-pressed=live(move || is_held().to_string())
                on:click=move |_| game.act(Intent::Edit(Edit::Hold(Some(index))))
            ></button>
        </span>
    }
    .into_any()
}

fn controls(game: Mastermind, board: Board) -> AnyView {
    let colour = |peg: u8| {
        view! {
            <button aria-label=words::palette_entry(peg) on:click=move |_| game.act(Intent::Edit(Edit::Place { hole: None, peg }))>
                <span class=format!("peg c{peg}") data-peg=peg.to_string()></span>
                {peg.to_string()}
            </button>
        }
        .into_any()
    };
    let guess = move |event: MouseEvent| {
        if event.detail() <= 1 {
            game.act(Intent::Guess);
        }
    };
    let problem = move || {
        let state = game.read();
        state.problem().filter(|_| state.stage() != Stage::Refused).unwrap_or_default().to_owned()
    };
    view! {
        <div class="tray">
            <p class="problem" class:shown=live(move || !problem().is_empty()) aria-live="assertive">{live_text(problem)}</p>
            {redrawn(move || hint(game))}
            <div class="palette" role="group" aria-label="Colours">{(1..=board.colours()).map(colour).collect::<Vec<_>>()}</div>
            <div class="actions">
                {button("Undo", move || game.act(Intent::Edit(Edit::Backspace)))}
                {when(move || game.read().mode() == Mode::Practice, move || button("Hint", move || game.act(Intent::Hint)))}
                <button class="button primary" on:click=guess>"Guess"</button>
            </div>
        </div>
    }
    .into_any()
}
