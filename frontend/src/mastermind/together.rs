//! The ways from any game to a race or a challenge.

use client::Intent;
use leptos::prelude::*;
use shared::Route;

use crate::{
    controller::Controller,
    ui::{button, group, link},
};

pub(super) fn ways_to_play_together() -> AnyView {
    group(
        "actions",
        vec![
            link("button", "Host a race", &Route::Race),
            link("button", "Set a secret for a friend", &Route::Challenge),
        ],
    )
}

/// For the game that has just been played.
pub(super) fn challenge_button(app: Controller) -> AnyView {
    button("Challenge a friend", move || app.act(Intent::Challenge))
}
