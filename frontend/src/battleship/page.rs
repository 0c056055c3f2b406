use leptos::prelude::*;

use super::{Battleship, lobby, play, prompts, setup, state::Screen};
use crate::{
    browser,
    router::Router,
    ui::{live, redrawn},
};

#[component]
pub(crate) fn BattleshipPage(game: Battleship, router: Router) -> impl IntoView {
    let link = Memo::new(move |_| (router.parameter("peer"), router.parameter("invite")));
    let arrive = move || {
        let (peer, invitation) = link.get();
        game.change(|state| state.arrive(peer, invitation));
    };
    untrack(arrive);
    // A link that is pasted into this tab changes only the fragment, and loads nothing.
    Effect::new(move |first: Option<()>| if first.is_some() { arrive() } else { link.track() });

    let screen = Memo::new(move |_| {
        let state = game.read();
        (
            state.screen(),
            state.saved.id(),
            state.game().and_then(|game| Some(game.friendly()?.round)),
        )
    });
    Effect::new(move |before: Option<Screen>| {
        let (now, ..) = screen.get();
        if before == Some(Screen::Setup) {
            router.clear_parameters();
        }
        if before.is_some() {
            browser::show_screen(if now == Screen::Play { ".enemy [tabindex='0']" } else { "h1" });
        }
        now
    });
    let content = move || {
        let (now, ..) = screen.get();
        untrack(|| match now {
            Screen::Setup => setup::setup(game),
            Screen::Lobby => lobby::lobby(game),
            Screen::Play => play::play(game),
        })
    };
    view! {
        <h1 class="unseen" tabindex="-1">"Battleship"</h1>
        {redrawn(move || prompts::interruption(game))}
        {live(content)}
    }
}
