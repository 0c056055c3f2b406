//! The two grids of a game in play, and its ending.

use std::sync::Arc;

use leptos::prelude::*;
use shared::battleship::{Cell, Waters};
use state::{
    Standing,
    battleship::{Battle, Intent, Shot},
};

use super::{
    grid::{By, Look, Scene, grid},
    parts::Shown,
    review, wire_log,
};
use crate::{
    browser,
    ui::{
        Live, button, checkbox, confetti, group, live, live_text, paragraph, redrawn, status, when,
    },
};

/// Which of a battle's grids.
const NEAR: usize = 0;
const FAR: usize = 1;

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
    let reports = [NEAR, FAR].map(|side| live(move || shown.battle(|b| b.reports[side].clone())));
    let headline = live(move || shown.battle(|battle| battle.headline.clone()));
    let near = live(move || shown.battle(|battle| waters(battle, NEAR, step.get())));
    let own =
        vec![heading(shown, NEAR), sea(shown, NEAR, near, Arc::new(|_, _| ())), options(shown)];
    group(
        "battle",
        vec![
            status(live(mood), [headline].into_iter().chain(reports).collect()),
            enemy(shown, step),
            group("prompts", vec![shown.alert(), shown.notes(), ending(shown, step)]),
            group("own", own),
            shown.links(),
            wire_log::wire_log(shown.game),
            when(has_won, confetti),
        ],
    )
}

fn sea(shown: Shown, side: usize, scene: Live<Scene>, choose: Arc<dyn Fn(Cell, By)>) -> AnyView {
    let (label, base) = shown.battle(|battle| (battle.grids[side].label.clone(), battle.base));
    grid(label, base, RwSignal::new(Cell::default()), scene, choose)
}

fn enemy(shown: Shown, step: Step) -> AnyView {
    // A finger only aims, so that one that lands a cell off fires no shot.
    let aimed = RwSignal::new(None::<Cell>);
    let is_playing = move || shown.battle(|battle| battle.standing.is_some() && !battle.is_over);
    let may_shoot = move || shown.battle(|battle| battle.may_shoot);
    let target =
        move || aimed.get().filter(|&cell| is_playing() && shown.battle(|b| b.is_open(cell)));
    let choose = move |cell: Cell, by: By| {
        if by == By::MouseOrKey || untrack(target) == Some(cell) {
            shown.game.act(Intent::Shoot(cell));
        }
        aimed.set(Some(cell).filter(|_| by == By::Finger));
    };
    let scene = move |battle: &Battle| {
        if let Some(scene) = step.get().and_then(|step| review::scene(battle, step)) {
            return scene;
        }
        let mut scene = waters(battle, FAR, None);
        if battle.heat == Some(true) {
            review::add_heat(&mut scene, battle.answers().collect());
        }
        target().into_iter().for_each(|cell| scene.cells[cell.index()].mark = "aimed");
        scene
    };
    let trigger = move || {
        is_playing().then(|| match target() {
            Some(cell) if may_shoot() => {
                shown.primary(&format!("Fire at {cell}"), Intent::Shoot(cell))
            }
            Some(cell) => group("how", vec![paragraph("", &format!("Aimed at {cell}."))]),
            None if !may_shoot() => group("how", vec![paragraph("", "")]),
            None => group(
                "how",
                vec![
                    paragraph("touch", "Tap a cell to aim, then fire."),
                    paragraph("mouse", "Click a cell, or use the arrows and Enter."),
                ],
            ),
        })
    };
    let children = vec![
        heading(shown, FAR),
        sea(shown, FAR, live(move || shown.battle(scene)), Arc::new(choose)),
        group("trigger", vec![redrawn(trigger)]),
        when(move || step.get().is_some(), move || review::stepper(shown, step)),
    ];
    view! { <div class="enemy" class:armed=live(may_shoot)>{children}</div> }.into_any()
}

fn heading(shown: Shown, side: usize) -> AnyView {
    let title = live_text(move || shown.battle(|battle| battle.grids[side].title.clone()));
    let hits = move |battle: &Battle| {
        format!("{} of {} hit", known(&battle.shots, side).hits(), battle.cells)
    };
    let hits = live_text(move || shown.battle(hits));
    view! { <div class="heading"><h2>{title}</h2><span>{hits}</span></div> }.into_any()
}

/// What these shots have shown of one side's grid.
fn known(shots: &[Shot], side: usize) -> Waters {
    let at_it = shots.iter().filter(|shot| shot.ours == (side == FAR));
    at_it.filter_map(|shot| Some((shot.at, shot.hit?))).collect()
}

/// With as much of the fleet as is known. A review winds it back to just before that `step`.
fn waters(battle: &Battle, side: usize, step: Option<usize>) -> Scene {
    let mut ours = battle.shots.iter().enumerate().filter(|(_, shot)| shot.ours);
    let end = step.and_then(|step| ours.nth(step)).map_or(battle.shots.len(), |(index, _)| index);
    let (shots, ships) = (&battle.shots[..end], &battle.grids[side].ships);
    let known = known(shots, side);
    let latest = shots.iter().rfind(|shot| shot.ours == (side == FAR)).map(|shot| shot.at);
    let look = |cell: Cell| {
        let word = match known.at(cell) {
            Some(true) => "hit",
            Some(false) => "miss",
            None if ships.iter().any(|ship| ship.cells().any(|own| own == cell)) => "ship",
            None if side == NEAR && !ships.is_empty() => "water",
            None => "unknown",
        };
        Look { word, mark: if latest == Some(cell) { "latest" } else { "" }, heat: None }
    };
    let ships = ships.iter().map(|&ship| {
        (ship, if ship.cells().all(|cell| known.at(cell) == Some(true)) { "sunk" } else { "" })
    });
    Scene { cells: Cell::all().map(look).collect(), ships: ships.collect() }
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
            buttons.extend(shown.buttons(&shown.page.read().offers));
        }
        Some(group("actions", buttons))
    });
    let heat = move || shown.battle(|battle| battle.heat);
    let set_heat = move |on: bool| shown.game.act(Intent::SetHeat(on));
    let heat_map = move || checkbox("Heat map", move || heat() == Some(true), set_heat);
    group("options", vec![when(move || heat().is_some(), heat_map), buttons])
}

fn ending(shown: Shown, step: Step) -> AnyView {
    redrawn(move || {
        let page = shown.page.read();
        let battle = page.battle().filter(|battle| battle.is_over)?;
        let mut buttons = shown.buttons(&page.offers);
        if battle.answers().next().is_some() {
            let label = if step.get().is_some() { "Close review" } else { "Review" };
            buttons.push(button(label, move || step.update(|at| *at = at.is_none().then_some(0))));
        }
        Some(group("actions ending", buttons))
    })
}
