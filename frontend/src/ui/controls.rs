use std::sync::Arc;

use leptos::prelude::*;
use shared::Route;
use web_sys::{MouseEvent, SubmitEvent};

use super::reactive::{Live, live, text};
use crate::browser::url;

pub(crate) fn button(label: &str, action: impl Fn() + 'static) -> AnyView {
    styled_button("button", label, Box::new(action))
}

/// The button that most players want next.
pub(crate) fn primary(label: &str, action: impl Fn() + 'static) -> AnyView {
    styled_button("button primary", label, Box::new(action))
}

fn styled_button(class: &'static str, label: &str, action: Box<dyn Fn()>) -> AnyView {
    let pressed_before = std::cell::Cell::new(false);
    let on_click = move |event: MouseEvent| {
        // The second half of a double click may land on a button that the first one brought up.
        if pressed_before.replace(true) || event.detail() <= 1 {
            action();
        }
    };
    view! { <button type="button" class=class on:click=on_click>{text(label)}</button> }.into_any()
}

pub(crate) fn link(class: &'static str, label: &str, to: &Route) -> AnyView {
    anchor(class, to, vec![text(label)])
}

pub(crate) fn anchor(class: &'static str, to: &Route, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=url(to)>{children}</a> }.into_any()
}

pub(crate) fn new_tab(label: &str, to: &Route) -> AnyView {
    view! { <a class="button" target="_blank" href=url(to)>{text(label)}</a> }.into_any()
}

/// To a file that the relay makes.
pub(crate) fn download_link(label: &str, path: &str) -> AnyView {
    view! { <a class="button" rel="external" href=url(path)>{text(label)}</a> }.into_any()
}

/// The button of a [`form`].
pub(crate) fn submit(label: &str) -> AnyView {
    view! { <button class="button primary">{text(label)}</button> }.into_any()
}

/// A line of fields, in which Enter does `action`.
pub(crate) fn form(children: Vec<AnyView>, action: impl Fn() + 'static) -> AnyView {
    erased_form(children, Box::new(action))
}

fn erased_form(children: Vec<AnyView>, action: Box<dyn Fn()>) -> AnyView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        action();
    };
    view! { <form class="line" on:submit=on_submit>{children}</form> }.into_any()
}

/// A row of buttons, of which the one numbered `chosen` is pressed.
pub(crate) fn choice(
    label: &'static str,
    options: &[&'static str],
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    erased_choice(label, options, Arc::new(chosen), Arc::new(choose))
}

fn erased_choice(
    label: &'static str,
    options: &[&'static str],
    chosen: Arc<dyn Fn() -> usize + Send + Sync>,
    choose: Arc<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, &option): (usize, &&'static str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        let pressed = live(move || (chosen() == index).to_string());
        view! { <button type="button" aria-pressed=pressed on:click=move |_| choose(index)>{option}</button> }.into_any()
    };
    let options: Vec<AnyView> = options.iter().enumerate().map(option).collect();
    view! { <div class="choice" role="group" aria-label=label>{options}</div> }.into_any()
}

pub(crate) fn select(
    label: &'static str,
    options: Vec<String>,
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    erased_select(label, options, Arc::new(chosen), Box::new(choose))
}

fn erased_select(
    label: &'static str,
    options: Vec<String>,
    chosen: Arc<dyn Fn() -> usize + Send + Sync>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, option): (usize, String)| {
        let chosen = chosen.clone();
        view! { <option prop:selected=live(move || chosen() == index)>{option}</option> }.into_any()
    };
    let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
    let on_change = move |event| {
        choose(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize)
    };
    view! { <label class="field">{label} <select aria-label=label on:change=on_change>{options}</select></label> }.into_any()
}

pub(crate) fn checkbox(
    label: &'static str,
    checked: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    erased_checkbox(label, live(checked), Box::new(set))
}

fn erased_checkbox(label: &'static str, checked: Live<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked on:change=move |event| set(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}
