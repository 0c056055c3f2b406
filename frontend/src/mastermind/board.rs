//! The board of a game in play, and the tray under it.

use client::mastermind::{Draft, Edit};
use leptos::prelude::*;
use shared::mastermind::{Board, Code, Row};
use web_sys::MouseEvent;

use super::{
    hands::Hands,
    pegs::{Hole, PlayedRow, SentRow, UnusedRow},
    words,
};
use crate::{
    browser,
    language::t,
    ui::{Button, Show, text},
};

/// What a board is drawn from, whichever kind of room has the game.
#[derive(Clone, PartialEq)]
pub(super) struct Position {
    pub(super) board: Board,
    pub(super) rows: Vec<Row>,
    /// A guess that has no answer yet.
    pub(super) sent: Option<Code>,
    /// While there is a row to put together.
    pub(super) draft: Option<Draft>,
    pub(super) problem: Option<String>,
}

/// What a player can do at a board.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Edit(Edit),
    Submit,
}

#[derive(Clone, Copy)]
pub(super) struct BoardState {
    /// `None` while there is no board to show.
    pub(super) position: Memo<Option<Position>>,
    pub(super) act: Callback<Move>,
}

impl BoardState {
    fn part<T: Default>(self, part: fn(&Position) -> T) -> T {
        self.position.read().as_ref().map(part).unwrap_or_default()
    }

    pub(super) fn draft(self) -> Option<Draft> {
        self.part(|position| position.draft.clone())
    }

    pub(super) fn edit(self, edit: Edit) {
        self.act.run(Move::Edit(edit));
    }

    /// The rows before the draft.
    fn used(self) -> usize {
        self.part(|position| position.rows.len() + usize::from(position.sent.is_some()))
    }
}

/// `advice` lies over the half of the board that the draft is not in, and `button` stands beside Undo.
#[component]
pub(super) fn Playfield(
    state: BoardState,
    submit: String,
    #[prop(into, optional)] advice: ViewFn,
    #[prop(into, optional)] button: ViewFn,
) -> impl IntoView {
    let shape = Memo::new(move |_| state.position.read().as_ref().map(|position| position.board));
    move || {
        shape.get().map(|board| view! { <Field state board submit=submit.clone() advice=advice.clone() button=button.clone() /> })
    }
}

#[component]
fn Field(
    state: BoardState,
    board: Board,
    submit: String,
    advice: ViewFn,
    button: ViewFn,
) -> impl IntoView {
    let tries = usize::from(board.tries());
    let rows = Memo::new(move |_| state.part(|position| position.rows.clone()));
    let (used, in_play) =
        (Memo::new(move |_| state.used()), Memo::new(move |_| state.draft().is_some()));
    let sent = Memo::new(move |_| state.part(|position| position.sent));
    let problem = Memo::new(move |_| state.part(|position| position.problem.clone()));
    Effect::new(move || {
        if used.get() > 0 {
            browser::scroll_to(".draft");
        }
    });
    let played = move || {
        (1..).zip(rows.get()).map(|(number, row)| view! { <PlayedRow number row /> }).collect_view()
    };
    let unused = move || {
        (used.get() + 1 + usize::from(in_play.get())..=tries)
            .map(|number| view! { <UnusedRow number board /> })
            .collect_view()
    };
    view! {
        <div class="playfield" style=("--tries", tries.to_string()) style=("--pegs", board.pegs().to_string())>
            <div class="board" role="group" aria-label=t!("board")>
                <div class="played">{played}</div>
                {move || sent.get().map(|code| view! { <SentRow number=used.get() code /> })}
                <Show when=move || in_play.get()><DraftRow state board /></Show>
                <div aria-hidden="true">{unused}</div>
                <div class="advice" class:high=move || { 2 * used.get() >= tries }>
                    <p class="problem" class:shown=move || problem.read().is_some() aria-live="assertive">
                        {move || problem.get().map(text)}
                    </p>
                    {advice.run()}
                </div>
            </div>
            <Show when=move || in_play.get()><Tray state board submit=submit.clone() button=button.clone() /></Show>
        </div>
    }
}

#[component]
fn DraftRow(state: BoardState, board: Board) -> impl IntoView {
    let number = Memo::new(move |_| state.used() + 1);
    view! {
        <div class="row draft" role="group" aria-label=t!("your-guess") hidden=move || { number.get() > board.tries().into() }>
            <span class="number">{move || text(number.get().to_string())}</span>
            {(0..board.pegs().into()).map(|index| view! { <DraftHole state index /> }).collect_view()}
            <span class="label" aria-hidden="true">{t!("hold")}</span>
            <Hands state />
        </div>
    }
}

/// The row is one tab stop: the arrows move in it, and H holds.
#[component]
fn DraftHole(state: BoardState, index: usize) -> impl IntoView {
    let peg = Memo::new(move |_| state.draft()?.peg(index));
    let is_held = move || state.draft().is_some_and(|draft| draft.is_held(index));
    let cursor = move || state.draft().as_ref().map_or(Some(0), Draft::cursor);
    let is_stop = move || cursor().or_else(|| state.draft()?.nearest_peg()) == Some(index);
    let label = move || match peg.get().map(words::colour) {
        None => t!("hole-empty", number = index + 1),
        Some(colour) if is_held() => t!("hole-held", number = index + 1, colour = colour),
        Some(colour) => t!("hole", number = index + 1, colour = colour),
    };
    view! {
        <span class="slot">
            <button
                data-hole=index.to_string()
                aria-label=label
                aria-current=move || (cursor() == Some(index)).to_string()
                tabindex=move || if is_stop() { "0" } else { "-1" }
                on:click=move |_| state.edit(Edit::Tap(index))
            >
                {move || view! { <Hole index peg=peg.get() /> }}
            </button>
            <button
                class="hold"
                tabindex="-1"
                aria-label=t!("hold-peg", number = index + 1)
                aria-pressed=move || is_held().to_string()
                on:click=move |_| state.edit(Edit::Hold(Some(index)))
            ></button>
        </span>
    }
}

#[component]
fn Tray(state: BoardState, board: Board, submit: String, button: ViewFn) -> impl IntoView {
    let colour = |peg: u8| {
        view! {
            <button aria-label=t!("palette-entry", peg = peg) on:click=move |_| state.edit(Edit::Place { hole: None, peg })>
                <span class=format!("peg c{peg}") data-peg=peg.to_string()></span>
                <span class="digit">{peg.to_string()}</span>
            </button>
        }
    };
    let guess = move |event: MouseEvent| {
        if event.detail() <= 1 {
            state.act.run(Move::Submit);
        }
    };
    view! {
        <div class="tray">
            <div class="palette" role="group" aria-label=t!("colours")>{(1..=board.colours()).map(colour).collect_view()}</div>
            <div class="actions">
                <Button label=t!("undo") press=move || state.edit(Edit::Backspace) />
                {button.run()}
                <button class="button primary" on:click=guess>{submit}</button>
            </div>
        </div>
    }
}
