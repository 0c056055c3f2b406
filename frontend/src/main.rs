//! Pegboard's page. Components draw the state machines of the `state` crate and send them intents,
//! and a controller runs their effects in the browser.

#![allow(unreachable_pub, reason = "`#[component]` makes its props public")]

mod app;
mod battleship;
mod browser;
mod controller;
mod home;
mod mastermind;
mod profile;
mod router;
mod ui;

use leptos::prelude::*;

fn main() {
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
    mount_to_body(app::App);
}
