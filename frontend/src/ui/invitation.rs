use leptos::prelude::*;

use super::{
    copy::{copy_field, qr_code},
    display::{command, notice},
    reactive::text,
};

/// The three ways into a room: its QR code, its link, and its code.
pub(crate) fn invitation(link: String, code: String) -> AnyView {
    let is_local = ["//localhost:", "//localhost/", "//127.", "//[::1]"]
        .iter()
        .any(|host| link.contains(host));
    let cure =
        || command("For a friend on your network, restart the relay with", "relay serve --lan");
    let mut children = vec![
        qr_code(&link, "The link as a QR code"),
        copy_field("Invitation link", "Copy link", link),
        view! {
            <p class="spoken">
                "Or have them type this on the home page: "
                <strong translate="no">{text(code)}</strong>
            </p>
        }
        .into_any(),
    ];
    children
        .extend(is_local.then(|| notice("Only this computer can open the link.", vec![cure()])));
    children.into_any()
}
