use leptos::{prelude::*, task::spawn_local};
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::{
    controls::primary,
    reactive::{live_text, nothing},
};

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

/// Nothing, for a link that is too long for one.
pub(crate) fn qr_code(link: &str, label: &'static str) -> AnyView {
    /// The clear border that a QR code needs, in modules.
    const BORDER: i32 = 4;
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else { return nothing() };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + BORDER, y + BORDER)).collect();
    let size = format!("0 0 {0} {0}", code.size() + 2 * BORDER);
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
