use client::player::{Intent, Player};
use leptos::prelude::*;
use shared::Name;

use crate::{
    browser::attention,
    controller::Controller,
    ui::{checkbox, live, paragraph, when},
};

pub(crate) fn name_field(app: Controller) -> AnyView {
    let player = app.part::<Player>();
    let name = Memo::new(move |_| player.read().profile.name.clone());
    view! {
        <label class="field">
            "Your name"
            <input
                autocomplete="nickname"
                placeholder="Player"
                maxlength=Name::MAX_CHARS.to_string()
                prop:value=live(move || name.get())
                on:input=move |event| player.act(Intent::SetName(event_target_value(&event)))
            />
        </label>
    }
    .into_any()
}

/// For a room in which others read the player's name. Once it is shown it stays, or it would go at the first letter.
pub(crate) fn name_field_if_nameless(app: Controller) -> Option<AnyView> {
    untrack(|| app.read().player.profile.given_name()).is_none().then(|| name_field(app))
}

/// `None` where the browser has no notifications.
pub(crate) fn notification_switch(app: Controller) -> Option<AnyView> {
    let (player, is_blocked) = (app.part::<Player>(), RwSignal::new(false));
    let set = move |wanted: bool| {
        leptos::task::spawn_local(async move {
            let is_allowed = wanted && attention::ask_to_notify().await;
            is_blocked.try_set(wanted && !is_allowed);
            player.act(Intent::SetNotifying(is_allowed));
        });
    };
    let switch =
        checkbox("Notify me when it is my turn", move || player.read().profile.notifies, set);
    let blocked = || {
        paragraph(
            "muted",
            "This browser blocks them. Allow notifications in its settings for this site.",
        )
    };
    attention::can_notify()
        .then(|| vec![switch, when(move || is_blocked.get(), blocked)].into_any())
}
