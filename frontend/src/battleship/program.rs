//! The form that calls a program on TCP, or waits for one.

use client::battleship::{Habits, Intent};
use leptos::prelude::*;
use shared::battleship::tcp::{Base, Defeat, Fix, Framing, Names, Role, TurnOrder};

use super::parts::Battleship;
use crate::ui::{button, card, checkbox, fold, form, group, live, paragraph, select, when};

pub(super) fn program(game: Battleship) -> AnyView {
    let port = StoredValue::new(String::new());
    let host = move || game.act(Intent::Host(port.get_value()));
    let address = view! {
        <label class="field">
            "Peer address"
            <input
                placeholder="localhost:4100"
                autocapitalize="none"
                spellcheck="false"
                prop:value=live(move || game.read().preferences().address.clone())
                on:input=move |event| game.act(Intent::SetAddress(event_target_value(&event)))
            />
        </label>
        <button class="button">"Connect"</button>
    };
    let port_field = view! {
        <label class="field">
            "Port to listen on"
            <input inputmode="numeric" placeholder="Any free one" on:input=move |event| port.set_value(event_target_value(&event)) />
        </label>
    };
    let mut habits = habits(game);
    habits.push(form(vec![port_field.into_any()], host));
    let remembered = paragraph(
        "muted",
        "For a program that departs from the protocol. They are remembered for each address, and for Host.",
    );
    let changed = move || game.read().preferences().habits() != Habits::default();
    let reset = move || {
        let reset = button("Reset them", move || game.act(Intent::SetHabits(Habits::default())));
        group("line", vec![paragraph("muted", "Some settings are changed."), reset])
    };
    let differs = move || {
        let game = game.read();
        game.preferences().hosts_habits() != game.preferences().habits()
    };
    let hosts = || paragraph("muted", "Host uses other settings. Empty the address to see them.");
    card(
        "A program, over TCP",
        vec![
            form(vec![address.into_any(), button("Host", host)], move || game.act(Intent::Connect)),
            // Unlike an address to connect to, the one that Host shows suits any relay.
            paragraph("muted", "No program yet? Host shows a command that starts one."),
            when(changed, reset),
            when(differs, hosts),
            fold("Settings", vec![remembered, group("fields", habits)]),
        ],
    )
}

fn habits(game: Battleship) -> Vec<AnyView> {
    let change = move |change: &dyn Fn(&mut Habits)| {
        let mut habits = untrack(|| game.read().preferences().habits());
        change(&mut habits);
        game.act(Intent::SetHabits(habits));
    };
    let setting = |label: &'static str, fixes: Vec<Fix>| {
        let (labels, options) =
            (fixes.iter().map(|fix| fix.label().to_owned()).collect(), fixes.clone());
        let chosen = move || {
            let settings = game.read().preferences().habits().settings;
            options.iter().position(|&fix| settings.with(fix) == settings).unwrap_or_default()
        };
        select(label, labels, chosen, move |index| {
            change(&|habits| habits.settings = habits.settings.with(fixes[index]))
        })
    };
    vec![
        setting("Framing", Framing::ALL.iter().copied().map(Fix::Framing).collect()),
        setting("Coordinates", Base::ALL.iter().copied().map(Fix::Base).collect()),
        setting("First shot", Role::ALL.iter().copied().map(Fix::First).collect()),
        setting("After a hit", TurnOrder::ALL.iter().copied().map(Fix::Turns).collect()),
        setting("When we are sunk", Defeat::ALL.iter().copied().map(Fix::Defeat).collect()),
        setting("Names", Names::ALL.iter().copied().map(Fix::Names).collect()),
        checkbox(
            "It sends the row first",
            move || game.read().preferences().habits().row_first,
            move |on| change(&|habits| habits.row_first = on),
        ),
    ]
}
