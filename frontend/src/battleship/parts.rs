//! What several of Battleship's screens show.

use leptos::prelude::*;
use shared::battleship::referee::Rules;
use state::battleship::{Battle, Intent, Offer, Page, Tally};

use crate::{
    controller::Controller,
    ui::{
        button, card, copy_field, fold, group, notice, paragraph, primary, qr_code, redrawn, table,
    },
};

pub(crate) type Battleship = Controller<state::battleship::Battleship>;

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
        let draw = |Offer { label, is_primary, intent }: &Offer| match is_primary {
            true => self.primary(label, intent.clone()),
            false => self.button(label, intent.clone()),
        };
        offers.iter().map(draw).collect()
    }

    pub(super) fn offers(self) -> AnyView {
        redrawn(move || Some(group("actions", self.buttons(&self.page.read().offers))))
    }

    pub(super) fn alert(self) -> AnyView {
        redrawn(move || {
            let page = self.page.read();
            page.alert.as_ref().map(|alert| notice(&alert.text, self.buttons(&alert.offers)))
        })
    }

    pub(super) fn notes(self) -> AnyView {
        let notes = redrawn(move || {
            let page = self.page.read();
            Some(page.notes.iter().map(|note| paragraph("", note)).collect::<Vec<_>>().into_any())
        });
        view! { <div class="notes" aria-live="polite">{notes}</div> }.into_any()
    }

    /// They stay the same for as long as the screen does.
    pub(super) fn links(self) -> AnyView {
        let page = self.page.read_untracked();
        let public = page.public_link.clone().map(|link| {
            let note = "Anyone with this link can watch. They see no fleet until the end.";
            let field = copy_field("Link for spectators", "Copy link to watch", link);
            fold("Let others watch", vec![paragraph("muted", note), field])
        });
        let private = page.private_link.clone().map(|link| {
            let note = "Whoever opens this link plays as you and sees your fleet. Keep it private.";
            let field = copy_field("Private link", "Copy private link", link.clone());
            let code = qr_code(&link, "The private link as a code to scan");
            fold("Continue on another device", vec![paragraph("muted", note), code, field])
        });
        group("links", public.into_iter().chain(private).collect())
    }
}

/// `None` before the first game.
pub(crate) fn statistics(tallies: &[Tally]) -> Option<AnyView> {
    let row = |&Tally { ref opponent, games, wins, best, mean }: &Tally| {
        let figures = [Some(games), Some(wins), best, mean];
        let figures = figures.map(|figure| figure.map_or("–".into(), |n| n.to_string()));
        [opponent.clone()].into_iter().chain(figures).collect()
    };
    let heads = &["Against", "Games", "Wins", "Best", "Mean"];
    let legend = "Best and Mean count your shots in the games where you sank the whole fleet.";
    let children = vec![
        table("tallies", heads, tallies.iter().map(row).collect(), None),
        paragraph("muted", legend),
    ];
    (!tallies.is_empty()).then(|| card("Your Battleship statistics", children))
}
