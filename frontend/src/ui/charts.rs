use leptos::prelude::*;

use super::text;
use crate::language::format;

/// Labelled counts. Each has its whole track, so one game fills the chart as well as a thousand do.
#[component]
pub(crate) fn Columns(
    title: String,
    counts: Vec<(String, u32)>,
    #[prop(optional_no_strip)] marked: Option<usize>,
) -> impl IntoView {
    let most = counts.iter().map(|&(_, count)| count).fold(1, u32::max);
    let column = |(index, (label, count)): (usize, (String, u32))| {
        view! {
            <div class:marked=marked == Some(index) class:none=count == 0>
                <dt>{text(label)}</dt>
                <dd style=("--share", (100 * u64::from(count) / u64::from(most)).to_string())>{text(format::number(count))}</dd>
            </div>
        }
    };
    view! {
        <figure class="chart">
            <figcaption>{text(title)}</figcaption>
            <dl>{counts.into_iter().enumerate().map(column).collect_view()}</dl>
        </figure>
    }
}

#[component]
pub(crate) fn Ring(label: String, percent: u32) -> impl IntoView {
    view! {
        <p class="ring" style=("--share", percent.to_string())>
            <span>{text(label)}</span>
            " "
            <b>{text(format::percent(percent))}</b>
        </p>
    }
}
