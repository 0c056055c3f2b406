//! What several of Battleship's screens show.

use client::battleship::{Battle, Intent, Offer, Page};
use leptos::prelude::*;
use shared::{
    battleship::referee::{RuleSet, Rules},
    player::Statistics,
};

use super::{
    prompts,
    words::{LEVELS, titled},
};
use crate::{
    controller::Part,
    profile::{name_field_if_nameless, notification_switch},
    ui::{button, card, copy_field, fold, group, notice, paragraph, primary, redrawn, table},
};

pub(super) type Battleship = Part<client::battleship::Battleship>;

/// What a screen draws, and where its intents go.
#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub(super) game: Battleship,
    pub(super) page: Memo<Page>,
}

impl Shown {
    /// A part of the battle on the screen.
    pub(super) fn battle<T: Default>(self, part: impl FnOnce(&Battle) -> T) -> T {
        self.page.read().battle().map(part).unwrap_or_default()
    }

    /// Of the fleet that is being placed.
    pub(super) fn rules(self) -> Rules {
        self.page.read().fleet().map(|fleet| fleet.rules).unwrap_or_default()
    }

    pub(super) fn button(self, label: &str, intent: Intent) -> AnyView {
        button(label, move || self.game.act(intent.clone()))
    }

    pub(super) fn primary(self, label: &str, intent: Intent) -> AnyView {
        primary(label, move || self.game.act(intent.clone()))
    }

    pub(super) fn buttons(self, offers: &[Offer]) -> Vec<AnyView> {
        let draw = |offer: &Offer| match prompts::is_primary(offer) {
            true => self.primary(&prompts::label(offer), offer.intent()),
            false => self.button(&prompts::label(offer), offer.intent()),
        };
        offers.iter().map(draw).collect()
    }

    pub(super) fn offers(self) -> AnyView {
        redrawn(move || Some(group("actions", self.buttons(&self.page.read().offers))))
    }

    pub(super) fn alert(self) -> AnyView {
        redrawn(move || {
            let page = self.page.read();
            page.alert
                .as_ref()
                .map(|prompt| notice(&prompts::alert(&prompt.alert), self.buttons(&prompt.offers)))
        })
    }

    pub(super) fn notes(self) -> AnyView {
        let notes = redrawn(move || {
            let page = self.page.read();
            Some(
                page.notes
                    .iter()
                    .map(|note| paragraph("", &prompts::note(note)))
                    .collect::<Vec<_>>()
                    .into_any(),
            )
        });
        view! { <div class="notes" aria-live="polite">{notes}</div> }.into_any()
    }

    pub(super) fn seeking(self) -> AnyView {
        redrawn(move || {
            let page = self.page.read();
            let waiting = match page.seeking.as_ref()?.waiting? {
                ..=1 => "You are the only one waiting for an opponent.".into(),
                count => format!("{count} are waiting for an opponent, with you."),
            };
            let stop = page.battle().map(|_| self.button("Stop looking", Intent::StopSeeking));
            Some(group("line", [paragraph("muted", &waiting)].into_iter().chain(stop).collect()))
        })
    }

    /// They stay the same for as long as the screen does.
    pub(super) fn links(self) -> AnyView {
        let page = self.page.read_untracked();
        let public = page.public_link.clone().map(|link| {
            let note = "Anyone with this link can watch. They see no fleet until the end.";
            let field = copy_field("Link for spectators", "Copy link to watch", link);
            fold("Let others watch", vec![paragraph("muted", note), field])
        });
        let name = page.shows_name.then(|| name_field_if_nameless(self.game.app)).flatten();
        let notify = page.shows_name.then(|| notification_switch(self.game.app)).flatten();
        group("links", name.into_iter().chain(notify).chain(public).collect())
    }
}

/// `None` before the first game.
pub(crate) fn statistics(statistics: &Statistics) -> Option<AnyView> {
    let opponents =
        LEVELS.into_iter().map(|(level, name)| (Some(level), name)).chain([(None, "Friends")]);
    let row = |set: RuleSet, (level, name)| {
        let against = statistics.against(set, level)?;
        let figures =
            [Some(against.games), Some(against.wins), against.best.map(u32::from), against.mean()];
        let figures = figures.map(|figure| figure.map_or("–".into(), |n| n.to_string()));
        Some([titled(name, set)].into_iter().chain(figures).collect())
    };
    let rows: Vec<Vec<String>> = RuleSet::ALL
        .iter()
        .flat_map(|&set| opponents.clone().filter_map(move |opponent| row(set, opponent)))
        .collect();
    let heads = &["Against", "Games", "Wins", "Best", "Mean"];
    let legend = "Best and Mean count your shots in the games where you sank the whole fleet.";
    (!rows.is_empty()).then(|| {
        card(
            "Your Battleship statistics",
            vec![table("tallies", heads, rows, None), paragraph("muted", legend)],
        )
    })
}
