use leptos::prelude::*;

use super::{
    copy::{copy_field, qr_code},
    display::{command, notice},
    reactive::text,
};

/// The three ways into a room: its code, its QR code and its link.
pub(crate) fn invitation(link: String, code: String) -> AnyView {
    let site =
        link.split_once("//").and_then(|(_, rest)| rest.split("/g/").next()).unwrap_or_default();
    let lead = text(format!("Type this code at {site} "));
    let warning = local_link_warning(&link);
    let mut children = vec![
        view! { <p class="spoken">{lead} <strong translate="no">{text(code)}</strong></p> }
            .into_any(),
        qr_code(&link, "The link as a QR code"),
        copy_field("Invitation link", "Copy link", link),
    ];
    children.extend(warning);
    children.into_any()
}

/// For a link that no other device can open.
pub(crate) fn local_link_warning(link: &str) -> Option<AnyView> {
    let is_local = ["//localhost:", "//localhost/", "//127.", "//[::1]"]
        .iter()
        .any(|host| link.contains(host));
    let cure = || {
        command("For another device on your network, restart the relay with", "relay serve --lan")
    };
    is_local.then(|| notice("Only this computer can open the link.", vec![cure()]))
}
