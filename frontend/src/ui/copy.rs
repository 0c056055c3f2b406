use leptos::{prelude::*, task::spawn_local};
use shared::worker::{Answer, Question};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::{
    controls::primary,
    reactive::{live, live_text},
};
use crate::browser::engine;

/// Text to pass on, with a button that copies it.
pub(crate) fn copy_field(label: &'static str, action: &str, text: String) -> AnyView {
    let outcome = RwSignal::new("");
    let copy = move || {
        spawn_local(async move {
            let copied = copy(label).await == Some(true);
            outcome.try_set(if copied {
                "Copied."
            } else {
                "Select the text, and copy it by hand."
            });
        });
    };
    let rows = text.lines().count().max(text.len().div_ceil(36).min(3)).to_string();
    view! {
        <div class="copy">
            <textarea translate="no" readonly aria-label=label rows=rows>{text}</textarea>
            {primary(action, copy)}
            <span aria-live="polite">{live_text(move || outcome.get().to_owned())}</span>
        </div>
    }
    .into_any()
}

/// The worker draws it, which keeps the encoder out of the first load.
pub(crate) fn qr_code(link: &str, label: &'static str) -> AnyView {
    let (size, shape) = (RwSignal::new(String::from("0 0 1 1")), RwSignal::new(String::new()));
    let question = Question::QrCode(link.into());
    spawn_local(async move {
        if let Some(Answer::QrCode { side, path }) = engine::ask(question).await {
            size.try_set(format!("0 0 {side} {side}"));
            shape.try_set(path);
        }
    });
    let [size, path] = [size, shape].map(|part| live(move || part.get()));
    view! { <svg class="qr" viewBox=size role="img" aria-label=label><path d=path /></svg> }
        .into_any()
}

async fn copy(label: &str) -> Option<bool> {
    let field = document().query_selector(&format!("textarea[aria-label=\"{label}\"]")).ok()??;
    let field: HtmlTextAreaElement = field.unchecked_into();
    // A plain-HTTP address on a LAN has no clipboard API.
    if window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(&field.value())).await.is_ok()
    {
        return Some(true);
    }
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").ok()
}
