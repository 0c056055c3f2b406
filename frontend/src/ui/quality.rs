//! What the reviews of both games show alike.

use client::Quality;
use leptos::prelude::*;

use super::{Ring, text};
use crate::language::t;

fn quality_class(quality: Quality) -> &'static str {
    match quality {
        Quality::Best => "best",
        Quality::Good => "good",
        Quality::Inaccurate => "inaccurate",
        Quality::Blunder => "blunder",
    }
}

pub(crate) fn quality_name(quality: Quality) -> String {
    t!("quality", quality = quality_class(quality))
}

/// Its sign differs as well as its colour.
#[component]
pub(crate) fn QualityMark(quality: Quality) -> impl IntoView {
    view! { <span class=format!("mark {}", quality_class(quality)) aria-hidden="true"></span> }
}

/// The one figure of a game. Its children name the turning point.
#[component]
pub(crate) fn Accuracy(percent: u32, children: Children) -> impl IntoView {
    let entry = |quality| view! { <li><QualityMark quality />{text(quality_name(quality))}</li> };
    view! {
        <div class="accuracy">
            <Ring label=t!("accuracy") percent />
            {children()}
            <ul class="legend">{[Quality::Best, Quality::Good, Quality::Inaccurate, Quality::Blunder].map(entry)}</ul>
        </div>
    }
}
