use std::cell::Cell;

use leptos::prelude::*;
use shared::Route;
use web_sys::MouseEvent;

use super::{Glyph, Icon, text};
use crate::browser;

/// `primary` is for the one that most players want next.
#[component]
pub(crate) fn Button(
    label: String,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] primary: bool,
    #[prop(optional)] glyph: Option<Glyph>,
) -> impl IntoView {
    let was_pressed = Cell::new(false);
    let on_click = move |event: MouseEvent| {
        // The second half of a double click may land on a button that the first one brought up.
        if was_pressed.replace(true) || event.detail() <= 1 {
            press.try_run(());
        }
    };
    view! {
        <button type="button" class=class(primary) on:click=on_click>
            {glyph.map(|glyph| view! { <Icon glyph /> })}
            {text(label)}
        </button>
    }
}

#[component]
pub(crate) fn IconButton(
    label: String,
    glyph: Glyph,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="tool" title=label.clone() aria-label=label on:click=move |_| _ = press.try_run(())>
            <Icon glyph />
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub(crate) fn Link(label: String, to: Route, #[prop(optional)] primary: bool) -> impl IntoView {
    view! { <a class=class(primary) href=browser::url(to)>{text(label)}</a> }
}

fn class(is_primary: bool) -> &'static str {
    if is_primary { "button primary" } else { "button" }
}
