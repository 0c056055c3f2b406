use client::player::{Intent, Player};
use leptos::prelude::*;
use shared::Name;

use crate::{controller::Controller, ui::live};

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
