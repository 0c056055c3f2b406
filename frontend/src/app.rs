//! The frame around every page.

use leptos::prelude::*;
use shared::{RoomRoute, Route};

use crate::{
    battleship::{Battleship, battleship_page},
    browser::{self, store},
    home::{Home, home_page},
    mastermind::{Mastermind, MastermindPage, Races, race_page},
    owner::OwnerSignIn,
    profile::Profile,
    router::{Page, Router},
    ui::{effect, link, live, notice, redrawn},
};

#[component]
pub(crate) fn App() -> impl IntoView {
    view! {
        <leptos_router::components::Router base=browser::url("")>
            <Frame />
        </leptos_router::components::Router>
    }
}

#[component]
fn Frame() -> impl IntoView {
    // Above the pages, so that a game and its tasks outlive its page.
    let (router, profile) = (Router::new(), Profile::new());
    let home = Home::new(profile);
    home.act(state::home::Intent::Start);
    let (mastermind, battleship) = (Mastermind::new(profile), Battleship::new(profile));
    let races = Races::new(profile);
    let shown = Memo::new(move |_| router.page());
    effect(move |_| {
        let foreign = battleship.read().page().foreign_room;
        let route = untrack(|| router.route());
        if let (Some(room), Page::Battleship, Route::Room(RoomRoute { is_projector, .. })) =
            (foreign, Page::of(&route), route)
        {
            races.act(state::mastermind::race::Intent::Recognise(room));
            router.redirect(&Route::Room(RoomRoute { is_projector, ..RoomRoute::new(room) }));
        }
    });
    effect(move |_| {
        let is_due = battleship.read().page().battle().is_some_and(|battle| battle.may_shoot);
        let turn = if is_due { "● Your turn · " } else { "" };
        document().set_title(&format!("{turn}{}", shown.get().title()));
    });
    effect(move |is_again| {
        shown.track();
        if is_again {
            browser::show_screen("h1");
        }
    });
    let page = move || match shown.get() {
        Page::Home => untrack(|| home_page(home, battleship, router)),
        Page::Mastermind => view! { <MastermindPage game=mastermind races router /> }.into_any(),
        Page::Together => untrack(|| race_page(races, router)),
        Page::Battleship => untrack(|| battleship_page(battleship, router)),
        Page::NotFound => view! { <NotFound /> }.into_any(),
    };
    let tab = move |to: Route, label: &'static str| {
        let page = Page::of(&to);
        let current = move || (shown.get() == page).then_some("page");
        view! { <a href=browser::url(to) aria-current=current>{label}</a> }
    };
    let no_storage = "This browser does not let Pegboard store anything more. You can play, but a \
                      reload loses new games and results. Allow site data, or export your games \
                      from the home page.";
    let no_storage = redrawn(move || store::is_failing().then(|| notice(no_storage, Vec::new())));
    view! {
        <header>
            <a class="brand" href=browser::url(Route::Home) aria-label="Pegboard home">
                <span class="logo"></span>
                <span class="word">"Pegboard"</span>
            </a>
            <nav aria-label="Games">
                {tab(Route::MASTERMIND, "Mastermind")}
                {tab(Route::Battleship, "Battleship")}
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
        <main><OwnerSignIn router /> {live(page)} {no_storage}</main>
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <div class="message">
            <h1 tabindex="-1">"There is no such page"</h1>
            <p>"The address may be mistyped. Your games are still where you left them."</p>
            {link("button primary", "Go to the home page", &Route::Home)}
        </div>
    }
}
