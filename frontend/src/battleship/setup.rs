//! Placing the fleet, and choosing whom to play.

use leptos::prelude::*;
use shared::{
    ErrorCode,
    battleship::{Base, Defeat, Fix, Framing, Level, Role, TurnOrder},
};
use web_sys::SubmitEvent;

use super::{Battleship, placement::Placement, preferences::Habits, state::State};
use crate::{
    browser,
    profile::NameField,
    ui::{
        button, card, checkbox, choice, command, fold, group, live, notice, paragraph, primary,
        redrawn, select, when,
    },
};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

pub(super) fn setup(game: Battleship) -> AnyView {
    let has_friend = move || {
        let state = game.read();
        state.invited.is_some() || state.live.rematch.is_some()
    };
    let side = vec![
        when(has_friend, move || ready(game)),
        when(move || !has_friend(), move || opponents(game)),
        rules(),
    ];
    group("setup", vec![view! { <Placement game /> }.into_any(), group("side", side)])
}

fn name_field(game: Battleship) -> AnyView {
    view! { <NameField profile=game.profile /> }.into_any()
}

/// The fleet is all that is left to choose.
fn ready(game: Battleship) -> AnyView {
    let is_rematch = game.read().live.rematch.is_some();
    let decline = move || game.change(|state| (state.invited, state.live.rematch) = (None, None));
    let actions = group(
        "actions",
        vec![primary("Ready", move || game.change(State::play_friend)), button("Not now", decline)],
    );
    match is_rematch {
        true => card(
            "A rematch",
            vec![
                actions,
                paragraph("muted", "Your friend has seen your last fleet, so here is a new one."),
            ],
        ),
        false => card("A friend has invited you", vec![actions, name_field(game)]),
    }
}

fn opponents(game: Battleship) -> AnyView {
    // A link to a program is for playing that program.
    let for_program = location().search().is_ok_and(|query| query.contains("peer="));
    let level = move || {
        LEVELS.iter().position(|&level| level == game.read().preferences.level).unwrap_or_default()
    };
    let set_level = move |index: usize| {
        game.change(|state| state.preferences.change(&|all| all.level = LEVELS[index]))
    };
    let computer = vec![
        choice("Level", &["Easy", "Medium", "Hard"], level, set_level),
        primary("Play the computer", move || game.change(State::play_computer)),
    ];
    let friend = vec![
        paragraph("muted", "Send a link, or show a QR code."),
        button("Invite a friend", move || game.change(State::play_friend)),
    ];
    let mut cards = vec![
        card("The computer", vec![group("line", computer)]),
        card("A friend", vec![group("line", friend)]),
    ];
    cards.insert(if for_program { 0 } else { cards.len() }, program(game));
    cards.insert(0, redrawn(move || problem(game)));
    cards.push(name_field(game));
    cards.into_any()
}

fn problem(game: Battleship) -> Option<AnyView> {
    let state = game.read();
    let refusal = state.problem.as_ref()?;
    browser::scroll_to(".side .notice");
    let instead = (refusal.code() == ErrorCode::Forbidden)
        .then(|| button("Let it call you instead", move || game.change(|state| state.host(""))));
    Some(notice(&refusal.to_string(), instead.into_iter().collect()))
}

fn program(game: Battleship) -> AnyView {
    let port = StoredValue::new(String::new());
    let connect = move |event: SubmitEvent| {
        event.prevent_default();
        game.change(State::connect);
    };
    let form = view! {
        <form class="line" on:submit=connect>
            <label class="field">
                "Peer address"
                <input
                    placeholder="localhost:4100"
                    autocapitalize="none"
                    spellcheck="false"
                    prop:value=live(move || game.read().preferences.address.clone())
                    on:input=move |event| game.change(|state| state.set_address(&event_target_value(&event)))
                />
            </label>
            <button class="button">"Connect"</button>
            {button("Host", move || game.change(|state| state.host(&port.get_value())))}
        </form>
    };
    let port_field = view! {
        <label class="field">
            "Port to listen on"
            <input inputmode="numeric" placeholder="Any free one" on:input=move |event| port.set_value(event_target_value(&event)) />
        </label>
    };
    let mut habits = habits(game);
    habits.push(port_field.into_any());
    let remembered = paragraph(
        "muted",
        "For a program that departs from the protocol. They are remembered for each address.",
    );
    let changed = move || game.read().habits() != Habits::default();
    let reset = move || {
        let reset =
            button("Reset them", move || game.change(|state| state.set_habits(Habits::default())));
        group("line", vec![paragraph("muted", "This address has settings of its own."), reset])
    };
    let bot = command("No program yet? Run", "relay battleship bot --listen localhost:4100");
    card(
        "A program, over TCP",
        vec![
            form.into_any(),
            bot,
            when(changed, reset),
            fold("Settings", vec![remembered, group("fields", habits)]),
        ],
    )
}

fn habits(game: Battleship) -> Vec<AnyView> {
    let change = move |change: &dyn Fn(&mut Habits)| {
        game.change(|state| {
            let mut habits = state.habits();
            change(&mut habits);
            state.set_habits(habits);
        });
    };
    let setting = |label: &'static str, fixes: Vec<Fix>| {
        let (labels, options) =
            (fixes.iter().map(|fix| fix.label().to_owned()).collect(), fixes.clone());
        let chosen = move || {
            let settings = game.read().habits().settings;
            options.iter().position(|&fix| settings.with(fix) == settings).unwrap_or_default()
        };
        select(label, labels, chosen, move |index| {
            change(&|habits| habits.settings = habits.settings.with(fixes[index]))
        })
    };
    vec![
        setting("Framing", Framing::ALL.iter().copied().map(Fix::Framing).collect()),
        setting("Coordinates", Base::ALL.iter().copied().map(Fix::Base).collect()),
        setting("First shot", Role::ALL.iter().copied().map(Fix::First).collect()),
        setting("After a hit", TurnOrder::ALL.iter().copied().map(Fix::Turns).collect()),
        setting("When we are sunk", Defeat::ALL.iter().copied().map(Fix::Defeat).collect()),
        checkbox(
            "It sends the row first",
            move || game.read().habits().row_first,
            move |on| change(&|habits| habits.row_first = on),
        ),
    ]
}

fn rules() -> AnyView {
    card(
        "How to play",
        vec![
            paragraph(
                "",
                "Each side hides a ship of 4 and a ship of 2. Take turns to shoot at a cell; the first to hit all six wins. Nobody says when a ship has sunk.",
            ),
            paragraph("muted", "Say D8 is a hit and E8 a miss: the ship goes on at C8, D7 or D9."),
        ],
    )
}
