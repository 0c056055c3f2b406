use leptos::prelude::*;

use super::{Command, CopyField, Notice, QrCode, text};
use crate::language::t;

/// The three ways into a room: its code, its QR code and its link.
#[component]
pub(crate) fn Invitation(link: String, code: String) -> impl IntoView {
    let site =
        link.split_once("//").and_then(|(_, rest)| rest.split("/g/").next()).unwrap_or_default();
    view! {
        <p class="spoken">{text(t!("type-code-at", site = site))} " " <strong translate="no">{text(code)}</strong></p>
        <QrCode link=link.clone() />
        <CopyField label=t!("invitation-link") action=t!("copy-link") value=link.clone() />
        <LocalLinkWarning link />
    }
}

/// For a link that no other device can open.
#[component]
pub(crate) fn LocalLinkWarning(link: String) -> impl IntoView {
    let is_local = ["//localhost:", "//localhost/", "//127.", "//[::1]"]
        .iter()
        .any(|host| link.contains(host));
    is_local.then(|| {
        view! {
            <Notice words=t!("link-is-local")>
                <Command lead=t!("link-is-local-cure") line="relay serve --lan" />
            </Notice>
        }
    })
}
