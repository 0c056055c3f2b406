//! How a game ended.

use leptos::prelude::*;
use shared::mastermind::{Feedback, Mode, Row, message::Day};

use super::{
    Mastermind,
    saved::{Choice, today},
    state::{Played, State},
    words,
};
use crate::{
    browser,
    ui::{card, confetti, copy_field, figures, group, paragraph, primary, redrawn, when},
};

pub(super) fn result(game: Mastermind) -> AnyView {
    browser::focus(".side h2");
    let (won, daily, shared) = untrack(|| {
        let state = game.read();
        let shared = state.game.as_ref().and_then(|played| Some(share_text(played, played.day?)));
        (
            state.ending().is_some_and(|ending| ending.won),
            state.game.as_ref().and_then(|played| played.day),
            shared,
        )
    });
    let again = move || {
        game.change(|state| match daily {
            Some(day) if day >= today() => {
                state.open(Choice { mode: Mode::Classic, ..state.choice }, |mark| !mark.finished)
            }
            _ => state.restart(state.choice),
        });
        browser::show_screen("h1");
    };
    let mut children =
        vec![redrawn(move || achievements(&game.read())), when(move || won, confetti)];
    if let Some((day, text)) = daily.zip(shared) {
        let minutes = (Day(day.0 + 1).start() - browser::now()).max(0) / 60_000;
        children.push(copy_field("Your result, without spoilers", "Copy result", text));
        children.push(paragraph(
            "muted",
            &format!(
                "The next puzzle comes in {} h {} min, at midnight UTC.",
                minutes / 60,
                minutes % 60
            ),
        ));
    }
    children.push(primary("New game", again));
    card(if won { "Cracked!" } else { "Not this time" }, children)
}

fn achievements(state: &State) -> Option<AnyView> {
    let (played, ending) = (state.game.as_ref()?, state.ending()?);
    let mut shown =
        vec![("Guesses", played.rows.len().to_string()), ("Time", words::duration(ending.millis))];
    if let Some(place) = ending.place {
        shown.extend([
            ("Place this week", format!("#{}", place.week)),
            ("Place of all time", format!("#{}", place.all_time)),
        ]);
    }
    let is_best = state.statistics.best.is_some_and(|best| best.game == played.token)
        && played.mode.board().is_some();
    let best = is_best.then(|| paragraph("badge", "Your personal best!"));
    Some(group("stack", [figures(shown)].into_iter().chain(best).collect()))
}

/// Only the feedback, and the link as part of the text, since some apps drop one or the other.
fn share_text(played: &Played, day: Day) -> String {
    let line = |row: &Row| {
        let Feedback { black, white } = row.feedback();
        let rest = played.board.pegs().saturating_sub(black + white);
        [("⚫", black), ("⚪", white), ("➖", rest)]
            .map(|(peg, count)| peg.repeat(count.into()))
            .concat()
            + "\n"
    };
    let score = if played.rows.last().is_some_and(|row| row.wins()) {
        played.rows.len().to_string()
    } else {
        "X".into()
    };
    let date = String::from(js_sys::Date::new(&(day.start() as f64).into()).to_iso_string());
    format!(
        "Pegboard daily {}: {score}/{}\n{}{}/mastermind?mode=daily",
        date.get(..10).unwrap_or_default(),
        played.board.tries(),
        played.rows.iter().map(line).collect::<String>(),
        location().origin().unwrap_or_default(),
    )
}
