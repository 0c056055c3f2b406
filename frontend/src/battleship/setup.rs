//! Placing the fleet, and choosing whom to play.

use client::battleship::{Intent, Occasion, Placing};
use leptos::prelude::*;

use super::{
    parts::{Shown, statistics},
    placement::placement,
    program::program,
    prompts,
    rules::{rule_set, rules_card},
    words::LEVELS,
};
use crate::{
    browser,
    profile::name_field,
    ui::{card, choice, effect, group, redrawn},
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
    let choices = group("line", vec![name_field(game.app), rule_set(shown), levels]);
    let start = vec![choices, group("actions", opponents)];
    let (mut first, mut rest) = (vec![group("card", start)], vec![rules_card(shown, true)]);
    match for_program {
        true => first.insert(0, program(game)),
        false => rest.push(program(game)),
    }
    let live = move || usize::from(game.read().preferences().is_live);
    let people = vec![
        group(
            "actions",
            vec![
                shown.button("Find an opponent", Intent::Seek(None)),
                shown.button("Two on this device", Intent::PlayOnOneDevice),
            ],
        ),
        choice("A friend's clock", &["3 days a shot", "30 seconds a shot"], live, move |index| {
            game.act(Intent::SetLive(index == 1))
        }),
    ];
    rest.insert(0, card("Other people", people));
    let results = Memo::new(move |_| game.app.read().history.statistics.clone());
    rest.push(redrawn(move || statistics(&results.read())));
    screen(shown, first, rest)
}

/// The fleet is all that is left to choose.
pub(super) fn placing(shown: Shown, placing: &Placing) -> AnyView {
    let name =
        matches!(placing.occasion, Occasion::InvitedBy(_)).then(|| name_field(shown.game.app));
    let children = name.into_iter().chain([shown.notes(), shown.offers()]).collect();
    screen(
        shown,
        vec![card(&prompts::title(&placing.occasion), children)],
        vec![rules_card(shown, false)],
    )
}

/// On a phone `first` stands above the grid, so that it is on the first screen.
fn screen(shown: Shown, mut first: Vec<AnyView>, rest: Vec<AnyView>) -> AnyView {
    let alert =
        Memo::new(move |_| shown.page.read().alert.as_ref().map(|prompt| prompt.alert.clone()));
    effect(move |_| {
        if alert.read().is_some() {
            browser::scroll_to(".setup .notice");
        }
    });
    first.insert(0, shown.alert());
    group("setup", vec![group("side first", first), placement(shown), group("side", rest)])
}
