//! Choosing the rules, and what they are.

use client::battleship::Intent;
use leptos::prelude::*;
use shared::battleship::referee::{RuleSet, Rules, Turn};

use super::{
    parts::Shown,
    words::{describe, set_name},
};
use crate::ui::{card, checkbox, fold, group, paragraph, redrawn, select};

/// A new set comes with its own options.
pub(super) fn rule_set(shown: Shown) -> AnyView {
    select(
        "Rules",
        RuleSet::ALL.iter().map(|&set| set_name(set).into()).collect(),
        move || shown.rules().set() as usize,
        move |index| shown.game.act(Intent::SetRules(Rules::of(RuleSet::ALL[index]))),
    )
}

pub(super) fn rules_card(shown: Shown, has_options: bool) -> AnyView {
    let aim = move || {
        let rules = shown.rules();
        let told = if has_options { describe(rules) } else { String::new() };
        let unsaid =
            if rules.announces_sinking() { "" } else { " Nobody says when a ship has sunk." };
        let aim = "Take turns to shoot at a cell; the first to sink the whole fleet wins.";
        Some(paragraph("", &format!("{told} {aim}{unsaid}")))
    };
    let mut children = vec![redrawn(aim)];
    if has_options {
        let change = move |change: &dyn Fn(Rules) -> Rules| {
            shown.game.act(Intent::SetRules(change(untrack(|| shown.rules()))));
        };
        let turns = select(
            "Turns",
            ["One shot each", "Another shot after a hit", "Salvo"].map(String::from).into(),
            move || shown.rules().turns() as usize,
            move |index| change(&|rules| rules.with_turns(Turn::ALL[index])),
        );
        let apart = checkbox(
            "No touching",
            move || !shown.rules().ships_may_touch(),
            move |apart| change(&|rules| rules.with_touching(!apart)),
        );
        children.push(fold("Options", vec![group("fields", vec![turns, apart])]));
    }
    card("How to play", children)
}
