//! An address that names a room, until the room's kind is known, and the form for a room's code.

use client::room::Connection;
use leptos::prelude::*;
use shared::{ErrorCode, Route, mastermind::Mode, room::RoomRef};

use crate::{
    controller::Controller,
    refusals,
    ui::{form, group, keyed_view, link, notice, paragraph, redrawn, text},
};

pub(crate) fn opening_page(app: Controller) -> AnyView {
    let state = Memo::new(move |_| {
        app.read()
            .opening
            .as_ref()
            .map_or((Connection::Ended, None), |room| (room.connection, room.refusal.clone()))
    });
    keyed_view(
        move || format!("{:?}", state.get()),
        move || {
            let (connection, refusal) = state.get();
            let is_unknown =
                refusal.as_ref().is_none_or(|refusal| refusal.code() == ErrorCode::UnknownGame);
            let refused = refusal.map(|refusal| notice(&refusals::refusal(&refusal), Vec::new()));
            let (title, children) = match connection {
                Connection::Ended if is_unknown => ("No such game", no_such_game(app)),
                Connection::Ended => {
                    ("The game did not open", refused.into_iter().chain([home_link()]).collect())
                }
                Connection::Down => ("This game needs the relay", without_relay()),
                Connection::Opening | Connection::Up => {
                    ("Opening the game…", refused.into_iter().collect())
                }
            };
            view! { <div class="message"><h1 tabindex="-1">{text(title)}</h1>{children}</div> }
                .into_any()
        },
    )
}

fn no_such_game(app: Controller) -> Vec<AnyView> {
    let on_device = "A practice game or one against the computer stays on its device until it is over, and one \
        against a program for good.";
    vec![
        notice(refusals::NO_SUCH_GAME, Vec::new()),
        group("card arrive", vec![code_form(app)]),
        paragraph("muted", on_device),
        home_link(),
    ]
}

fn without_relay() -> Vec<AnyView> {
    let ways = vec![
        link("button", "Practise Mastermind", &Route::Mastermind(Some(Mode::Practice))),
        link("button", "Play Battleship", &Route::NewBattleship),
    ];
    vec![
        paragraph("", "It cannot be reached, and the page keeps trying. These work without it:"),
        group("actions", ways),
    ]
}

fn home_link() -> AnyView {
    link("button", "Go to the home page", &Route::Home)
}

pub(crate) fn code_form(app: Controller) -> AnyView {
    let (typed, is_wrong) = (StoredValue::new(String::new()), RwSignal::new(false));
    let open = move || match typed.get_value().parse::<RoomRef>() {
        Ok(room) => app.router.go(&Route::room(room)),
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
