//! How a game ended, and what comes next.

use client::battleship::{Battle, Intent};
use leptos::prelude::*;
use shared::{Route, battleship::Cell, room::Standing};

use super::{
    parts::{IntentButton, Notes, Offers, Shown},
    words,
};
use crate::{
    browser,
    language::{format, t},
    ui::{Confetti, Figures, ShareButton},
};

#[component]
pub(super) fn GameResult(shown: Shown) -> impl IntoView {
    // A replay winds the battle back, so the figures wait until it is closed.
    let ended = Memo::new(move |_| {
        shown.page.read().battle().filter(|battle| battle.replay.is_none()).cloned()
    });
    let summary = move || {
        let battle = ended.get().filter(|battle| {
            battle.standing.is_some() && battle.base.is_none() && !battle.shots.is_empty()
        })?;
        let (shots, hits) = (
            battle.answers().count() as u32,
            battle.answers().filter(|&(_, hit)| hit).count() as u32,
        );
        let streak = shown
            .game
            .app
            .read()
            .history
            .statistics
            .of_set(battle.rules.set())
            .map_or(0, |tally| tally.streak);
        let figures =
            [(t!("shots-label"), shots), (t!("hits-label"), hits), (t!("streak"), streak)];
        Some(
            view! { <Figures figures=figures.map(|(label, count)| (label, format::number(count))).into() /> },
        )
    };
    let buttons = move || {
        let battle = ended.get().filter(|battle| !battle.shots.is_empty())?;
        let address = shown
            .page
            .read_untracked()
            .address
            .clone()
            .filter(|address| matches!(address, Route::Room(_)));
        Some(view! {
            <IntentButton shown label=t!("review") intent=Intent::Replay(Some(battle.shots.len())) />
            {address.map(|address| view! { <ShareButton value=share_text(&battle, &address) /> })}
        })
    };
    let has_won = shown.battle(|battle| battle.standing == Some(Standing::Won));
    view! {
        <section class="card result" aria-label=t!("result")>
            {summary}
            <div class="actions"><Offers shown />{buttons}</div>
            <Notes shown />
            {has_won.then(Confetti)}
        </section>
    }
}

fn share_text(battle: &Battle, address: &Route) -> String {
    let known = battle.chart(true, battle.shots.len()).shot_mask().to_owned();
    let square = |cell: Cell| {
        let square = known.at(cell).map_or("🟦", |hit| if hit { "🟥" } else { "⬜" });
        if cell.offset(1, 0).is_none() { format!("{square}\n") } else { square.into() }
    };
    let title = words::titled(format!("Pegboard · {}", t!("battleship")), battle.rules.set());
    let shots = t!("shots", count = battle.answers().count());
    format!(
        "{title} · {shots}\n{}{}",
        Cell::all().map(square).collect::<String>(),
        browser::whole_url(address)
    )
}
