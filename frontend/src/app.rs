//! The frame around every page.

use client::{Intent, Page, player};
use leptos::prelude::*;
use shared::{Route, Token};

use crate::{
    battleship::battleship_page,
    browser::{self, attention, store},
    controller::Controller,
    games::games_page,
    home::home_page,
    mastermind::{race_page, solo_page},
    me::me_page,
    opening::opening_page,
    owner,
    router::Router,
    ui::{effect, link, live, notice, paragraph, redrawn},
};

const NO_STORAGE: &str = "This browser does not let Pegboard store anything more. You can play, and the relay keeps \
    your finished games, but a reload loses a practice game or one against the computer. Allow site data, or free some space.";

#[component]
pub(crate) fn App(key: Token) -> impl IntoView {
    view! {
        <leptos_router::components::Router base=browser::url("")>
            <Frame key />
        </leptos_router::components::Router>
    }
}

#[component]
fn Frame(key: Token) -> impl IntoView {
    let (app, owner_problem) = (Controller::start(key, Router::new()), RwSignal::new(None));
    effect(move |_| {
        let route = app.router.route();
        owner::follow(&route, owner_problem);
        untrack(|| app.act(Intent::Go(route)));
    });
    let shown = Memo::new(move |_| app.read().page);
    let turns = Memo::new(move |_| app.read().turns_due());
    effect(move |_| {
        let turn = if turns.get() > 0 { "● Your turn · " } else { "" };
        document().set_title(&format!("{turn}{}", title(shown.get())));
    });
    Effect::new(move |before: Option<usize>| {
        attention::show_badge(turns.get());
        if before.is_some_and(|before| before < turns.get())
            && untrack(|| app.read().player.profile.notifies)
        {
            leptos::task::spawn_local(async {
                _ = attention::notify("Your turn · Pegboard".into()).await
            });
        }
        turns.get()
    });
    Effect::new(move |before: Option<Page>| {
        // Battleship's screens place the focus themselves.
        if before.is_some_and(|before| before != Page::Starting) && shown.get() != Page::Battleship
        {
            browser::show_screen("h1");
        }
        shown.get()
    });
    let page = move || {
        let page = shown.get();
        untrack(|| match page {
            Page::Starting => paragraph("message", "Loading your games…"),
            Page::Home => home_page(app),
            Page::Games => games_page(app),
            Page::Me => me_page(app),
            Page::Opening => opening_page(app),
            Page::Solo => solo_page(app.part()),
            Page::Together => race_page(app.part()),
            Page::Battleship => battleship_page(app.part()),
            Page::NotFound => view! { <NotFound /> }.into_any(),
        })
    };
    let current = move |page: Page| move || (shown.get() == page).then_some("page");
    view! {
        <header>
            <a class="brand" href=browser::url(Route::Home) aria-label="Pegboard home">
                <span class="logo"></span>
                <span class="word">"Pegboard"</span>
            </a>
            <nav aria-label="Games">
                <a href=browser::url(Route::Mastermind(None)) aria-current=current(Page::Solo)>"Mastermind"</a>
                <a href=browser::url(Route::Battleship) aria-current=current(Page::Battleship)>"Battleship"</a>
            </nav>
            <div class="tools">
                <a class="you" href=browser::url(Route::Me) aria-label="You" aria-current=current(Page::Me)>
                    <svg viewBox="0 0 24 24" aria-hidden="true">
                        <path d="M12 12a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9m-8.5 9a8.5 7.5 0 0 1 17 0z" />
                    </svg>
                </a>
                <button
                    class="sound"
                    aria-label="Sound"
                    aria-pressed=live(move || app.read().player.profile.has_sound.to_string())
                    on:click=move |_| app.act(Intent::Player(player::Intent::ToggleSound))
                >
                    <svg viewBox="0 0 24 24" aria-hidden="true">
                        <path d="M3 9v6h4l5 4V5L7 9z" />
                        <path class="on" d="M15.5 8.5a5 5 0 0 1 0 7M18 6a8.5 8.5 0 0 1 0 12" />
                        <path class="off" d="m16 9 6 6m0-6-6 6" />
                    </svg>
                </button>
            </div>
        </header>
        <main>
            {redrawn(move || store::is_failing().then(|| notice(NO_STORAGE, Vec::new())))}
            {redrawn(move || Some(notice(owner_problem.get()?, Vec::new())))}
            {live(page)}
        </main>
    }
}

fn title(page: Page) -> &'static str {
    match page {
        Page::Starting | Page::Home | Page::Opening => "Pegboard",
        Page::Games => "Your games · Pegboard",
        Page::Me => "You · Pegboard",
        Page::Solo => "Mastermind · Pegboard",
        Page::Together => "Mastermind together · Pegboard",
        Page::Battleship => "Battleship · Pegboard",
        Page::NotFound => "No such page · Pegboard",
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
