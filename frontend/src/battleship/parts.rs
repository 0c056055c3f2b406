//! What several of Battleship's screens show.

use client::battleship::{Alert, Battle, Intent, Offer, Page};
use leptos::prelude::*;
use shared::battleship::referee::Rules;

use super::prompts;
use crate::{
    controller::Part,
    language::t,
    profile::{NameIfMissing, NotificationSwitch},
    ui::{Button, CopyField, Fold, Notice, text},
};

pub(super) type Battleship = Part<client::battleship::Battleship>;

/// What a screen draws, and where its intents go.
#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub(super) game: Battleship,
    pub(super) page: Memo<Page>,
}

impl Shown {
    /// A part of the battle on the screen.
    pub(super) fn battle<T: Default>(self, part: impl FnOnce(&Battle) -> T) -> T {
        self.page.read().battle().map(part).unwrap_or_default()
    }

    pub(super) fn is_replaying(self) -> bool {
        self.battle(|battle| battle.replay.is_some())
    }

    /// Of the fleet that is being placed.
    pub(super) fn rules(self) -> Rules {
        self.page.read().fleet().map(|fleet| fleet.rules).unwrap_or_default()
    }
}

#[component]
pub(super) fn IntentButton(
    shown: Shown,
    label: String,
    intent: Intent,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    view! { <Button label primary press=move || shown.game.act(intent.clone()) /> }
}

#[component]
fn OfferButton(shown: Shown, offer: Offer) -> impl IntoView {
    view! { <IntentButton shown label=prompts::label(&offer) intent=offer.intent() primary=prompts::is_primary(&offer) /> }
}

/// Passing the device has its own place, where Fire was.
#[component]
pub(super) fn Offers(shown: Shown) -> impl IntoView {
    let offers = Memo::new(move |_| {
        shown
            .page
            .read()
            .offers
            .iter()
            .filter(|offer| **offer != Offer::PassDevice)
            .cloned()
            .collect::<Vec<_>>()
    });
    move || {
        offers.get().into_iter().map(|offer| view! { <OfferButton shown offer /> }).collect_view()
    }
}

#[component]
pub(super) fn AlertBox(shown: Shown) -> impl IntoView {
    let prompt = Memo::new(move |_| shown.page.read().alert.clone());
    move || {
        let prompt = prompt.get()?;
        let (words, is_urgent) =
            (prompts::alert(&prompt.alert), prompt.alert == Alert::ShortOfTime);
        let buttons =
            prompt.offers.into_iter().map(move |offer| view! { <OfferButton shown offer /> });
        Some(
            view! { <div class:urgent=is_urgent><Notice words>{buttons.collect_view()}</Notice></div> },
        )
    }
}

#[component]
pub(super) fn Notes(shown: Shown) -> impl IntoView {
    let notes =
        Memo::new(move |_| shown.page.read().notes.iter().map(prompts::note).collect::<Vec<_>>());
    view! {
        <div class="notes" aria-live="polite">
            {move || notes.get().into_iter().map(|note| view! { <p>{text(note)}</p> }).collect_view()}
        </div>
    }
}

#[component]
pub(super) fn Seeking(shown: Shown) -> impl IntoView {
    let waiting = Memo::new(move |_| shown.page.read().seeking.as_ref()?.waiting);
    move || {
        let (count, is_playing) = (waiting.get()?, untrack(|| shown.battle(|_| true)));
        Some(view! {
            <div class="line">
                <p class="muted">{text(t!("seekers", count = count))}</p>
                {is_playing.then(|| view! { <IntentButton shown label=t!("stop-looking") intent=Intent::StopSeeking /> })}
            </div>
        })
    }
}

/// For a game with another person. They stay the same for as long as the screen does.
#[component]
pub(super) fn Extras(shown: Shown) -> impl IntoView {
    let (page, app) = (shown.page.get_untracked(), shown.game.app);
    let public = page.public_link.map(|value| {
        view! {
            <Fold title=t!("let-others-watch")>
                <p class="muted">{t!("let-others-watch-about")}</p>
                <CopyField label=t!("spectator-link") action=t!("copy-watch-link") value />
            </Fold>
        }
    });
    view! {
        {page.shows_name.then(|| view! { <NameIfMissing app /><NotificationSwitch app /> })}
        {public}
    }
}
