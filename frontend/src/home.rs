//! The home page: the way into each game, and back to those that are on.

use leptos::{prelude::*, task::spawn_local};
use shared::{Route, mastermind::Mode, room::RoomRef};
use state::{Listed, MAX_FILE_BYTES, Standing, battleship::Intent::QuickGame, home::Intent};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use crate::{
    battleship::{self, Battleship},
    controller::Controller,
    mastermind,
    profile::name_field,
    router::Router,
    ui::{
        anchor, button, card, form, group, link, list, live_text, notice, paragraph, redrawn, text,
    },
};

pub(crate) type Home = Controller<state::home::Home>;

pub(crate) fn home_page(home: Home, battleship: Battleship, router: Router) -> AnyView {
    home.act(Intent::Show);
    on_cleanup(move || home.act(Intent::Hide));
    let quick_game = move || {
        battleship.act(QuickGame);
        let address = untrack(|| battleship.read().page().address.clone());
        if let Some(address) = address {
            router.go(&address);
        }
    };
    let past = vec![
        redrawn(move || games("Recent results", &home.read().results)),
        redrawn(move || battleship::statistics(&home.read().statistics)),
        transfer(home),
    ];
    view! {
        <div class="home">
            <h1 tabindex="-1">"Two peg games, played properly"</h1>
            {group("card arrive", vec![name_field(home.profile), code_form(router)])}
            {group("current", vec![redrawn(move || games("Your games", &home.read().games))])}
            <section class="card game">
                {mastermind::picture()}
                <h2>"Mastermind"</h2>
                <p>"Crack the hidden code in eight guesses, then see what perfect play would have done."</p>
                <div class="actions">
                    {link("button primary", "Play Mastermind", &Route::mode(Mode::Classic))}
                    {link("button", "Daily puzzle", &Route::mode(Mode::Daily))}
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

fn games(title: &'static str, games: &[Listed]) -> Option<AnyView> {
    let line = |game: &Listed| {
        let (class, standing) = match game.standing {
            Standing::YourTurn => ("badge due", "Your turn"),
            Standing::Waiting => ("badge plain", "Waiting"),
            Standing::Won => ("badge", "Won"),
            Standing::Lost => ("badge plain", "Lost"),
            Standing::Stopped => ("badge plain", "No result"),
        };
        let parts = vec![
            paragraph("title", &game.title),
            paragraph("muted", &game.detail),
            paragraph(class, standing),
        ];
        anchor("", &game.href, parts)
    };
    (!games.is_empty())
        .then(|| card(title, vec![list("games", title, games.iter().map(line).collect())]))
}

fn code_form(router: Router) -> AnyView {
    let (typed, is_wrong) = (StoredValue::new(String::new()), RwSignal::new(false));
    let open = move || match typed.get_value().parse::<RoomRef>() {
        Ok(room) => router.go(&Route::room(room)),
        Err(_) => is_wrong.set(true),
    };
    let problem = "That is not a game's code. Check it against the six letters and digits that your \
                   friend or the race's host sees.";
    let field = view! {
        <label class="field">
            "Game code"
            <input
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                on:input=move |event| typed.set_value(event_target_value(&event))
            />
        </label>
        <button class="button">"Join"</button>
    };
    let problem = redrawn(move || is_wrong.get().then(|| notice(problem, Vec::new())));
    vec![form(vec![field.into_any()], open), problem].into_any()
}

fn transfer(home: Home) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move { home.act(Intent::Import(read(&file).await)) });
    };
    let import = view! {
        <label class="button">
            {text("Import")}
            <input class="unseen" type="file" accept=".json,application/json" on:change=chosen />
        </label>
    };
    let done =
        live_text(move || home.read().imported.clone().and_then(Result::ok).unwrap_or_default());
    let about = "Your games and statistics stay in this browser. Export them to a file, and import \
                 it on another device. The file holds your seats in friends' games, so keep it private.";
    card(
        "Another device",
        vec![
            paragraph("muted", about),
            group(
                "actions",
                vec![button("Export", move || home.act(Intent::Export)), import.into_any()],
            ),
            view! { <p class="done" aria-live="polite">{done}</p> }.into_any(),
            redrawn(move || {
                Some(notice(home.read().imported.as_ref()?.as_ref().err()?, Vec::new()))
            }),
        ],
    )
}

async fn read(file: &File) -> Result<String, String> {
    if file.size() > MAX_FILE_BYTES as f64 {
        let limit = MAX_FILE_BYTES / 1_000_000;
        return Err(format!(
            "That file is over {limit} MB, so Export did not save it. Nothing was changed."
        ));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or("That file cannot be read. Choose it again. Nothing was changed.".into())
}
