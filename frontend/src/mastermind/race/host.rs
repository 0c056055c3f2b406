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
    ui::{
        button, card, checkbox, fold, form, group, keyed_view, new_tab, nothing, paragraph,
        primary, when,
    },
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
            Some(Phase::Over) => return nothing(),
            Some(Phase::Countdown) => return paragraph("muted", "The round is about to begin."),
            Some(Phase::Playing) => {
                let note = paragraph(
                    "muted",
                    "The round ends when everyone is done, or at its time limit.",
                );
                return group(
                    "stack",
                    vec![
                        note,
                        asking("End the round", "Yes, end the round", move || act(Action::End)),
                    ],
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
    let more = vec![
        checkbox("Lock the room", move || has(|race| race.locked), move |on| act(Action::Lock(on))),
        checkbox(
            "Made-up names",
            move || has(|race| race.nicknames),
            move |on| act(Action::Nicknames(on)),
        ),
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
            fold("Players", vec![players(races)]),
            when(
                move || phase() != Some(Phase::Over),
                move || asking("End the race", "Yes, end the race", move || act(Action::Finish)),
            ),
        ],
    )
}

/// For what cannot be undone.
fn asking(title: &'static str, yes: &str, action: impl Fn() + 'static) -> AnyView {
    fold(
        title,
        vec![
            paragraph("muted", "Whoever is still guessing has not cracked it."),
            button(yes, action),
        ],
    )
}

/// In the order in which they came, so that no line moves when another joins.
fn players(races: Races) -> AnyView {
    let line = move |seat: usize| {
        let player = Memo::new(move |_| {
            races
                .look(|visit| {
                    visit
                        .view()?
                        .players
                        .get(seat)
                        .map(|player| (player.name.to_string(), player.removed))
                })
                .unwrap_or_default()
        });
        let (name, typed) = (move || player.get().0, StoredValue::new(String::new()));
        let rename = move || {
            if !typed.read_value().trim().is_empty() {
                races.act(Intent::Act(Action::Rename {
                    player: seat,
                    name: typed.get_value().into(),
                }));
            }
        };
        let field = view! {
            <label class="field"><input maxlength="32" aria-label=move || format!("Name of {}", name()) prop:value=name on:input=move |event| typed.set_value(event_target_value(&event)) /></label>
            <button class="button">"Rename"</button>
        };
        let removal = keyed_view(
            move || format!("{:?}", player.get()),
            move || match player.get() {
                (name, false) => button(&format!("Remove {name}"), move || {
                    races.act(Intent::Act(Action::Remove(seat)))
                }),
                (_, true) => button(&format!("Let player {seat} back in"), move || {
                    races.act(Intent::Act(Action::Restore(seat)))
                }),
            },
        );
        form(vec![field.into_any(), removal], rename)
    };
    let seats = move || 1..races.look(|visit| Some(visit.view()?.players.len())).unwrap_or(0);
    view! { <For each=seats key=|seat| *seat children=line /> }.into_any()
}
