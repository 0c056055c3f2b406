//! Keys, drags and the focus, which act on the whole board.

use client::mastermind::{Draft, Edit};
use leptos::{ev, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::board::{BoardState, Move};
use crate::browser::{
    self,
    drag::{claim_touch, is_drag, position},
};

/// What takes the focus for the board: its chosen hole, or else the result.
const BOARD: &str = ".draft [tabindex='0'], .result";

#[derive(Clone, Copy)]
struct Drag {
    peg: u8,
    /// The hole of the draft that it was taken from.
    from: Option<usize>,
    at: (i32, i32),
    moving: bool,
    /// A finger that starts on a played peg scrolls the page.
    may_scroll: bool,
}

/// Listens while it is shown, and draws the peg that is being dragged.
#[component]
pub(super) fn Hands(state: BoardState) -> impl IntoView {
    let drag = RwSignal::new(None::<Drag>);
    browser::listen(ev::keydown, move |event| on_key(state, &event));
    browser::listen(ev::pointerdown, move |event| drag.set(pick_up(&event)));
    browser::listen(ev::pointercancel, move |_| drag.set(None));
    claim_touch(move || drag.get().is_some_and(|drag| !drag.may_scroll));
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
        state.edit(edit);
    });
    move || {
        let Drag { peg, at: (x, y), .. } = drag.get().filter(|drag| drag.moving)?;
        Some(
            view! { <span class=format!("peg dragged c{peg}") style:translate=format!("{x}px {y}px")></span> },
        )
    }
}

fn pick_up(event: &PointerEvent) -> Option<Drag> {
    browser::closest(event, ".played, .draft, .palette").filter(|_| event.button() == 0)?;
    Some(Drag {
        peg: browser::number_under(event, "data-peg")? as u8,
        from: browser::number_under(event, "data-hole"),
        at: position(event),
        moving: false,
        may_scroll: browser::closest(event, ".played").is_some(),
    })
}

/// So that Enter goes to the board, whatever was pressed last.
pub(super) fn focus_board() {
    browser::focus(BOARD);
}

fn on_key(state: BoardState, event: &KeyboardEvent) {
    let Some(key) = browser::game_key(event) else { return };
    // By its place too, since on some layouts the number row needs Shift.
    let digit = key.parse().ok().or_else(|| event.code().strip_prefix("Digit")?.parse().ok());
    let (made, repeats) = match (key.as_str(), digit) {
        (_, Some(peg)) => (Move::Edit(Edit::Place { hole: None, peg }), false),
        ("Backspace" | "Delete", _) => (Move::Edit(Edit::Backspace), true),
        ("ArrowLeft", _) => (Move::Edit(Edit::Left), true),
        ("ArrowRight", _) => (Move::Edit(Edit::Right), true),
        ("h" | "H", _) => (Move::Edit(Edit::Hold(None)), false),
        ("Enter", _) if event.repeat() || submits(state, event) => (Move::Submit, false),

        _ => return,
    };
    browser::focus_at_once(BOARD);
    if repeats || !event.repeat() {
        state.act.run(made);
    }
    event.prevent_default();
    focus_board();
}

/// Enter keeps its usual job on a control, except on the pegs once the row is full.
fn submits(state: BoardState, event: &KeyboardEvent) -> bool {
    let on = |selector: &str| browser::closest(event, selector).is_some();
    !on("a, button, summary")
        || on("[data-hole]")
        || (on(".palette") && untrack(|| state.draft().as_ref().is_some_and(Draft::is_full)))
}
