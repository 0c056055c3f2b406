use std::mem::discriminant;

use client::battleship::Screen;
use leptos::prelude::*;
use shared::Route;

use super::{
    lobby,
    parts::{Battleship, Shown},
    play, setup,
};
use crate::{
    browser,
    ui::{effect, live},
};

/// Where the keys go to work, on each screen that has a grid to use.
const GRID: &str = ":is(.enemy, .placement) [tabindex='0']";

pub(crate) fn battleship_page(game: Battleship) -> AnyView {
    let shown = Shown { game, page: Memo::new(move |_| game.read().page().clone()) };
    let screen = Memo::new(move |_| {
        let page = shown.page.read();
        (discriminant(&page.screen), page.id.clone(), page.shows_name)
    });
    effect(move |_| {
        screen.with(|_| ());
        browser::show_screen(if untrack(|| shown.battle(|_| true)) { GRID } else { "h1" });
    });
    effect(move |_| {
        shown.page.with(|_| ());
        browser::keep_focus(".enemy [tabindex='0']");
    });
    browser::listen(leptos::ev::keydown, |event| {
        let is_arrow = browser::game_key(&event).is_some_and(|key| key.starts_with("Arrow"));
        if is_arrow && browser::closest(&event, ".sea, .wire").is_none() {
            browser::focus(GRID);
        }
    });
    let content = move || {
        screen.with(|_| ());
        let screen = shown.page.read_untracked().screen.clone();
        untrack(|| match screen {
            // A link to a program is for playing that program.
            Screen::Setup(_) => {
                setup::setup(shown, matches!(game.app.read().route(), Some(Route::Peer(_))))
            }
            Screen::Placing(placing) => setup::placing(shown, &placing),
            Screen::Lobby(_) => lobby::lobby(shown),
            Screen::Battle(_) => play::play(shown),
            Screen::Cover(cover) => lobby::cover(shown, &cover),
        })
    };
    view! {
        <h1 class="unseen" tabindex="-1">"Battleship"</h1>
        {live(content)}
    }
    .into_any()
}
