//! Choosing the rules, and what they are.

use client::battleship::Intent;
use leptos::prelude::*;
use shared::battleship::referee::{RuleSet, Turn};

use super::{
    art::Roster,
    parts::Shown,
    words::{describe, set_name, turn_name},
};
use crate::{
    language::t,
    ui::{Checkbox, Choice, Dialog, Glyph, IconButton, Tile},
};

#[component]
pub(super) fn RuleChoice(shown: Shown) -> impl IntoView {
    let rules = Memo::new(move |_| shown.rules());
    let tile = move |&set: &RuleSet| {
        view! {
            <Tile label=set_name(set) is_chosen=move || rules.get().set() == set choose=move || shown.game.act(Intent::SetRuleSet(set))>
                <Roster rules=shared::battleship::referee::Rules::of(set) width=11 />
            </Tile>
        }
    };
    let set_turns = move |index: usize| {
        shown.game.act(Intent::SetRules(rules.get_untracked().with_turns(Turn::ALL[index])))
    };
    let set_apart = move |apart: bool| {
        shown.game.act(Intent::SetRules(rules.get_untracked().with_touching(!apart)))
    };
    view! {
        <section class="stack">
            <div class="heading"><h2>{t!("rules")}</h2><Help shown /></div>
            <div class="tiles sets">{RuleSet::ALL.iter().map(tile).collect_view()}</div>
            <div class="actions">
                <Choice
                    label=t!("turns")
                    options=Turn::ALL.iter().map(|&turn| turn_name(turn)).collect()
                    chosen=move || rules.get().turns() as usize
                    choose=set_turns
                />
                <Checkbox label=t!("no-touching") checked=move || !rules.get().ships_may_touch() set=set_apart />
            </div>
        </section>
    }
}

#[component]
pub(super) fn Help(shown: Shown) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let cell =
        |class: &'static str| view! { <span class="sea sample"><span class=class></span></span> };
    view! {
        <IconButton label=t!("how-to-play") glyph=Glyph::Help press=move || is_open.set(true) />
        <Dialog title=t!("how-to-play") is_open>
            <p>{t!("battleship-aim")}</p>
            <super::Picture />
            <p class="rule">{cell("cell miss")} {t!("battleship-help-miss")}</p>
            <p class="rule">{cell("cell hit")} {t!("battleship-help-hit")}</p>
            <p>{describe(shown.rules())}</p>
            <p class="muted">{t!("placing-help")}</p>
        </Dialog>
    }
}
