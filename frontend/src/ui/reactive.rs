//! Views that follow what they read.

use leptos::{prelude::*, tachys::view::keyed::keyed};

pub(crate) type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

/// A reactive value, of one type however it is worked out.
pub(crate) fn live<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(value)
}

/// Runs `work` once the view is drawn, and again whenever what it reads changes. It is told whether
/// it has run before.
pub(crate) fn effect(work: impl Fn(bool) + 'static) {
    erased_effect(Box::new(work));
}

fn erased_effect(work: Box<dyn Fn(bool)>) {
    Effect::new(move |earlier: Option<()>| work(earlier.is_some()));
}

/// Builds `view` when `shown` turns true, and not again while it stays so.
pub(crate) fn when(
    shown: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    when_live(live(shown), live(view))
}

fn when_live(shown: Live<bool>, view: Live<AnyView>) -> AnyView {
    let shown = std::sync::Arc::new(shown);
    let is_shown = shown.clone();
    keyed_view(move || is_shown().to_string(), move || if shown() { view() } else { nothing() })
}

/// Builds `view` anew whenever `key` changes, and not otherwise.
pub(crate) fn keyed_view(
    key: impl Fn() -> String + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed_live(live(key), live(view))
}

fn keyed_live(key: Live<String>, view: Live<AnyView>) -> AnyView {
    let key = Memo::new(move |_| key());
    live(move || {
        // A memo that is only tracked is never worked out.
        key.with(|_| ());
        untrack(&view)
    })
    .into_any()
}

/// Draws `view` again whenever what it reads changes. What is still the same stays in place.
pub(crate) fn redrawn(view: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    live(move || view().unwrap_or_else(nothing)).into_any()
}

/// Text that may change. A browser's translation swaps text nodes for its own, which would leave
/// Leptos writing to one that is no longer shown. So new text comes in a new element.
pub(crate) fn text(text: impl Into<String>) -> AnyView {
    erased_text(text.into())
}

fn erased_text(text: String) -> AnyView {
    let element = |_, text: String| (|_| (), view! { <bdi>{text}</bdi> });
    keyed([text], String::clone, element).into_any()
}

/// [`text`] that follows what it reads.
pub(crate) fn live_text(value: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live(move || text(value())).into_any()
}

pub(crate) fn nothing() -> AnyView {
    ().into_any()
}

/// A `div` of this class.
pub(crate) fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}
