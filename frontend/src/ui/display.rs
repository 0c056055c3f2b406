use leptos::{prelude::*, tachys::view::keyed::keyed};

const CONFETTI: usize = 24;

/// Text that may change. A browser's translation swaps text nodes for its own, which would leave
/// Leptos writing to one that is no longer shown. So new text comes in a new element.
pub(crate) fn text(text: String) -> impl IntoView {
    keyed([text], String::clone, |_, text: String| (|_| (), view! { <bdi>{text}</bdi> }))
}

/// As Leptos's `Show`, but compiled once for all its uses.
#[component]
pub(crate) fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(into, optional)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| when.get());
    move || {
        let is_shown = is_shown.get();
        untrack(|| if is_shown { children() } else { fallback.run() })
    }
}

#[component]
pub(crate) fn Card(
    title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <h2 tabindex="-1">{text(title)}</h2>
            {children()}
        </section>
    }
}

/// A line for a terminal, after the words that lead up to it.
#[component]
pub(crate) fn Command(lead: String, #[prop(into)] line: String) -> impl IntoView {
    view! { <p class="muted">{text(lead)} " " <code translate="no">{line}</code></p> }
}

/// Folded away until it is wanted.
#[component]
pub(crate) fn Fold(title: String, children: Children) -> impl IntoView {
    view! { <details><summary>{title}</summary>{children()}</details> }
}

/// What is in the way. Its children are what can be done about it.
#[component]
pub(crate) fn Notice(words: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p>{text(words)}</p>
            <div class="actions">{children.map(|children| children())}</div>
        </div>
    }
}

/// A headline and its sentences. A screen reader hears only those that change.
#[component]
pub(crate) fn Status(
    lines: Vec<Signal<String>>,
    #[prop(into, optional)] mood: Signal<&'static str>,
) -> impl IntoView {
    let line = |line: Signal<String>| {
        let line = Memo::new(move |_| line.get());
        view! { <p aria-atomic="true">{move || text(line.get())}</p> }
    };
    view! {
        <div class=move || format!("status {}", mood.get()) role="status" aria-atomic="false">
            {lines.into_iter().map(line).collect_view()}
        </div>
    }
}

/// Large numbers, each over its label.
#[component]
pub(crate) fn Figures(figures: Vec<(String, String)>) -> impl IntoView {
    let figure = |(label, value)| view! { <div><dt>{text(label)}</dt><dd>{text(value)}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

/// The row numbered `own` is marked as the player's.
#[component]
pub(crate) fn Table(
    class: &'static str,
    heads: Vec<String>,
    rows: Vec<Vec<String>>,
    #[prop(optional_no_strip)] own: Option<usize>,
) -> impl IntoView {
    let row = |(index, cells): (usize, Vec<String>)| {
        let cells = cells.into_iter().map(|cell| view! { <td>{text(cell)}</td> }).collect_view();
        view! { <tr class:yours=own == Some(index)>{cells}</tr> }
    };
    view! {
        <table class=class>
            <thead><tr>{heads.into_iter().map(|head| view! { <th scope="col">{head}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
pub(crate) fn Confetti() -> impl IntoView {
    let piece = |n: usize| {
        // Strides that share no factor with the count scatter the pieces.
        let (across, delay) = (n * 100 / CONFETTI, n * 7 % CONFETTI * 25);
        view! { <i class=format!("c{}", n * 3 % 8 + 1) style:left=format!("{across}%") style:animation-delay=format!("{delay}ms")></i> }
    };
    view! { <div class="confetti">{(0..CONFETTI).map(piece).collect_view()}</div> }
}
