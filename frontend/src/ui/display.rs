use leptos::prelude::*;

use super::reactive::{Live, group, live, live_text, text};

const CONFETTI: usize = 24;

pub(crate) fn paragraph(class: &'static str, words: &str) -> AnyView {
    view! { <p class=class>{text(words)}</p> }.into_any()
}

/// A line for a terminal, after the words that lead up to it.
pub(crate) fn command(lead: &'static str, line: &str) -> AnyView {
    view! { <p class="muted">{lead} " " <code translate="no">{text(line)}</code></p> }.into_any()
}

pub(crate) fn card(title: &str, children: Vec<AnyView>) -> AnyView {
    view! { <section class="card"><h2 tabindex="-1">{text(title)}</h2>{children}</section> }
        .into_any()
}

pub(crate) fn list(class: &'static str, label: &'static str, items: Vec<AnyView>) -> AnyView {
    let items: Vec<AnyView> =
        items.into_iter().map(|item| view! { <li>{item}</li> }.into_any()).collect();
    view! { <ul class=class aria-label=label>{items}</ul> }.into_any()
}

/// Folded away until it is wanted.
pub(crate) fn fold(title: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <details><summary>{title}</summary>{children}</details> }.into_any()
}

/// What is in the way, and what can be done about it.
pub(crate) fn notice(text: &str, actions: Vec<AnyView>) -> AnyView {
    view! { <div class="notice" role="alert">{paragraph("", text)} {group("actions", actions)}</div> }.into_any()
}

/// A headline and its sentences. A screen reader hears only those that change.
pub(crate) fn status(class: Live<String>, lines: Vec<Live<String>>) -> AnyView {
    let line =
        |line: Live<String>| view! { <p aria-atomic="true">{live_text(line)}</p> }.into_any();
    let lines: Vec<AnyView> = lines.into_iter().map(line).collect();
    let class = live(move || format!("status {}", class()));
    view! { <div class=class role="status" aria-atomic="false">{lines}</div> }.into_any()
}

/// Large numbers, each over its label.
pub(crate) fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    let figure = |(label, value): (&'static str, String)| {
        view! { <div><dt>{text(label)}</dt><dd>{text(value)}</dd></div> }.into_any()
    };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl> }
        .into_any()
}

/// The row numbered `own` is marked as the player's.
pub(crate) fn table(
    class: &'static str,
    heads: &[&'static str],
    rows: Vec<Vec<String>>,
    own: Option<usize>,
) -> AnyView {
    let head = |&head: &&'static str| view! { <th scope="col">{head}</th> }.into_any();
    let cell = |words: String| view! { <td>{text(words)}</td> }.into_any();
    let row = |is_own: bool, cells: Vec<AnyView>| {
        view! { <tr class=if is_own { "yours" } else { "" }>{cells}</tr> }.into_any()
    };
    let heads = row(false, heads.iter().map(head).collect());
    let rows: Vec<AnyView> = rows
        .into_iter()
        .enumerate()
        .map(|(index, cells)| row(own == Some(index), cells.into_iter().map(cell).collect()))
        .collect();
    view! { <table class=class><thead>{heads}</thead><tbody>{rows}</tbody></table> }.into_any()
}

/// A bar chart of labelled counts. `length` turns a count into a bar's relative length.
pub(crate) fn bars(
    title: &'static str,
    counts: Vec<(String, u32)>,
    marked: Option<usize>,
    length: fn(f32) -> f32,
) -> AnyView {
    let longest = length(counts.iter().map(|&(_, count)| count).fold(1, u32::max) as f32);
    let bar = |(index, (label, count)): (usize, (String, u32))| {
        let percent = (100.0 * length(count as f32) / longest) as u32;
        view! {
            <tr class=if marked == Some(index) { "marked" } else { "" }>
                <th scope="row">{text(label)}</th>
                <td><span style:width=format!("{percent}%")>{text(count.to_string())}</span></td>
            </tr>
        }
        .into_any()
    };
    let bars: Vec<AnyView> = counts.into_iter().enumerate().map(bar).collect();
    view! { <table class="bars"><caption>{title}</caption><tbody>{bars}</tbody></table> }.into_any()
}

pub(crate) fn confetti() -> AnyView {
    let piece = |n: usize| {
        // Strides that share no factor with the count scatter the pieces.
        let (across, delay) = (n * 100 / CONFETTI, n * 7 % CONFETTI * 25);
        view! { <i class=format!("c{}", n * 3 % 8 + 1) style:left=format!("{across}%") style:animation-delay=format!("{delay}ms")></i> }
            .into_any()
    };
    group("confetti", (0..CONFETTI).map(piece).collect())
}

/// Such as "1 guess" or "3 guesses".
pub(crate) fn plural(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
