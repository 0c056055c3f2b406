use std::mem::discriminant;

use client::battleship::Screen;
use leptos::prelude::*;

use super::{
    lobby::{CoverScreen, LobbyScreen},
    parts::{Battleship, Shown},
    play::BattleScreen,
    setup::{PlacingScreen, SetupScreen},
};
use crate::{browser, language::t};

/// Where the keys go to work, on each screen that has a grid to use.
const GRID: &str = ":is(.enemy, .placement) [tabindex='0']";

#[component]
pub(crate) fn BattleshipPage(game: Battleship) -> impl IntoView {
    let shown = Shown { game, page: Memo::new(move |_| game.read().page().clone()) };
    let screen = Memo::new(move |_| {
        let page = shown.page.read();
        (discriminant(&page.screen), page.id.clone(), page.shows_name)
    });
    Effect::new(move || {
        shown.page.with(|_| ());
        browser::keep_focus(".enemy [tabindex='0']");
    });
    browser::listen(leptos::ev::keydown, move |event| {
        let is_arrow = browser::game_key(&event).is_some_and(|key| key.starts_with("Arrow"));
        if is_arrow
            && browser::closest(&event, ".sea, .wire").is_none()
            && !untrack(|| shown.is_replaying())
        {
            browser::focus(GRID);
        }
    });
    let content = move |_| {
        let page = shown.page.get_untracked();
        browser::show_screen(match &page.screen {
            Screen::Battle(_) => GRID,
            Screen::Setup(_) if page.alert.is_some() => ".peer input, h1:not(:has(~ * .peer))",
            _ => "h1",
        });
        match page.screen {
            Screen::Setup(_) => view! { <SetupScreen shown /> }.into_any(),
            Screen::Placing(placing) => {
                view! { <PlacingScreen shown occasion=placing.occasion /> }.into_any()
            }
            Screen::Lobby(_) => view! { <LobbyScreen shown /> }.into_any(),
            Screen::Battle(_) => view! { <BattleScreen shown /> }.into_any(),
            Screen::Cover(cover) => view! { <CoverScreen shown cover /> }.into_any(),
        }
    };
    view! {
        <h1 class="unseen" tabindex="-1">{t!("battleship")}</h1>
        <For each=move || [screen.get()] key=Clone::clone children=content />
    }
}
