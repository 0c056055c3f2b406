//! What covers the page until it is answered. Escape closes it, and so does a tap beside it.

use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use super::{Button, Glyph, IconButton};
use crate::{browser, language::t};

#[component]
pub(crate) fn Dialog(
    title: String,
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let close = Callback::new(move |()| _ = is_open.try_set(false));
    let label = title.clone();
    view! {
        <Modal role="dialog" label is_open close>
            <div class="heading">
                <h2 tabindex="-1">{title.clone()}</h2>
                <IconButton label=t!("close") glyph=Glyph::Close press=close />
            </div>
            {children()}
        </Modal>
    }
}

/// Before something that cannot be undone. The safe answer has the focus.
#[component]
pub(crate) fn Question(
    question: String,
    yes: String,
    no: String,
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] answer: Callback<bool>,
) -> impl IntoView {
    let label = question.clone();
    view! {
        <Modal role="alertdialog" label is_open close=move || _ = answer.try_run(false)>
            <p>{question.clone()}</p>
            <div class="actions">
                <Button label=yes.clone() press=move || answer.run(true) />
                <Button label=no.clone() primary=true press=move || answer.run(false) />
            </div>
        </Modal>
    }
}

/// A button that asks first.
#[component]
pub(crate) fn AskingButton(
    label: String,
    question: String,
    yes: String,
    no: String,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let answer = move |is_yes: bool| {
        is_open.set(false);
        if is_yes {
            press.run(());
        }
    };
    view! {
        <Button label press=move || is_open.set(true) />
        <Question question yes no is_open answer />
    }
}

#[component]
fn Modal(
    role: &'static str,
    label: String,
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] close: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let (element, is_open) = (NodeRef::<html::Dialog>::new(), Memo::new(move |_| is_open.get()));
    Effect::new(move || match (element.get(), is_open.get()) {
        (Some(dialog), true) => {
            _ = dialog.show_modal();
            browser::focus("dialog[open] h2, [role=alertdialog][open] .primary");
        }
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let on_click = move |event: MouseEvent| {
        if event.target() == event.current_target() && event.detail() <= 1 {
            close.try_run(());
        }
    };
    // The event comes late, when the dialog may have been opened again.
    let on_close = move |_| {
        if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open())
            && is_open.get_untracked()
        {
            close.try_run(());
        }
    };
    view! {
        <dialog node_ref=element role=role aria-label=move || is_open.get().then(|| label.clone()) on:close=on_close on:click=on_click>
            {move || is_open.get().then(|| view! { <div class="stack">{untrack(|| children())}</div> })}
        </dialog>
    }
}
