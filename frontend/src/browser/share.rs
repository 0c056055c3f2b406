//! Passing text on to others.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData};

/// Gives whether the device has a sheet of apps to open. On a laptop, people expect the clipboard.
pub(crate) fn open_sheet(text: &str) -> bool {
    let navigator = window().navigator();
    let is_phone = window()
        .match_media("(pointer: coarse)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches());
    let has_sheet = is_phone && js_sys::Reflect::has(&navigator, &"share".into()).unwrap_or(false);
    if has_sheet {
        let data = ShareData::new();
        data.set_text(text);
        let shared = JsFuture::from(navigator.share_with_data(&data));
        // It fails if the player closes the sheet.
        leptos::task::spawn_local(async { _ = shared.await });
    }
    has_sheet
}

pub(crate) async fn copy(text: &str) -> bool {
    // A plain-HTTP address on a LAN has no clipboard API.
    (window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok())
        || copy_selection(text) == Some(true)
}

fn copy_selection(text: &str) -> Option<bool> {
    let focused = document().active_element()?.unchecked_into::<HtmlElement>();
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("unseen");
    field.set_read_only(true);
    field.set_value(text);
    focused.after_with_node_1(&field).ok()?;
    field.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    field.remove();
    _ = focused.focus();
    copied
}
