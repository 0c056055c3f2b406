//! Pegboard's page. Components draw the state machines of the `state` crate and send them intents,
//! and a controller runs their effects in the browser.

#![allow(unreachable_pub, reason = "`#[component]` makes its props public")]

mod app;
mod battleship;
mod browser;
mod controller;
mod home;
mod mastermind;
mod owner;
mod profile;
mod router;
mod ui;

use leptos::prelude::*;

fn main() {
    // `site/check.js` takes it away in a browser that is too old.
    let Some(loading) = document().get_element_by_id("loading") else { return };
    loading.remove();
    if let Some(notice) = document().get_element_by_id("too-old") {
        notice.remove();
    }
    mount_to_body(app::App);
}
