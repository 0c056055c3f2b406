//! The form that calls a program on TCP, or waits for one.

use client::battleship::{Habits, Intent};
use leptos::prelude::*;
use shared::battleship::tcp::{Base, Defeat, Fix, Framing, Names, Role, TurnOrder};

use super::{parts::Battleship, prompts::fix_name};
use crate::{
    language::t,
    ui::{Button, Checkbox, Fold, Form, Select, Show},
};

/// `port` is the one to host on, as it was typed.
#[component]
pub(super) fn PeerForm(game: Battleship, port: StoredValue<String>) -> impl IntoView {
    view! {
        <div class="peer">
            <Form submit=move || game.act(Intent::Connect)>
                <label class="field">
                    {t!("peer-address")}
                    <input
                        placeholder="localhost:4100"
                        autocapitalize="none"
                        spellcheck="false"
                        prop:value=move || game.read().preferences().address.clone()
                        on:input=move |event| game.act(Intent::SetAddress(event_target_value(&event)))
                    />
                </label>
                <button class="button primary">{t!("connect")}</button>
                <Button label=t!("host") press=move || game.act(Intent::Host(port.get_value())) />
            </Form>
        </div>
    }
}

#[component]
pub(super) fn PeerSettings(game: Battleship, port: StoredValue<String>) -> impl IntoView {
    let habits = Memo::new(move |_| game.read().preferences().habits());
    let set = move |habits: Habits| game.act(Intent::SetHabits(habits));
    let setting = move |(label, fixes): (String, Vec<Fix>)| {
        let (options, all) = (fixes.iter().copied().map(fix_name).collect(), fixes.clone());
        let chosen = move || {
            all.iter()
                .position(|&fix| habits.get().settings.with(fix) == habits.get().settings)
                .unwrap_or(0)
        };
        let choose = move |index: usize| {
            let old = habits.get_untracked();
            set(Habits { settings: old.settings.with(fixes[index]), ..old });
        };
        view! { <Select label options chosen choose /> }
    };
    let settings = [
        (t!("setting-framing"), Framing::ALL.iter().copied().map(Fix::Framing).collect()),
        (t!("setting-base"), Base::ALL.iter().copied().map(Fix::Base).collect()),
        (t!("setting-first"), Role::ALL.iter().copied().map(Fix::First).collect()),
        (t!("setting-turns"), TurnOrder::ALL.iter().copied().map(Fix::Turns).collect()),
        (t!("setting-defeat"), Defeat::ALL.iter().copied().map(Fix::Defeat).collect()),
        (t!("setting-names"), Names::ALL.iter().copied().map(Fix::Names).collect()),
    ];
    view! {
        // Unlike an address to connect to, the one that Host shows suits any relay.
        <p class="muted">{t!("program-about")}</p>
        <Show when=move || habits.get() != Habits::default()>
            <div class="line">
                <p class="muted">{t!("settings-changed")}</p>
                <Button label=t!("reset-settings") press=move || set(Habits::default()) />
            </div>
        </Show>
        <Show when=move || game.read().preferences().hosts_habits() != habits.get()><p class="muted">{t!("host-settings-differ")}</p></Show>
        <Fold title=t!("protocol-settings")>
            <p class="muted">{t!("protocol-settings-about")}</p>
            <div class="fields">{settings.map(setting)}</div>
            <Checkbox label=t!("row-first") checked=move || habits.get().row_first set=move |row_first: bool| set(Habits { row_first, ..habits.get_untracked() }) />
            <Form submit=move || game.act(Intent::Host(port.get_value()))>
                <label class="field">
                    {t!("port-to-listen-on")}
                    <input inputmode="numeric" placeholder=t!("any-free-port") on:input=move |event| port.set_value(event_target_value(&event)) />
                </label>
            </Form>
        </Fold>
    }
}
