//! The engine's advice during practice.

use client::{
    Slow,
    mastermind::{Edit, solo::Intent},
};
use leptos::prelude::*;
use shared::mastermind::{Code, Hint, HintReason};

use super::{Mastermind, pegs::SmallCode};
use crate::{
    language::{format, t},
    ui::{Button, text},
};

#[component]
pub(super) fn HintBox(game: Mastermind) -> impl IntoView {
    let hint = Memo::new(move |_| game.read().coach.hint.clone());
    move || {
        let content = match hint.get() {
            Slow::NotAsked => return None,
            Slow::Pending(_) => text(t!("thinking")).into_any(),
            Slow::Failed => text(t!("engine-failed")).into_any(),
            Slow::Ready(hint) => view! {
                <Offer game lead=t!("hint-best", count = hint.best.candidates) code=hint.best.guess label=t!("hint-use") />
                {reason(&hint).map(|reason| view! { <p class="reason">{text(reason)}</p> })}
                {hint.possible.map(|other| view! { <Offer game lead=t!("hint-possible") code=other.guess label=t!("hint-use-other") /> })}
            }
            .into_any(),
        };
        Some(view! { <div class="hint" role="alert">{content}</div> })
    }
}

#[component]
fn Offer(game: Mastermind, lead: String, code: Code, label: String) -> impl IntoView {
    view! {
        <p>{text(lead)}</p>
        <SmallCode code />
        <Button label press=move || game.act(Intent::Edit(Edit::Fill(code))) />
    }
}

fn reason(hint: &Hint) -> Option<String> {
    let best = hint.best;
    Some(match hint.reason()? {
        HintReason::MayLose => t!("hint-may-lose", wins = best.wins(), count = best.candidates),
        HintReason::WinsMoreThan(other) => {
            t!("hint-wins-more", wins = best.wins(), other = other.wins())
        }
        HintReason::FasterThan(other) => t!(
            "hint-faster",
            own = format::hundredths(best.expected()),
            other = format::hundredths(other.expected())
        ),
    })
}
