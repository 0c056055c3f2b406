//! The rules, then the opponent, then the fleet.

use client::battleship::{Intent, Occasion, Opponent};
use leptos::prelude::*;

use super::{
    parts::{AlertBox, IntentButton, Notes, Offers, Shown},
    placement::Placement,
    program::{PeerForm, PeerSettings},
    prompts,
    rules::{Help, RuleChoice},
    words::{LEVELS, level_name},
};
use crate::{
    language::t,
    profile::NameIfMissing,
    ui::{Choice, Glyph, Icon, Show, Tile},
};

#[component]
pub(super) fn SetupScreen(shown: Shown) -> impl IntoView {
    let (game, port) = (shown.game, StoredValue::new(String::new()));
    let opponent = Memo::new(move |_| game.read().preferences().opponent);
    let tile = move |(own, label, glyph): (Opponent, String, Glyph)| {
        view! { <Tile label is_chosen=move || opponent.get() == own choose=move || game.act(Intent::SetOpponent(own))><Icon glyph /></Tile> }
    };
    let opponents = [
        (Opponent::Computer, t!("opponent-computer"), Glyph::Computer),
        (Opponent::Friend, t!("opponent-friend"), Glyph::Friend),
        (Opponent::Stranger, t!("opponent-stranger"), Glyph::Globe),
        (Opponent::OnThisDevice, t!("opponent-beside"), Glyph::Device),
        (Opponent::Program, t!("opponent-program"), Glyph::Program),
    ];
    let terms = move || match opponent.get() {
        Opponent::Computer => view! { <LevelChoice shown /> }.into_any(),
        Opponent::Friend => view! { <ClockChoice shown /> }.into_any(),
        Opponent::Stranger => view! { <p class="muted">{t!("stranger-about")}</p> }.into_any(),
        Opponent::OnThisDevice => {
            view! { <p class="muted">{t!("one-device-about")}</p> }.into_any()
        }
        Opponent::Program => view! { <PeerSettings game port /> }.into_any(),
    };
    let start = move || {
        let (label, intent) = match opponent.get() {
            Opponent::Computer => (t!("play-computer"), Intent::PlayComputer),
            Opponent::Friend => (t!("invite-friend"), Intent::Invite),
            Opponent::Stranger => (t!("find-opponent"), Intent::Seek(None)),
            Opponent::OnThisDevice => (t!("two-on-device"), Intent::PlayOnOneDevice),
            Opponent::Program => return view! { <PeerForm game port /> }.into_any(),
        };
        view! { <IntentButton shown label intent primary=true /> }.into_any()
    };
    view! {
        <div class="setup">
            <div class="choices">
                <RuleChoice shown />
                <section class="stack">
                    <h2>{t!("opponent")}</h2>
                    <div class="tiles opponents">{opponents.map(tile)}</div>
                    {terms}
                    <Show when=move || !matches!(opponent.get(), Opponent::Computer | Opponent::OnThisDevice)><NameIfMissing app=game.app /></Show>
                </section>
            </div>
            <Placement shown><AlertBox shown /><div class="actions">{start}</div></Placement>
        </div>
    }
}

#[component]
fn LevelChoice(shown: Shown) -> impl IntoView {
    view! {
        <Choice
            label=t!("computer-level")
            options=LEVELS.map(level_name).into()
            chosen=move || LEVELS.iter().position(|&level| level == shown.game.read().preferences().level).unwrap_or(0)
            choose=move |index: usize| shown.game.act(Intent::SetLevel(LEVELS[index]))
        />
    }
}

#[component]
fn ClockChoice(shown: Shown) -> impl IntoView {
    view! {
        <Choice
            label=t!("friends-clock")
            options=vec![t!("clock-days"), t!("clock-live")]
            chosen=move || usize::from(shown.game.read().preferences().is_live)
            choose=move |index: usize| shown.game.act(Intent::SetLive(index == 1))
        />
    }
}

/// The fleet is all that is left to choose.
#[component]
pub(super) fn PlacingScreen(shown: Shown, occasion: Occasion) -> impl IntoView {
    view! {
        <div class="setup">
            <div class="choices card">
                <div class="heading"><h2>{prompts::title(&occasion)}</h2><Help shown /></div>
                <Notes shown />
                {matches!(occasion, Occasion::InvitedBy(_)).then(|| view! { <NameIfMissing app=shown.game.app /> })}
            </div>
            <Placement shown><AlertBox shown /><div class="actions"><Offers shown /></div></Placement>
        </div>
    }
}
