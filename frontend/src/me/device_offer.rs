//! What a device link asks before it changes anything.

use client::player::{Intent, Task};
use leptos::prelude::*;
use shared::Name;

use super::Me;
use crate::{
    language::t,
    ui::{Button, Card, Checkbox, Show},
};

#[component]
pub(super) fn DeviceQuestion(me: Me) -> impl IntoView {
    let offer = Memo::new(move |_| {
        let Some(Task::Offering(offer)) = &me.read().task else { return None };
        Some((offer.player.name.clone(), offer.player.statistics.games()))
    });
    move || offer.get().map(|(name, games)| view! { <Offer me name games /> })
}

#[component]
fn Offer(me: Me, name: Option<Name>, games: u32) -> impl IntoView {
    let own_name = me.read().profile.given_name();
    // Two names are likely two people, who cannot be parted again once they are one.
    let brings_games = RwSignal::new(own_name.is_none() || own_name == name);
    let name = name.map_or_else(|| t!("nameless-player"), |name| name.to_string());
    view! {
        <Card title=t!("device-question")>
            <p>{t!("device-link-is-for", name = name, count = games)}</p>
            <Show when=move || own_name.is_some() || !me.app.read().history.is_empty()>
                <Checkbox label=t!("bring-games") checked=brings_games set=move |on: bool| brings_games.set(on) />
                <p class="muted">{t!("bring-games-about")}</p>
            </Show>
            <div class="actions">
                <Button label=t!("use-player") primary=true press=move || me.act(Intent::UsePlayer(Some(brings_games.get_untracked()))) />
                <Button label=t!("not-now") press=move || me.act(Intent::UsePlayer(None)) />
            </div>
        </Card>
    }
}
