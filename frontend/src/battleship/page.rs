use std::mem::discriminant;

use leptos::prelude::*;
use shared::Route;
use state::battleship::{Intent, Screen};

use super::{
    lobby,
    parts::{Battleship, Shown},
    play, setup,
};
use crate::{
    browser,
    router::{Page, Router},
    ui::{effect, live},
};

/// Where the keys go to work, on each screen that has a grid to use.
const GRID: &str = ":is(.enemy, .placement) [tabindex='0']";

pub(crate) fn battleship_page(game: Battleship, router: Router) -> AnyView {
    // The address changes a moment before this page is taken down.
    let is_here = move || router.page() == Page::Battleship;
    let follow_game = move || {
        let page = game.read();
        let Some(address) = page.page().address.as_ref().filter(|_| is_here()) else { return };
        // Back returns to a game that was left for a new one.
        let was_game = matches!(router.route(), Route::Room(_) | Route::LocalBattleship(_));
        match page.page().screen {
            Screen::Setup(_) if was_game => router.push(address),
            _ => router.replace(address),
        }
    };
    let visit = move || {
        let route = router.route();
        untrack(|| game.act(Intent::Visit(route)));
    };
    // A link to a program is for playing that program.
    let for_program = matches!(router.route(), Route::Peer(_));
    visit();
    effect(move |is_again| {
        if is_here() && is_again {
            visit();
        }
        untrack(follow_game);
    });

    let shown = Shown { game, page: Memo::new(move |_| game.read().page().clone()) };
    let screen = Memo::new(move |_| {
        let page = shown.page.read();
        (discriminant(&page.screen), page.id.clone(), page.private_link.is_some())
    });
    effect(move |_| {
        screen.with(|_| ());
        browser::show_screen(if untrack(|| shown.battle(|_| true)) { GRID } else { "h1" });
    });
    effect(move |_| {
        shown.page.with(|_| ());
        untrack(follow_game);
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
            Screen::Setup(_) => setup::setup(shown, for_program),
            Screen::Placing(placing) => setup::placing(shown, &placing),
            Screen::Lobby(_) => lobby::lobby(shown),
            Screen::Battle(_) => play::play(shown),
        })
    };
    view! {
        <h1 class="unseen" tabindex="-1">"Battleship"</h1>
        {live(content)}
    }
    .into_any()
}
