//! Pegboard's page. Each game has one controller, which owns its socket, its storage and its
//! state; components read from it and send it intents.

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
