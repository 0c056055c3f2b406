//! The heat map, and the review that steps through a game with it.

use leptos::prelude::*;
use shared::battleship::{Cell, Waters};
use state::battleship::Battle;

use super::{
    grid::{Look, Scene},
    parts::Shown,
};
use crate::{
    browser,
    ui::{button, group, live, live_text, paragraph},
};

/// Puts each unknown cell's chance of holding a ship on it, and returns the likeliest.
pub(super) fn add_heat(scene: &mut Scene, waters: Waters) -> Option<Cell> {
    let heat = waters.heat();
    let likeliest = heat.likeliest(waters).filter(|&cell| heat.at(cell) > 0)?;
    for cell in waters.unknown().filter(|&cell| heat.at(cell) > 0) {
        let share = 100 * heat.at(cell) / heat.at(likeliest);
        scene.cells[cell.index()].heat = Some((percent(heat.at(cell), heat.layouts()), share));
    }
    Some(likeliest)
}

/// Neither 0 nor 100 unless it is certain.
fn percent(part: u32, whole: u32) -> u32 {
    if part == 0 || part == whole {
        100 * part.min(1)
    } else {
        ((200 * part + whole) / (2 * whole)).clamp(1, 99)
    }
}

/// What the near side knew before its shot numbered `step`, and that shot with its answer.
fn position(battle: &Battle, step: usize) -> Option<(Waters, Cell, bool)> {
    let (cell, hit) = battle.answers().nth(step)?;
    Some((battle.answers().take(step).collect(), cell, hit))
}

pub(super) fn scene(battle: &Battle, step: usize) -> Option<Scene> {
    let (waters, shot, _) = position(battle, step)?;
    let word = |cell| waters.at(cell).map_or("unknown", |hit| if hit { "hit" } else { "miss" });
    let mut scene = Scene {
        cells: Cell::all().map(|cell| Look { word: word(cell), ..Look::default() }).collect(),
        ships: Vec::new(),
    };
    if let Some(likeliest) = add_heat(&mut scene, waters)
        .filter(|_| scene.cells[shot.index()].heat.is_none_or(|(_, share)| share < 100))
    {
        scene.cells[likeliest.index()].mark = "likeliest";
    }
    scene.cells[shot.index()].mark = "aimed";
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
        step.get()
            .and_then(|step| shown.battle(|battle| describe(battle, step, last)))
            .unwrap_or_default()
    });
    let controls = vec![
        button("Back", move || go(&|at| at.saturating_sub(1))),
        slider.into_any(),
        button("Next", move || go(&|at| at + 1)),
    ];
    let legend = "Each number is the exact chance of a ship, in percent. The ring is the shot, and the dashes a likelier cell.";
    group(
        "stepper",
        vec![
            group("line", controls),
            view! { <p aria-live="polite">{sentence}</p> }.into_any(),
            paragraph("muted", legend),
        ],
    )
}

fn describe(battle: &Battle, step: usize, last: usize) -> Option<String> {
    let (waters, shot, hit) = position(battle, step)?;
    let heat = waters.heat();
    let (likeliest, chance) =
        (heat.likeliest(waters)?, |cell: Cell| percent(heat.at(cell), heat.layouts()));
    let verdict = match heat.layouts() {
        0 => "By then, no legal fleet fitted the answers.".to_owned(),
        _ if heat.at(shot) == heat.at(likeliest) => {
            format!("At {}%, no cell was likelier.", chance(shot))
        }
        _ if chance(shot) == chance(likeliest) => {
            format!("At {}%, it was all but as likely as {}.", chance(shot), likeliest)
        }
        _ => format!(
            "It had {}%; the likeliest was {}, with {}%.",
            chance(shot),
            likeliest,
            chance(likeliest)
        ),
    };
    Some(format!(
        "Shot {} of {}: {}, a {}. {verdict}",
        step + 1,
        last + 1,
        shot,
        if hit { "hit" } else { "miss" }
    ))
}
