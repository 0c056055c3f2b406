//! A game in play. Each part has a place of fixed size, so that no grid moves between turns.

use client::battleship::{Intent, Offer};
use leptos::prelude::*;
use shared::{battleship::Cell, room::Standing};

use super::{
    bar::PlayerBar,
    grid::{By, Grid},
    parts::{AlertBox, Extras, IntentButton, Notes, Offers, Seeking, Shown},
    protocol::Protocol,
    replay::ReplayPanel,
    result::GameResult,
    scene::{FAR, NEAR, waters},
    words,
};
use crate::{
    browser,
    language::t,
    ui::{AskingButton, Checkbox, Show, Status, text},
};

#[component]
pub(super) fn BattleScreen(shown: Shown) -> impl IntoView {
    let is_over = Memo::new(move |_| shown.battle(|battle| battle.is_over));
    let may_shoot = move || shown.battle(|battle| battle.may_shoot);
    let mood = move || match shown.battle(|battle| battle.standing) {
        Some(Standing::Won) if !shown.is_replaying() => "won",
        _ if may_shoot() => "turn",
        _ => "",
    };
    let report = |side| Signal::derive(move || shown.battle(|battle| words::report(battle, side)));
    let lines =
        vec![Signal::derive(move || shown.battle(words::headline)), report(NEAR), report(FAR)];
    Effect::new(move |was_over: Option<bool>| {
        if is_over.get() && was_over == Some(false) {
            browser::ignore_second_tap();
            browser::show_screen(".enemy [tabindex='0']");
        }
        is_over.get()
    });
    let label = move |side| move || shown.battle(|battle| words::waters(battle, side));
    let scene = move |side| Memo::new(move |_| shown.battle(|battle| waters(battle, side)));
    let (base, choose) = (
        shown.battle(|battle| battle.base),
        Callback::new(move |(cell, by)| untrack(|| choose(shown, cell, by))),
    );
    view! {
        <div class="battle" class:over=move || is_over.get()>
            <PlayerBar shown side=FAR />
            <div class="enemy" class:armed=may_shoot><Grid label=label(FAR) scene=scene(FAR) base choose /></div>
            <Status lines mood />
            <Trigger shown />
            <div class="prompts">
                <AlertBox shown />
                <Show when=move || shown.is_replaying()><ReplayPanel shown /></Show>
                <Show when=move || is_over.get()><GameResult shown /></Show>
            </div>
            <PlayerBar shown side=NEAR />
            <div class="own"><Grid label=label(NEAR) scene=scene(NEAR) base /></div>
            <div class="options">
                <Seeking shown />
                <Show when=move || !is_over.get()><Notes shown /><Options shown /></Show>
                <Extras shown />
            </div>
            <Protocol game=shown.game />
        </div>
    }
}

/// A finger only aims, so that one that lands a cell off fires no shot. In a salvo, all aim first.
fn choose(shown: Shown, cell: Cell, by: By) {
    let Some(battle) = shown.page.read().battle().cloned() else { return };
    if let Some(replay) = &battle.replay {
        if let Some(index) = replay.shots.iter().position(|shot| shot.ours && shot.at == cell) {
            shown.game.act(Intent::Replay(Some(index + 1)));
        }
        return;
    }
    let mut cells = battle.aimed.clone();
    let was_aimed = cells.contains(&cell);
    match battle.salvo {
        Some(_) if !battle.may_shoot => {}
        Some(_) if was_aimed => cells.retain(|&own| own != cell),
        Some(_) if !battle.is_open(cell) => {}
        Some(shots) => {
            cells.truncate(shots.saturating_sub(1));
            cells.push(cell);
        }
        None if by == By::Finger && !was_aimed => cells = vec![cell],
        None => {
            shown.game.act(Intent::Shoot(vec![cell]));
            cells.retain(|_| by == By::Finger);
        }
    }
    shown.game.act(Intent::Aim(cells));
}

#[component]
fn Trigger(shown: Shown) -> impl IntoView {
    let state = Memo::new(move |_| {
        let passes = shown.page.read().offers.contains(&Offer::PassDevice);
        shown.battle(|battle| {
            (battle.standing.is_some() && !battle.is_over)
                .then(|| (passes, battle.may_shoot, battle.salvo, battle.aimed.clone()))
        })
    });
    let content = move || {
        let (passes, may_shoot, salvo, cells) = state.get()?;
        let say = |words: String| view! { <p>{text(words)}</p> }.into_any();
        let button =
            |label, intent| view! { <IntentButton shown label intent primary=true /> }.into_any();
        Some(match (salvo, cells.first().map(Cell::to_string)) {
            _ if passes => button(t!("pass-device"), Intent::PassDevice),
            (Some(_), _) | (_, None) if !may_shoot => return None,
            (Some(shots), _) if cells.len() < shots => say(t!("aim-at-more", count = shots - cells.len())),
            (Some(_), _) => button(t!("fire-salvo"), Intent::Shoot(cells)),
            (None, Some(cell)) if may_shoot => button(t!("fire-at", cell = cell), Intent::Shoot(cells)),
            (None, Some(cell)) => say(t!("aimed-at", cell = cell)),
            (None, None) => view! { <p class="touch">{t!("how-to-shoot-touch")}</p><p class="mouse">{t!("how-to-shoot-mouse")}</p> }.into_any(),
        })
    };
    view! { <div class="trigger" aria-live="polite">{content}</div> }
}

#[component]
fn Options(shown: Shown) -> impl IntoView {
    let heat = move || shown.battle(|battle| battle.heat);
    view! {
        <div class="actions">
            <Show when=move || heat().is_some()>
                <Checkbox label=t!("heat-map") checked=move || heat() == Some(true) set=move |on: bool| shown.game.act(Intent::SetHeat(on)) />
            </Show>
            <Show when=move || shown.battle(|battle| battle.may_resign)>
                <AskingButton label=t!("resign") question=t!("resign-question") yes=t!("resign-yes") no=t!("play-on") press=move || shown.game.act(Intent::Resign) />
            </Show>
            <Offers shown />
        </div>
        <Show when=move || shown.battle(|battle| battle.chances.as_ref().is_some_and(|odds| !odds.exact))>
            <p class="muted">{t!("chances-estimated")}</p>
        </Show>
    }
}
