//! What holds on every page: the language, the name, the sound and notifications.

use client::player::{Intent, Player};
use leptos::prelude::*;

use crate::{
    controller::Controller,
    language::{self, t},
    profile::{NameField, NotificationSwitch},
    ui::{Checkbox, Dialog, Glyph, IconButton, Select},
};

#[component]
pub(crate) fn Settings(app: Controller) -> impl IntoView {
    let (player, is_open) = (app.part::<Player>(), RwSignal::new(false));
    view! {
        <IconButton label=t!("settings") glyph=Glyph::Settings press=move || is_open.set(true) />
        <Dialog title=t!("settings") is_open>
            <LanguageMenu app />
            <NameField app done=Callback::new(move |()| is_open.set(false)) />
            <Checkbox
                label=t!("sound")
                checked=move || player.read().profile.has_sound
                set=move |_: bool| player.act(Intent::ToggleSound)
            />
            <NotificationSwitch app />
        </Dialog>
    }
}

#[component]
pub(crate) fn LanguageMenu(app: Controller) -> impl IntoView {
    let languages = language::offered();
    let options = languages.iter().map(|language| language.name.clone()).collect();
    let chosen =
        languages.iter().position(|offered| offered.code == language::current()).unwrap_or(0);
    let choose = move |index: usize| {
        if let Some(chosen) = languages.get(index) {
            language::choose(chosen.code.clone(), app.key);
        }
    };
    view! { <Select label=t!("language") options chosen choose /> }
}
