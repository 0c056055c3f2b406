use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::{live_text, primary};

/// Text to pass on, with a button that copies it. A screen has at most one.
pub(crate) fn copy_field(label: &'static str, action: &str, text: String) -> AnyView {
    let outcome = RwSignal::new("");
    let copy = move || {
        spawn_local(async move {
            let copied = copy().await == Some(true);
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
            <textarea id="copy" readonly aria-label=label rows=rows>{text}</textarea>
            {primary(action, copy)}
            <span aria-live="polite">{live_text(move || outcome.get().to_owned())}</span>
        </div>
    }
    .into_any()
}

async fn copy() -> Option<bool> {
    let field: HtmlTextAreaElement = document().get_element_by_id("copy")?.unchecked_into();
    // A plain-HTTP address on a LAN has no clipboard API.
    if window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(&field.value())).await.is_ok()
    {
        return Some(true);
    }
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").ok()
}
