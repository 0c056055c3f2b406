//! What the engine has to say: a hint during practice, and a review after any game.

use std::sync::Arc;

use client::{
    Slow,
    mastermind::{Coach, Edit, solo::Intent},
};
use leptos::prelude::*;
use shared::mastermind::{Hint, HintReason, Row, RowReview};

use super::{controller::Mastermind, pegs};
use crate::{
    refusals::ENGINE_FAILED,
    ui::{Live, bars, button, card, figures, group, notice, paragraph, plural, redrawn},
};

/// Less luck than this, in guesses, is not worth a word.
const PLAIN_LUCK: f32 = 0.15;

pub(super) fn hint(game: Mastermind) -> Option<AnyView> {
    let children = match &game.read().coach.hint {
        Slow::NotAsked => return None,
        Slow::Pending(_) => vec![paragraph("", "Thinking…")],
        Slow::Failed => vec![paragraph("", ENGINE_FAILED)],
        Slow::Ready(hint @ Hint { best, possible }) => {
            let mut children = Vec::new();
            let mut offer = |text: &str, guess, label, reason: &str| {
                let fill = move || game.act(Intent::Edit(Edit::Fill(guess)));
                children.extend([
                    paragraph("", text),
                    pegs::small_code(guess),
                    button(label, fill),
                ]);
                children.extend((!reason.is_empty()).then(|| paragraph("reason", reason)));
            };
            offer(
                &format!("{} left. Best:", codes(best.candidates)),
                best.guess,
                "Use it",
                &reason(hint),
            );
            if let Some(possible) = possible {
                offer("Best that can be the secret:", possible.guess, "Use that", "");
            }
            children
        }
    };
    Some(view! { <div class="hint" role="alert">{children}</div> }.into_any())
}

/// Empty if the hint needs no explaining.
fn reason(hint: &Hint) -> String {
    let (best, about) = (hint.best, if hint.best.exact { "" } else { "about " });
    let in_time = format!(
        "in the tries left it wins for {about}{} of {} codes",
        best.wins(),
        best.candidates
    );
    let gain = match hint.reason() {
        None => return String::new(),
        Some(HintReason::MayLose) => return format!("Winning comes first: {in_time}."),
        Some(HintReason::WinsMoreThan(other)) => format!("{in_time}, against {}", other.wins()),
        Some(HintReason::FasterThan(other)) => format!(
            "{about}{:.3} guesses on average, against {:.3}",
            best.expected(),
            other.expected()
        ),
    };
    format!("It cannot be the secret, but it tells you more: {gain} for a code that can be.")
}

/// `read` gives the rows, and the coach who is going through them.
pub(super) fn review(
    title: &str,
    read: Live<Option<(Vec<Row>, Coach)>>,
    retry: Box<dyn Fn() + Send + Sync>,
) -> AnyView {
    let retry: Arc<dyn Fn() + Send + Sync> = retry.into();
    // In one frame with the ending, it would hold up input for too long.
    let has_room = RwSignal::new(false);
    request_animation_frame(move || request_animation_frame(move || _ = has_room.try_set(true)));
    let content = redrawn(move || {
        let ((rows, coach), retry) = (has_room.get().then(&read)??, retry.clone());
        Some(match coach.next_review {
            _ if coach.reviews.len() == rows.len() => report(&rows, &coach.reviews),
            Slow::Failed => notice(ENGINE_FAILED, vec![button("Try again", move || retry())]),
            _ => paragraph("muted", "Working out perfect play…"),
        })
    });
    group("reviewed", vec![card(title, vec![content])])
}

fn report(rows: &[Row], reviews: &[RowReview]) -> AnyView {
    let sum = |of: fn(&RowReview) -> f32| reviews.iter().map(of).sum::<f32>();
    let luck = sum(|review| review.luck);
    let totals = vec![
        (
            "Guesses for perfect play",
            guesses(reviews.first().map_or(0.0, |first| first.best.expected())),
        ),
        ("Lost by your choices", guesses(sum(|review| review.loss))),
        (if luck < 0.0 { "Lost by bad luck" } else { "Saved by luck" }, guesses(luck)),
    ];
    let counts = (1..)
        .zip(reviews)
        .map(|(n, review): (u8, _)| (format!("Row {n}"), review.best.candidates))
        .collect();
    let mut children = vec![
        figures(totals),
        bars("Codes still possible before each row", counts, None, f32::ln_1p),
    ];
    children.extend(
        (1..)
            .zip(rows.iter().zip(reviews))
            .map(|(number, (&row, review))| row_report(number, row, review)),
    );
    let method = match reviews.iter().all(|review| review.best.exact) {
        true => "All figures are exact averages over the codes that were still possible.",
        false => "This board is too large to search, so the rows marked “estimate” are not exact.",
    };
    children.push(paragraph("muted", method));
    group("stack review", children)
}

fn row_report(number: u8, row: Row, review: &RowReview) -> AnyView {
    let is_best = review.best.guess == row.guess();
    let mut text = format!("{} possible. ", codes(review.best.candidates));
    if !review.contradicts.is_empty() {
        let rows: Vec<String> = review.contradicts.iter().map(u8::to_string).collect();
        text += &format!(
            "It could not win: it contradicts {} {}. ",
            if rows.len() == 1 { "row" } else { "rows" },
            rows.join(", ")
        );
    }
    text += &match (is_best, review.loss < 0.005) {
        (true, _) => "No guess was better. ".to_owned(),
        _ if review.lost > review.best.lost => format!(
            "In the tries left it wins for {} of them, and the best guess for {}. ",
            review.best.candidates - review.lost,
            review.best.candidates - review.best.lost
        ),
        (false, true) => "It was within a hair of the best. ".to_owned(),
        (false, false) => format!("It lost {} guesses against the best. ", guesses(review.loss)),
    };
    text += &match review.luck {
        _ if review.best.candidates == 1 => String::new(),
        luck if luck >= PLAIN_LUCK => format!("A lucky answer, which saved {}.", guesses(luck)),
        luck if luck <= -PLAIN_LUCK => format!("An unlucky answer, which cost {}.", guesses(luck)),
        // Luck is counted in guesses, which says little once the tries may run out.
        _ if review.lost > 0 => String::new(),
        _ => "An average answer.".to_owned(),
    };
    let title = format!("Row {number}{}", if review.best.exact { "" } else { " (estimate)" });
    let mut head = vec![pegs::mark("title", title), pegs::small_code(row.guess())];
    head.push(match is_best {
        true => pegs::mark("badge", "Best".into()),
        false => group(
            "better",
            vec![pegs::mark("muted", "Best".into()), pegs::small_code(review.best.guess)],
        ),
    });
    group("verdict", vec![group("head", head), paragraph("", &text)])
}

fn codes(count: u32) -> String {
    plural(count as usize, "code", "codes")
}

/// Without its sign, and to two places.
fn guesses(amount: f32) -> String {
    format!("{:.2}", amount.abs())
}
