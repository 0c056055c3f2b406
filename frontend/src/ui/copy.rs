//! Text to pass on to others.

use leptos::{prelude::*, task::spawn_local};

use super::{Button, Glyph, text};
use crate::{browser::share, language::t};

#[component]
pub(crate) fn CopyField(label: String, action: String, value: String) -> impl IntoView {
    let (copied, rows, shown) =
        (RwSignal::new(None), value.len().div_ceil(36).min(3), value.clone());
    view! {
        <div class="copy">
            <textarea translate="no" readonly aria-label=label rows=rows.to_string()>{shown}</textarea>
            <Button label=action primary=true press=move || copy(value.clone(), copied) />
            <Copied copied />
        </div>
    }
}

/// Where the clipboard refuses, it shows the text to copy by hand.
#[component]
pub(crate) fn ShareButton(value: String) -> impl IntoView {
    let (copied, shown) = (RwSignal::new(None), value.clone());
    let press = move || {
        if !share::open_sheet(&value) {
            copy(value.clone(), copied);
        }
    };
    view! {
        <Button label=t!("share") glyph=Glyph::Share press />
        <Copied copied />
        {move || (copied.get() == Some(false)).then(|| view! { <textarea readonly aria-label=t!("share")>{shown.clone()}</textarea> })}
    }
}

#[component]
fn Copied(copied: RwSignal<Option<bool>>) -> impl IntoView {
    let words = move || {
        copied
            .get()
            .map(|is_copied| text(if is_copied { t!("copied") } else { t!("copy-by-hand") }))
    };
    view! { <span class="copied" aria-live="polite">{words}</span> }
}

fn copy(value: String, copied: RwSignal<Option<bool>>) {
    spawn_local(async move { _ = copied.try_set(Some(share::copy(&value).await)) });
}

/// Nothing, for a link that is too long for one.
#[component]
pub(crate) fn QrCode(link: String) -> impl IntoView {
    /// The clear border that a QR code needs, in modules.
    const BORDER: i32 = 4;
    let code = qrcodegen::QrCode::encode_text(&link, qrcodegen::QrCodeEcc::Medium).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + BORDER, y + BORDER)).collect();
    let size = format!("0 0 {0} {0}", code.size() + 2 * BORDER);
    Some(
        view! { <svg class="qr" viewBox=size role="img" aria-label=t!("qr-code")><path d=path /></svg> },
    )
}
