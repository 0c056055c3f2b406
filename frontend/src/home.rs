use leptos::prelude::*;

use crate::{
    battleship::{self, Battleship},
    mastermind,
    profile::{NameField, Profile},
    router::Router,
    ui::button,
};

#[component]
pub(crate) fn Home(battleship: Battleship, router: Router, profile: Profile) -> impl IntoView {
    let quick_game = move || {
        battleship.quick_game();
        router.go("/battleship");
    };
    view! {
        <div class="home">
            <h1 tabindex="-1">"Two peg games, played properly"</h1>
            <section class="card">
                {mastermind::picture()}
                <h2>"Mastermind"</h2>
                <p>"Crack the hidden code in eight guesses, then see what perfect play would have done."</p>
                <div class="actions">
                    <a class="button primary" href="/mastermind?mode=classic">"Play Mastermind"</a>
                    <a class="button" href="/mastermind?mode=daily">"Daily puzzle"</a>
                </div>
            </section>
            <section class="card">
                {battleship::picture()}
                <h2>"Battleship"</h2>
                <p>"Sink two ships. Play the computer, a friend by link, or a program of your own over TCP."</p>
                <div class="actions">
                    <a class="button primary" href="/battleship">"Play Battleship"</a>
                    {button("Quick game", quick_game)}
                </div>
            </section>
            <NameField profile />
        </div>
    }
}
