//! Placing the fleet, and choosing whom to play.

use leptos::prelude::*;
use state::battleship::{Intent, LEVELS, Placing};

use super::{
    parts::{Shown, statistics},
    placement::placement,
    program::program,
};
use crate::{
    browser,
    profile::name_field,
    ui::{card, choice, group, nothing, paragraph},
};

pub(super) fn setup(shown: Shown, for_program: bool) -> AnyView {
    let game = shown.game;
    let level = move || {
        let chosen = game.read().preferences().level;
        LEVELS.iter().position(|&(level, _)| level == chosen).unwrap_or_default()
    };
    let set_level = move |index: usize| game.act(Intent::SetLevel(LEVELS[index].0));
    let levels = choice("The computer's level", &LEVELS.map(|(_, name)| name), level, set_level);
    let opponents = vec![
        shown.primary("Play the computer", Intent::PlayComputer),
        shown.button("Invite a friend", Intent::Invite),
    ];
    let start =
        vec![group("line", vec![name_field(game.profile), levels]), group("actions", opponents)];
    let (mut first, mut rest) = (vec![group("card", start)], Vec::new());
    if for_program { &mut first } else { &mut rest }.insert(0, program(game));
    rest.extend([statistics(game.read().statistics()).unwrap_or_else(nothing), rules()]);
    screen(shown, first, rest)
}

/// The fleet is all that is left to choose.
pub(super) fn placing(shown: Shown, placing: &Placing) -> AnyView {
    let name = placing.asks_name.then(|| name_field(shown.game.profile));
    let children = name.into_iter().chain([shown.notes(), shown.offers()]).collect();
    screen(shown, vec![card(&placing.title, children)], vec![rules()])
}

/// On a phone `first` stands above the grid, so that it is on the first screen.
fn screen(shown: Shown, mut first: Vec<AnyView>, rest: Vec<AnyView>) -> AnyView {
    let alert =
        Memo::new(move |_| shown.page.read().alert.as_ref().map(|alert| alert.text.clone()));
    Effect::new(move || _ = alert.get().inspect(|_| browser::scroll_to(".setup .notice")));
    first.insert(0, shown.alert());
    group("setup", vec![group("side first", first), placement(shown), group("side", rest)])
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
