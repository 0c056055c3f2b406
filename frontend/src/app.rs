//! The frame around every page.

use leptos::prelude::*;

use crate::{
    battleship::{Battleship, battleship_page},
    browser::{self, store},
    home::{Home, home_page},
    mastermind::{Mastermind, MastermindPage, Races, race_page},
    profile::Profile,
    router::{Route, Router},
    ui::{effect, link, live, notice, redrawn},
};

#[component]
pub(crate) fn App() -> impl IntoView {
    // Above the router, so that a game and its tasks outlive its page.
    let (router, profile) = (Router::new(), Profile::new());
    let home = Home::new(profile);
    home.act(state::home::Intent::Start);
    let (mastermind, battleship) = (Mastermind::new(profile), Battleship::new(profile));
    let races = Races::new(profile);
    // One page has both, so that it lasts while a challenge is being opened.
    let route = Memo::new(move |_| match router.route() {
        Route::Challenge => Route::Race,
        route => route,
    });
    effect(move |_| {
        let foreign = battleship.read().page().foreign_room;
        if let Some(room) = foreign
            .filter(|_| untrack(|| router.route() == Route::Battleship && router.room().is_some()))
        {
            let view =
                if untrack(|| router.parameter("projector")).is_some() { "?projector" } else { "" };
            races.act(state::mastermind::race::Intent::Recognise(room));
            router.redirect(&format!("/g/{room}{view}"));
        }
    });
    effect(move |_| {
        let is_due = battleship.read().page().battle().is_some_and(|battle| battle.may_shoot);
        let turn = if is_due { "● Your turn · " } else { "" };
        document().set_title(&format!("{turn}{}", route.get().title()));
    });
    effect(move |is_again| {
        route.track();
        if is_again {
            browser::show_screen("h1");
        }
    });
    let page = move || match route.get() {
        Route::Home => untrack(|| home_page(home, battleship, router)),
        Route::Mastermind => view! { <MastermindPage game=mastermind races router /> }.into_any(),
        Route::Race | Route::Challenge => untrack(|| race_page(races, router)),
        Route::Battleship => untrack(|| battleship_page(battleship, router)),
        Route::Unknown => view! { <NotFound /> }.into_any(),
    };
    let tab = move |to: Route, path: &'static str, label: &'static str| {
        let current = move || (route.get() == to).then_some("page");
        view! { <a href=browser::url(path) aria-current=current>{label}</a> }
    };
    let no_storage = "This browser does not let Pegboard store anything more. You can play, but a \
                      reload loses new games and results. Allow site data, or export your games \
                      from the home page.";
    let no_storage = redrawn(move || store::is_failing().then(|| notice(no_storage, Vec::new())));
    view! {
        <header>
            <a class="brand" href=browser::url("/") aria-label="Pegboard home">
                <span class="logo"></span>
                <span class="word">"Pegboard"</span>
            </a>
            <nav aria-label="Games">
                {tab(Route::Mastermind, "/mastermind", "Mastermind")}
                {tab(Route::Battleship, "/battleship", "Battleship")}
            </nav>
            <button
                class="sound"
                aria-label="Sound"
                aria-pressed=live(move || profile.has_sound().to_string())
                on:click=move |_| profile.toggle_sound()
            >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M3 9v6h4l5 4V5L7 9z" />
                    <path class="on" d="M15.5 8.5a5 5 0 0 1 0 7M18 6a8.5 8.5 0 0 1 0 12" />
                    <path class="off" d="m16 9 6 6m0-6-6 6" />
                </svg>
            </button>
        </header>
        <main>{live(page)} {no_storage}</main>
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <div class="message">
            <h1 tabindex="-1">"There is no such page"</h1>
            <p>"The address may be mistyped. Your games are still where you left them."</p>
            {link("button primary", "Go to the home page", "/")}
        </div>
    }
}
