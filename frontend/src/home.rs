//! The home page: the way into each game, and back to those that are on.

use client::{Intent, player::Welcome};
use leptos::prelude::*;
use shared::{Route, mastermind::Mode};

use crate::{
    battleship,
    controller::Controller,
    games::{game_list, offline_note},
    mastermind,
    opening::code_form,
    profile::name_field,
    ui::{button, card, group, link, notice, redrawn},
};

pub(crate) fn home_page(app: Controller) -> AnyView {
    let quick_game = move || app.act(Intent::QuickBattleship);
    let open = Memo::new(move |_| app.read().history.open_games());
    let recent = Memo::new(move |_| app.read().history.recent_results());
    let statistics = Memo::new(move |_| app.read().history.statistics.clone());
    let welcome = redrawn(move || {
        let words = match app.read().player.welcome? {
            Welcome::NewPerson => {
                "You are a new person on this device. Type your name above. The others' games are kept: switch to them on your own page."
            }
            Welcome::Forgotten => "You have been forgotten. Whoever plays here next begins afresh.",
        };
        Some(notice(words, Vec::new()))
    });
    let all_games = || link("button", "All your games", &Route::Games);
    let current = redrawn(move || {
        let more = recent.read().is_empty().then(all_games);
        Some(card(
            "Your games",
            [game_list("Your games", &open.read())?].into_iter().chain(more).collect(),
        ))
    });
    let past = vec![
        redrawn(move || {
            Some(card(
                "Recent results",
                vec![game_list("Recent results", &recent.read())?, all_games()],
            ))
        }),
        redrawn(move || battleship::statistics(&statistics.read())),
    ];
    view! {
        <div class="home">
            <h1 tabindex="-1">"Two peg games, played properly"</h1>
            {group("card arrive", vec![name_field(app), code_form(app)])}
            {group("current", vec![welcome, offline_note(app), current])}
            <section class="card game">
                {mastermind::picture()}
                <h2>"Mastermind"</h2>
                <p>"Crack the hidden code in eight guesses, then see what perfect play would have done."</p>
                <div class="actions">
                    {link("button primary", "Play Mastermind", &Route::Mastermind(Some(Mode::Classic)))}
                    {link("button", "Daily puzzle", &Route::Mastermind(Some(Mode::Daily)))}
                    {link("button", "Host a race", &Route::Race)}
                </div>
            </section>
            <section class="card game">
                {battleship::picture()}
                <h2>"Battleship"</h2>
                <p>"Sink two ships, five or ten. Play the computer, a friend by link, or a program of your own over TCP."</p>
                <div class="actions">
                    {link("button primary", "Play Battleship", &Route::NewBattleship)}
                    {button("Quick game", quick_game)}
                </div>
            </section>
            {group("past", past)}
        </div>
    }
    .into_any()
}
