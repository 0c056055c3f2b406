//! Keys, drags and the focus, which act on the whole board.

use client::mastermind::{Draft, Edit, solo::Intent};
use leptos::{ev, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::{
    controller::Mastermind,
    desk::{Desk, Move},
};
use crate::{
    browser::{
        self,
        drag::{claim_touch, is_drag, position},
    },
    ui::redrawn,
};

/// What takes the focus for the board: its chosen hole, or else the heading beside it.
const BOARD: &str = ".draft [tabindex='0'], .side h2";

#[derive(Clone, Copy)]
struct Drag {
    peg: u8,
    /// The hole of the draft that it was taken from.
    from: Option<usize>,
    at: (i32, i32),
    moving: bool,
}

/// Listens while it is shown, and draws the peg that is being dragged.
#[component]
pub(super) fn Hands(desk: Desk) -> impl IntoView {
    let drag = RwSignal::new(None::<Drag>);
    browser::listen(ev::keydown, move |event| on_key(desk, &event));
    browser::listen(ev::pointerdown, move |event| drag.set(pick_up(&event)));
    browser::listen(ev::pointercancel, move |_| drag.set(None));
    claim_touch(move || drag.get().is_some());
    browser::listen(ev::pointermove, move |event| {
        let at = position(&event);
        let has_moved = |drag: &Drag| drag.moving || is_drag(drag.at, at);
        if let Some(moved) = drag.get_untracked().filter(has_moved) {
            drag.set(Some(Drag { at, moving: true, ..moved }));
        }
    });
    browser::listen(ev::pointerup, move |event| {
        let Some(held) = drag.write().take() else { return };
        let (peg, onto) = (held.peg, browser::number_under(&event, "data-hole"));
        let edit = match (held.moving, held.from) {
            (true, Some(from)) => Edit::Drag { from, onto },
            (true, None) if onto.is_some() => Edit::Place { hole: onto, peg },
            // A tap copies an earlier peg down its column, for those who cannot drag.
            (false, _) if browser::closest(&event, ".played").is_some() => {
                Edit::Place { hole: browser::number_under(&event, "data-column"), peg }
            }
            _ => return,
        };
        desk.edit(edit);
    });
    redrawn(move || {
        let Drag { peg, at: (x, y), .. } = drag.get().filter(|drag| drag.moving)?;
        Some(view! { <span class=format!("peg dragged c{peg}") style:translate=format!("{x}px {y}px")></span> }.into_any())
    })
}

fn pick_up(event: &PointerEvent) -> Option<Drag> {
    browser::closest(event, ".playfield").filter(|_| event.button() == 0)?;
    Some(Drag {
        peg: browser::number_under(event, "data-peg")? as u8,
        from: browser::number_under(event, "data-hole"),
        at: position(event),
        moving: false,
    })
}

/// So that Enter goes to the board, whatever was pressed last.
pub(super) fn focus_board() {
    browser::focus(BOARD);
}

/// Sends an intent that brings a new board, or a question first, and shows whichever it is.
pub(super) fn start_over(game: Mastermind, intent: Intent) {
    game.act(intent);
    let asks = untrack(|| game.read().is_confirming);
    browser::show_screen(if asks { ".playfield .notice .primary" } else { "h1" });
}

fn on_key(desk: Desk, event: &KeyboardEvent) {
    let Some(key) = browser::game_key(event) else { return };
    // By its place too, since on some layouts the number row needs Shift.
    let digit = key.parse().ok().or_else(|| event.code().strip_prefix("Digit")?.parse().ok());
    let (made, repeats) = match (key.as_str(), digit) {
        (_, Some(peg)) => (Move::Edit(Edit::Place { hole: None, peg }), false),
        ("Backspace" | "Delete", _) => (Move::Edit(Edit::Backspace), true),
        ("ArrowLeft", _) => (Move::Edit(Edit::Left), true),
        ("ArrowRight", _) => (Move::Edit(Edit::Right), true),
        ("h" | "H", _) => (Move::Edit(Edit::Hold(None)), false),
        ("Enter", _) if event.repeat() || submits(desk, event) => (Move::Submit, false),
        ("Escape", _) => (Move::Escape, false),
        _ => return,
    };
    browser::focus_at_once(BOARD);
    if repeats || !event.repeat() {
        desk.act(made);
    }
    event.prevent_default();
    focus_board();
}

/// Enter keeps its usual job on a control, except on the pegs once the row is full.
fn submits(desk: Desk, event: &KeyboardEvent) -> bool {
    let on = |selector: &str| browser::closest(event, selector).is_some();
    !on("a, button, summary")
        || on("[data-hole]")
        || (on(".palette") && untrack(|| desk.draft().as_ref().is_some_and(Draft::is_full)))
}
