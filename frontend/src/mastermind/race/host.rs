//! What only the host of a race can do.

use client::mastermind::together::Intent;
use leptos::prelude::*;
use shared::{
    RoomRoute, Route,
    mastermind::race::{Phase, RaceView},
    room::Action,
};

use crate::{
    mastermind::{controller::Races, hands::focus_board},
    ui::{button, card, checkbox, fold, group, keyed_view, new_tab, nothing, paragraph, primary},
};

pub(super) fn controls(races: Races) -> AnyView {
    let act = move |action: Action| races.act(Intent::Act(action));
    let has = move |holds: fn(&RaceView) -> bool| {
        races.look(|visit| visit.race().map(holds)) == Some(true)
    };
    let phase = move || races.look(|visit| Some(visit.race()?.phase));
    let is_set = move || has(|race| race.secret_is_set);
    let round = move || {
        // Never where a button of the phase before was, which a second tap would find.
        match phase() {
            Some(Phase::Countdown) => return paragraph("muted", "The round is about to begin."),
            Some(Phase::Playing) => {
                let note = paragraph(
                    "muted",
                    "The round ends when everyone is done, or at its time limit.",
                );
                return group(
                    "stack",
                    vec![note, button("End the round", move || act(Action::End))],
                );
            }
            _ => {}
        }
        let pick = move || {
            races.act(Intent::Pick(races.look(|visit| Some(visit.race()?.board))));
            focus_board();
        };
        let start = primary(
            if phase() == Some(Phase::Lobby) { "Start the race" } else { "Next round" },
            move || act(Action::Start),
        );
        let (secret, racing) = match is_set() {
            true => (
                button("Draw it at random", move || act(Action::Secret(None))),
                paragraph("muted", "You have set the next secret, so you sit that round out."),
            ),
            false => (
                button("Set the secret", pick),
                checkbox(
                    "I race too",
                    move || has(|race| race.host_races),
                    move |on| act(Action::Race(on)),
                ),
            ),
        };
        group("stack", vec![group("actions", vec![start, secret]), racing])
    };
    let room = races
        .look(|visit| Some(visit.view()?.room))
        .map(|room| Route::Room(RoomRoute { is_projector: true, ..RoomRoute::new(room) }));
    let names =
        move || removable(races).into_iter().map(|(seat, name)| format!("{seat} {name}")).collect();
    let removal = move || {
        let remove =
            |(seat, name)| button(&format!("Remove {name}"), move || act(Action::Remove(seat)));
        let buttons: Vec<AnyView> = removable(races).into_iter().map(remove).collect();
        if buttons.is_empty() { nothing() } else { group("actions", buttons) }
    };
    let more = vec![
        checkbox("Lock the room", move || has(|race| race.locked), move |on| act(Action::Lock(on))),
        room.map_or_else(nothing, |room| new_tab("Projector view", &room)),
    ];
    card(
        "Host",
        vec![
            keyed_view(
                move || format!("{} {}", phase().map_or(0, |phase| phase as u8), is_set()),
                round,
            ),
            group("actions", more),
            fold("Remove a player", vec![keyed_view(names, removal)]),
        ],
    )
}

fn removable(races: Races) -> Vec<(usize, String)> {
    let players = races.look(|visit| Some(visit.view()?.players.clone())).unwrap_or_default();
    let others = players.into_iter().enumerate().skip(1).filter(|(_, player)| !player.removed);
    others.map(|(seat, player)| (seat, player.name.to_string())).collect()
}
