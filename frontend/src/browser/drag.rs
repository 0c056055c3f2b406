//! Telling a drag from a tap, and keeping it from the browser.

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AddEventListenerOptions, Event, PointerEvent};

use super::listen;

/// How far a pointer moves before its press is a drag, in pixels.
const SLOP: i32 = 6;

pub(crate) fn position(event: &PointerEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

pub(crate) fn is_drag(from: (i32, i32), to: (i32, i32)) -> bool {
    (to.0 - from.0).abs() + (to.1 - from.1).abs() > SLOP
}

/// Chromium takes a quick drag for a fling, whatever `touch-action` says, and then spends the next
/// tap on stopping it. A finger that only trembles is not claimed, which could cost it its click.
pub(crate) fn claim_touch(is_holding: impl Fn() -> bool + 'static) {
    // Where the press began, for as long as it may still be a tap.
    let tap = StoredValue::new(None);
    listen(ev::pointerdown, move |event| tap.set_value(Some(position(&event))));
    listen(ev::pointermove, move |event| {
        tap.set_value(tap.get_value().filter(|&from| !is_drag(from, position(&event))));
    });
    let claim = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if tap.get_value().is_none() && untrack(&is_holding) {
            event.prevent_default();
        }
    });
    // Not by `listen`, since on the window this event is passive by default.
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let claim = claim.into_js_value().unchecked_into();
    let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        "touchmove",
        &claim,
        &options,
    );
    on_cleanup(move || drop(window().remove_event_listener_with_callback("touchmove", &claim)));
}
