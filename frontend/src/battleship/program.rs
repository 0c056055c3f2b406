//! The form that calls a program on TCP, or waits for one.

use leptos::prelude::*;
use shared::battleship::{Base, Defeat, Fix, Framing, Role, TurnOrder};
use state::battleship::{Habits, Intent};
use web_sys::SubmitEvent;

use super::parts::Battleship;
use crate::ui::{button, card, checkbox, command, fold, group, live, paragraph, select, when};

pub(super) fn program(game: Battleship) -> AnyView {
    let port = StoredValue::new(String::new());
    let connect = move |event: SubmitEvent| {
        event.prevent_default();
        game.act(Intent::Connect);
    };
    let form = view! {
        <form class="line" on:submit=connect>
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
            {button("Host", move || game.act(Intent::Host(port.get_value())))}
        </form>
    };
    let port_field = view! {
        <label class="field">
            "Port to listen on"
            <input inputmode="numeric" placeholder="Any free one" on:input=move |event| port.set_value(event_target_value(&event)) />
        </label>
    };
    let mut habits = habits(game);
    habits.push(port_field.into_any());
    let remembered = paragraph(
        "muted",
        "For a program that departs from the protocol. They are remembered for each address.",
    );
    let changed = move || game.read().preferences().habits() != Habits::default();
    let reset = move || {
        let reset = button("Reset them", move || game.act(Intent::SetHabits(Habits::default())));
        group("line", vec![paragraph("muted", "This address has settings of its own."), reset])
    };
    let bot = command("No program yet? Run", "relay battleship bot --listen localhost:4100");
    card(
        "A program, over TCP",
        vec![
            form.into_any(),
            bot,
            when(changed, reset),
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
        checkbox(
            "It sends the row first",
            move || game.read().preferences().habits().row_first,
            move |on| change(&|habits| habits.row_first = on),
        ),
    ]
}
