//! Keys and drags, which act on the whole board.

use leptos::{ev, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::{Mastermind, draft::Draft, state::State};
use crate::{browser, ui::redrawn};

/// How far a pointer moves before its press is a drag, in pixels.
const SLOP: i32 = 6;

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
pub(super) fn Hands(game: Mastermind) -> impl IntoView {
    let drag = RwSignal::new(None::<Drag>);
    browser::listen(ev::keydown, move |event| on_key(game, &event));
    browser::listen(ev::pointerdown, move |event| drag.set(pick_up(&event)));
    browser::listen(ev::pointercancel, move |_| drag.set(None));
    browser::listen(ev::pointermove, move |event| {
        let at = (event.client_x(), event.client_y());
        let has_moved =
            |drag: &Drag| drag.moving || (at.0 - drag.at.0).abs() + (at.1 - drag.at.1).abs() > SLOP;
        if let Some(moved) = drag.get_untracked().filter(has_moved) {
            drag.set(Some(Drag { at, moving: true, ..moved }));
        }
    });
    browser::listen(ev::pointerup, move |event| {
        let Some(held) = drag.write().take() else { return };
        if held.moving {
            game.change(|state| let_go(state, held, browser::number_under(&event, "data-hole")));
        } else if browser::closest(&event, ".played").is_some() {
            // A tap copies an earlier peg down its column, for those who cannot drag.
            game.change(|state| {
                state.place(browser::number_under(&event, "data-column"), held.peg)
            });
        }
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
        at: (event.client_x(), event.client_y()),
        moving: false,
    })
}

/// Within the draft, two pegs change places; a peg that is dropped outside it is taken out.
fn let_go(state: &mut State, drag: Drag, onto: Option<usize>) {
    if let Some(from) = drag.from {
        state.edit(&|draft| draft.put(from, onto.and_then(|onto| draft.hole(onto).peg)));
    }
    if onto.is_some() {
        state.place(onto, drag.peg);
    }
}

fn on_key(game: Mastermind, event: &KeyboardEvent) {
    let Some(key) = browser::game_key(event) else { return };
    let edit = |edit: fn(&mut Draft)| game.change(|state| state.edit(&edit));
    match key.as_str() {
        "Backspace" | "Delete" => edit(Draft::backspace),
        "ArrowLeft" => edit(|draft| draft.step(false)),
        "ArrowRight" => edit(|draft| draft.step(true)),
        "h" | "H" | "Enter" if event.repeat() => {}
        "h" | "H" => {
            edit(|draft| draft.nearest_peg().into_iter().for_each(|hole| draft.toggle_hold(hole)))
        }
        "Enter" if submits(game, event) => game.change(State::guess),
        digit => match digit.parse() {
            Ok(_) if event.repeat() => {}
            Ok(peg) => game.change(|state| state.place(None, peg)),
            Err(_) => return,
        },
    }
    event.prevent_default();
    // So that Enter goes to the board, whatever was clicked last.
    browser::focus(".draft [tabindex='0']");
}

/// Enter keeps its usual job on a control, except on the pegs once the row is full.
fn submits(game: Mastermind, event: &KeyboardEvent) -> bool {
    let on = |selector: &str| browser::closest(event, selector).is_some();
    !on("a, button, summary")
        || on("[data-hole]")
        || (on(".palette") && untrack(|| game.read().draft.pegs().is_some()))
}
