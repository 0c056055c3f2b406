//! The review, which steps through a game with the heat map.

use client::battleship::Battle;
use leptos::prelude::*;

use super::{
    grid::Scene,
    parts::Shown,
    scene::{FAR, add_heat, waters},
    words,
};
use crate::{
    browser,
    ui::{button, group, live, live_text, paragraph, redrawn},
};

pub(super) fn scene(battle: &Battle, step: usize) -> Option<Scene> {
    let step = battle.review.steps.get(step)?;
    let mut scene = waters(battle, FAR, step.seen, false);
    add_heat(&mut scene, &step.chances);
    for other in battle.review.steps.iter().filter(|other| other.seen == step.seen) {
        scene.cells[other.shot.index()].mark = "latest";
    }
    scene.cells[step.best.index()].mark = "likeliest";
    scene.cells[step.shot.index()].mark = "aimed";
    Some(scene)
}

pub(super) fn stepper(shown: Shown, step: RwSignal<Option<usize>>) -> AnyView {
    let last = shown.battle(|battle| battle.answers().count().saturating_sub(1));
    let go = move |to: &dyn Fn(usize) -> usize| {
        step.update(|step| *step = step.map(|at| to(at).min(last)))
    };
    browser::scroll_to(".stepper");
    let slider = view! {
        <input
            type="range"
            aria-label="Shot"
            min="1"
            max=(last + 1).to_string()
            prop:value=live(move || (step.get().unwrap_or(0) + 1).to_string())
            on:input=move |event| go(&|at| event_target_value(&event).parse().map_or(at, |n: usize| n.saturating_sub(1)))
        />
    };
    let sentence = live_text(move || {
        let sentence = |battle: &Battle| {
            let n = step.get()?;
            Some(words::step(battle.review.steps.get(n)?, n, last + 1))
        };
        shown.battle(sentence).unwrap_or_else(|| "Working out the chances…".into())
    });
    let summary = redrawn(move || {
        let page = shown.page.read();
        let review = &page.battle()?.review;
        let visit = |&n: &usize| button(&format!("Shot {}", n + 1), move || go(&|_| n));
        let mut costliest: Vec<AnyView> = review.costliest.iter().map(visit).collect();
        if !costliest.is_empty() {
            costliest.insert(0, paragraph("", "Cost most:"));
        }
        Some(
            vec![
                paragraph("", &review.verdict.map(words::verdict).unwrap_or_default()),
                group("costliest", costliest),
            ]
            .into_any(),
        )
    });
    let controls = vec![
        button("Back", move || go(&|at| at.saturating_sub(1))),
        slider.into_any(),
        button("Next", move || go(&|at| at + 1)),
    ];
    let legend = "Each number is the chance of a ship, in percent: exact with up to five ships afloat, and else an estimate. The ring is the shot, the dashes a likelier cell, and any squares the rest of its salvo.";
    group(
        "stepper",
        vec![
            group("line", controls),
            view! { <p aria-live="polite">{sentence}</p> }.into_any(),
            summary,
            paragraph("muted", legend),
        ],
    )
}
