//! What a device link asks before it changes anything.

use client::player::{DeviceOffer, Intent, Task};
use leptos::prelude::*;

use super::Me;
use crate::ui::{
    button, card, checkbox, group, keyed_view, nothing, paragraph, plural, primary, when,
};

pub(super) fn device_offer(me: Me) -> AnyView {
    let offer = move || {
        if let Some(Task::Offering(offer)) = &me.read().task { Some(offer.clone()) } else { None }
    };
    keyed_view(
        move || offer().is_some().to_string(),
        move || offer().map_or_else(nothing, |offer| question(me, &offer)),
    )
}

fn question(me: Me, DeviceOffer { player, .. }: &DeviceOffer) -> AnyView {
    let own_name = me.read().profile.given_name();
    // Two names are likely two people, who cannot be parted again once they are one.
    let brings_games = RwSignal::new(own_name.is_none() || own_name == player.name);
    let name = player.name.as_ref().map_or("a player with no name".into(), ToString::to_string);
    let games = plural(player.statistics.games() as usize, "finished game", "finished games");
    let has_own = own_name.is_some();
    let bring = when(
        move || has_own || !me.app.read().history.is_empty(),
        move || {
            let note = "That makes the two one player, for good. Otherwise this device keeps both, and you can switch.";
            let bring = checkbox(
                "Bring along the games that are on this device",
                move || brings_games.get(),
                move |on| brings_games.set(on),
            );
            group("stack", vec![bring, paragraph("muted", note)])
        },
    );
    let answers = vec![
        primary("Use this player", move || {
            me.act(Intent::UsePlayer(Some(brings_games.get_untracked())))
        }),
        button("Not now", move || me.act(Intent::UsePlayer(None))),
    ];
    let about = format!("This link is for {name}, with {games}. Use it only if that is you.");
    card("Add this device?", vec![paragraph("", &about), bring, group("actions", answers)])
}
