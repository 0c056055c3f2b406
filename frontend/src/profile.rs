//! What both games know of the player.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shared::Name;

use state::{Area, Sound, Storage};

use crate::browser::{sound, store::Store};

const KEY: &str = "profile";

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    name: String,
    sound: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Profile(RwSignal<Saved>);

impl Profile {
    pub(crate) fn new() -> Self {
        Self(RwSignal::new(<dyn Storage>::load(&Store, Area::Browser, KEY).unwrap_or_default()))
    }

    /// Reading it tracks the field.
    pub(crate) fn name(self) -> Name {
        self.0.with(|saved| Name::clean(&saved.name))
    }

    pub(crate) fn has_sound(self) -> bool {
        self.0.with(|saved| saved.sound)
    }

    pub(crate) fn toggle_sound(self) {
        self.change(&|saved| saved.sound = !saved.sound);
        self.play(Sound::Peg);
    }

    pub(crate) fn play(self, sound: Sound) {
        if self.0.with_untracked(|saved| saved.sound) {
            sound::play(sound);
        }
    }

    fn change(self, change: &dyn Fn(&mut Saved)) {
        self.0.update(|saved| {
            change(saved);
            <dyn Storage>::save(&mut Store, Area::Browser, KEY, saved);
        });
    }
}

pub(crate) fn name_field(profile: Profile) -> AnyView {
    view! {
        <label class="field">
            "Your name"
            <input
                autocomplete="nickname"
                placeholder="Player"
                maxlength=Name::MAX_CHARS.to_string()
                value=profile.0.with_untracked(|saved| saved.name.clone())
                on:input=move |event| profile.change(&|saved| saved.name = event_target_value(&event))
            />
        </label>
    }
    .into_any()
}
