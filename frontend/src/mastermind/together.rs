//! The ways from any game to a race or a challenge.

use leptos::prelude::*;
use shared::{
    Route,
    mastermind::{Board, Code, Row, race::ChallengeRules},
    room::GameKind,
};
use state::mastermind::race;

use super::controller::Races;
use crate::{
    router::Router,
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

/// For a game that took `millis`, and has ended.
pub(super) fn challenge_button(
    races: Races,
    router: Router,
    (board, secret): (Board, Code),
    rows: &[Row],
    millis: u32,
) -> AnyView {
    let kind = GameKind::Challenge(ChallengeRules::new(board, secret, rows, millis));
    button("Challenge a friend", move || {
        races.act(race::Intent::Create(kind.clone()));
        router.go(&Route::Challenge);
    })
}
