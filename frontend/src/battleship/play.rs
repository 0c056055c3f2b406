//! The two grids of a game in play, and its ending.

use std::sync::Arc;

use client::battleship::{Battle, Intent, Offer, Shot};
use leptos::prelude::*;
use shared::{battleship::Cell, room::Standing};

use super::{
    art,
    grid::{By, Scene, grid},
    parts::Shown,
    review,
    scene::{FAR, NEAR, add_heat, waters},
    wire_log, words,
};
use crate::{
    browser,
    ui::{
        Live, button, checkbox, confetti, group, live, live_text, paragraph, plural, redrawn,
        status, when,
    },
};

/// The near side's shot that the review is at.
type Step = RwSignal<Option<usize>>;

pub(super) fn play(shown: Shown) -> AnyView {
    let step = RwSignal::new(None);
    let has_won = move || shown.battle(|battle| battle.standing == Some(Standing::Won));
    let mood = move || match shown.battle(|battle| battle.may_shoot) {
        _ if has_won() => "won".to_owned(),
        true => "turn".to_owned(),
        false => String::new(),
    };
    let reports =
        [NEAR, FAR].map(|side| live(move || shown.battle(|battle| words::report(battle, side))));
    let headline = live(move || shown.battle(words::headline));
    let near = live(move || shown.battle(|battle| waters(battle, NEAR, seen(battle, step), true)));
    let own = vec![
        heading(shown, NEAR, step),
        sea(shown, NEAR, near, Arc::new(|_, _| ())),
        options(shown),
    ];
    group(
        "battle",
        vec![
            status(live(mood), [headline].into_iter().chain(reports).collect()),
            enemy(shown, step),
            group(
                "prompts",
                vec![shown.alert(), shown.seeking(), shown.notes(), ending(shown, step)],
            ),
            group("own", own),
            shown.links(),
            wire_log::wire_log(shown.game),
            when(has_won, confetti),
        ],
    )
}

fn sea(shown: Shown, side: usize, scene: Live<Scene>, choose: Arc<dyn Fn(Cell, By)>) -> AnyView {
    let (label, base) = shown.battle(|battle| (words::waters(battle, side).0, battle.base));
    grid(label, base, RwSignal::new(Cell::default()), scene, choose)
}

fn enemy(shown: Shown, step: Step) -> AnyView {
    // A finger only aims, so that one that lands a cell off fires no shot. In a salvo, all aim first.
    let is_playing = move || shown.battle(|battle| battle.standing.is_some() && !battle.is_over);
    let may_shoot = move || shown.battle(|battle| battle.may_shoot);
    let targets = move || shown.battle(|battle| battle.aimed.clone());
    let choose = move |cell: Cell, by: By| {
        let mut cells = untrack(targets);
        let was_aimed = cells.contains(&cell);
        match untrack(|| shown.battle(|battle| battle.salvo)) {
            Some(_) if !untrack(may_shoot) => {}
            Some(_) if was_aimed => cells.retain(|&own| own != cell),
            Some(_) if !untrack(|| shown.battle(|battle| battle.is_open(cell))) => {}
            Some(shots) => {
                cells.truncate(shots - 1);
                cells.push(cell);
            }
            None if by == By::Finger && !was_aimed => cells = vec![cell],
            None => {
                shown.game.act(Intent::Shoot(vec![cell]));
                cells.retain(|_| by == By::Finger);
            }
        }
        shown.game.act(Intent::Aim(cells));
    };
    let scene = move |battle: &Battle| {
        if let Some(scene) = step.get().and_then(|step| review::scene(battle, step)) {
            return scene;
        }
        let mut scene = waters(battle, FAR, battle.shots.len(), true);
        if let Some(chances) = &battle.chances {
            add_heat(&mut scene, chances);
        }
        for cell in targets() {
            let look = &mut scene.cells[cell.index()];
            *(if battle.salvo.is_some() { &mut look.more } else { &mut look.mark }) = "aimed";
        }
        scene
    };
    let trigger = move || {
        let (cells, salvo) = (targets(), shown.battle(|battle| battle.salvo));
        let say = |words: &str| group("how", vec![paragraph("", words)]);
        is_playing().then(|| match (salvo, cells.first()) {
            _ if shown.page.read().offers.contains(&Offer::PassDevice) => {
                shown.primary("Pass the device", Intent::PassDevice)
            }
            (Some(_), _) | (_, None) if !may_shoot() => say(""),
            (Some(shots), _) if cells.len() < shots => say(&format!(
                "Aim at {}, then fire.",
                plural(shots - cells.len(), "more cell", "more cells")
            )),
            (Some(_), _) => shown.primary("Fire the salvo", Intent::Shoot(cells)),
            (None, Some(cell)) if may_shoot() => {
                shown.primary(&format!("Fire at {cell}"), Intent::Shoot(cells))
            }
            (None, Some(cell)) => say(&format!("Aimed at {cell}.")),
            (None, None) => group(
                "how",
                vec![
                    paragraph("touch", "Tap a cell to aim, then fire."),
                    paragraph("mouse", "Click a cell, or use the arrows and Enter."),
                ],
            ),
        })
    };
    let trigger = view! { <div class="trigger" aria-live="polite">{redrawn(trigger)}</div> };
    let children = vec![
        heading(shown, FAR, step),
        sea(shown, FAR, live(move || shown.battle(scene)), Arc::new(choose)),
        trigger.into_any(),
        when(move || step.get().is_some(), move || review::stepper(shown, step)),
    ];
    view! { <div class="enemy" class:armed=live(may_shoot)>{children}</div> }.into_any()
}

fn heading(shown: Shown, side: usize, step: Step) -> AnyView {
    let title = live_text(move || shown.battle(|battle| words::waters(battle, side).1));
    let hits = move |battle: &Battle| {
        let hits = battle.chart(side == FAR, battle.shots.len()).shot_mask().hits();
        format!("{hits} of {} hit", battle.rules.cells())
    };
    let hits = live_text(move || shown.battle(hits));
    let roster = move |battle: &Battle| {
        let shots = &battle.shots[..seen(battle, step)];
        let sank = |shot: &Shot| shot.sunk.filter(|_| shot.ours == (side == FAR)).map(|(n, _)| n);
        let is_sunk = |n| shots.iter().any(|shot| sank(shot) == Some(n));
        battle.rules.announces_sinking().then(|| art::roster(battle.rules, &is_sunk))
    };
    let roster = redrawn(move || shown.battle(roster));
    let clock = redrawn(move || {
        let clock = shown.battle(|battle| battle.clock)?;
        let is_running = clock.running == side;
        Some(view! { <span class="timer" role="timer" class:running=is_running class:short=is_running && clock.is_short>{words::clock(clock.left[side])}</span> }.into_any())
    });
    view! { <div class="heading"><h2>{title}</h2>{clock}<span>{hits}</span>{roster}</div> }
        .into_any()
}

/// How many shots are shown. A review winds the game back to just before its step.
fn seen(battle: &Battle, step: Step) -> usize {
    let step = step.get().and_then(|step| battle.review.steps.get(step));
    step.map_or(battle.shots.len(), |step| step.seen)
}

/// While the game is on.
fn options(shown: Shown) -> AnyView {
    let is_asked = RwSignal::new(false);
    let ask = move |asked: bool| {
        is_asked.set(asked);
        browser::keep_focus(".options .button");
    };
    let buttons = redrawn(move || {
        let (may_resign, is_over) = shown.battle(|battle| (battle.may_resign, battle.is_over));
        let mut buttons = Vec::new();
        if may_resign && is_asked.get() {
            buttons.push(button("Play on", move || ask(false)));
            buttons.push(shown.primary("Yes, resign", Intent::Resign));
        } else if !is_over {
            buttons.extend(may_resign.then(|| button("Resign", move || ask(true))));
            let offers: Vec<Offer> = shown
                .page
                .read()
                .offers
                .iter()
                .filter(|offer| **offer != Offer::PassDevice)
                .cloned()
                .collect();
            buttons.extend(shown.buttons(&offers));
        }
        Some(group("actions", buttons))
    });
    let heat = move || shown.battle(|battle| battle.heat);
    let set_heat = move |on: bool| shown.game.act(Intent::SetHeat(on));
    let heat_map = move || checkbox("Heat map", move || heat() == Some(true), set_heat);
    let is_estimate = move || shown.battle(|b| b.chances.as_ref().is_some_and(|odds| !odds.exact));
    let estimate = || paragraph("muted", "Its chances are estimates.");
    group(
        "options",
        vec![when(move || heat().is_some(), heat_map), when(is_estimate, estimate), buttons],
    )
}

fn ending(shown: Shown, step: Step) -> AnyView {
    redrawn(move || {
        let page = shown.page.read();
        let battle = page.battle().filter(|battle| battle.is_over)?;
        let mut buttons = shown.buttons(&page.offers);
        if battle.answers().next().is_some() {
            let label = if step.get().is_some() { "Close review" } else { "Review" };
            buttons.push(button(label, move || {
                shown.game.act(Intent::Review);
                step.update(|at| *at = at.is_none().then_some(0));
            }));
        }
        Some(group("actions ending", buttons))
    })
}
