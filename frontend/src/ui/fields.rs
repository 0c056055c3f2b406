use leptos::prelude::*;
use web_sys::{HtmlSelectElement, SubmitEvent};

/// A line of fields, in which Enter submits.
#[component]
pub(crate) fn Form(#[prop(into)] submit: Callback<()>, children: Children) -> impl IntoView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.run(());
    };
    view! { <form class="line" on:submit=on_submit>{children()}</form> }
}

/// A row of buttons, of which the one numbered `chosen` is pressed.
#[component]
pub(crate) fn Choice(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, option): (usize, String)| {
        view! {
            <button type="button" aria-pressed=move || (chosen.get() == index).to_string() on:click=move |_| choose.run(index)>
                {option}
            </button>
        }
    };
    view! {
        <div class="choice" role="group" aria-label=label>
            {options.into_iter().enumerate().map(option).collect_view()}
        </div>
    }
}

/// One of several large choices. Its children show or explain it.
#[component]
pub(crate) fn Tile(
    label: String,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    let name = label.clone();
    view! {
        <button type="button" class="tile" aria-label=name aria-pressed=move || is_chosen.get().to_string() on:click=move |_| choose.run(())>
            <b>{label}</b>
            {children()}
        </button>
    }
}

#[component]
pub(crate) fn Select(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, option): (usize, String)| view! { <option prop:selected=move || chosen.get() == index>{option}</option> };
    let on_change = move |event| {
        choose.run(event_target::<HtmlSelectElement>(&event).selected_index().max(0) as usize)
    };
    let name = label.clone();
    view! {
        <label class="field">
            {label}
            <select aria-label=name on:change=on_change>{options.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
}

#[component]
pub(crate) fn Checkbox(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] set: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || checked.get() on:change=move |event| set.run(event_target_checked(&event)) />
            {label}
        </label>
    }
}
