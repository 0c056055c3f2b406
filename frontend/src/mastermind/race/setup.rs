//! Opening a race, and setting a secret by hand.

use client::mastermind::together::Intent;
use leptos::prelude::*;
use shared::mastermind::{Board, race::RaceRules};

use crate::{
    mastermind::{board::playfield, controller::Races, custom::board_fields, desk::Desk},
    profile::name_field,
    ui::{card, checkbox, effect, fold, group, keyed_view, nothing, paragraph, primary, select},
};

const MOST_ROUNDS: u32 = 10;
/// 0 is no limit.
const MINUTES: [u32; 6] = [1, 2, 3, 5, 10, 0];

pub(super) fn race(races: Races) -> AnyView {
    let (fields, board) = board_fields(Board::CLASSIC);
    let (rounds, minutes) = (RwSignal::new(2), RwSignal::new(3));
    let (name, is_hard) = (StoredValue::new(String::new()), RwSignal::new(false));
    let limit = |minutes: u32| if minutes == 0 { "None".into() } else { format!("{minutes} min") };
    let choices = vec![
        select(
            "Rounds",
            (1..=MOST_ROUNDS).map(|n| n.to_string()).collect(),
            move || rounds.get(),
            move |n| rounds.set(n),
        ),
        select(
            "Time limit",
            MINUTES.map(limit).into(),
            move || minutes.get(),
            move |n| minutes.set(n),
        ),
    ];
    let open = move || {
        let seconds = MINUTES
            .get(minutes.get_untracked())
            .map(|minutes| 60 * minutes)
            .filter(|&seconds| seconds > 0);
        let rules = untrack(&board)
            .map(|board| RaceRules::new(rounds.get_untracked() as u32 + 1, board, seconds));
        if let Some(mut rules) = rules {
            (rules.name, rules.hard) = (
                Some(name.get_value()).filter(|name| !name.trim().is_empty()).map(Into::into),
                is_hard.get_untracked(),
            );
            races.act(Intent::Host(rules));
        }
    };
    let about = "Everyone cracks the same secret at the same time, each on their own device. The \
                 fewest guesses win, and then the shortest time.";
    let children = vec![
        paragraph("", about),
        name_field(races.app),
        view! { <label class="field">"Name of the race" <input maxlength="32" on:input=move |event| name.set_value(event_target_value(&event)) /></label> }.into_any(),
        group("fields", choices),
        checkbox("Hard mode", move || is_hard.get(), move |on| is_hard.set(on)),
        fold("Change the board", vec![fields]),
        primary("Open the room", open),
    ];
    group("lobby", vec![card("Host a race", children)])
}

pub(super) fn challenge(races: Races, desk: Desk) -> AnyView {
    let (fields, board) = board_fields(Board::CLASSIC);
    effect(move |_| {
        let board = board();
        untrack(|| races.act(Intent::Pick(board)));
    });
    let about = "Hide a code, as on the real board. You get a link that your friend can play \
                 whenever they like, and you see how they did.";
    let children =
        vec![paragraph("", about), name_field(races.app), fold("Change the board", vec![fields])];
    let shape = move || {
        desk.get()
            .map(|at| format!("{} {}", at.board.pegs(), at.board.colours()))
            .unwrap_or_default()
    };
    group(
        "lobby",
        vec![
            card("Set a secret for a friend", children),
            keyed_view(shape, move || picker(desk, nothing())),
        ],
    )
}

/// A board of one row, with `beside` under it.
pub(super) fn picker(desk: Desk, beside: AnyView) -> AnyView {
    let Some(board) = desk.get().map(|at| at.board) else { return nothing() };
    let row = playfield(desk, board, "Set secret", Box::new(|| [nothing(), nothing()]));
    group("playfield picker", vec![row, beside])
}
