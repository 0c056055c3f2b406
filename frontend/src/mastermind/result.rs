//! How a game ended.

use client::mastermind::solo::Intent;
use leptos::prelude::*;
use shared::{
    Route,
    mastermind::{Feedback, Mode, Row, SoloView, message::Day},
};

use super::{controller::Mastermind, hands::start_over, together::challenge_button, words};
use crate::{
    browser,
    ui::{
        button, card, confetti, copy_field, figures, group, keyed_view, nothing, paragraph,
        primary, redrawn,
    },
};

pub(super) fn result(game: Mastermind) -> AnyView {
    // One finished game can follow another on the board.
    keyed_view(
        move || game.read().id().map(|id| id.to_string()).unwrap_or_default(),
        move || outcome(game).unwrap_or_else(nothing),
    )
}

fn outcome(game: Mastermind) -> Option<AnyView> {
    let state = game.read();
    let played = state.game().filter(|_| state.has_finished())?;
    browser::focus(".side h2");
    let again = match state.mode() {
        Mode::Daily | Mode::Archive => Intent::Play(Mode::Classic),
        _ => Intent::StartOver,
    };
    let mut children = vec![redrawn(move || achievements(game))];
    children.extend((played.won && state.just_ended).then(confetti));
    if let Some(day) = played.day.filter(|_| state.mode() == Mode::Daily) {
        let text = share_text(played, day);
        children.push(copy_field("Your result, without spoilers", "Copy result", text));
        children.push(redrawn(move || next_puzzle(game)));
    }
    children.push(primary("New game", move || start_over(game, again)));
    let is_today = move || game.read().mode() == Mode::Daily && !game.read().is_past_daily();
    children.push(keyed_view(
        move || is_today().to_string(),
        move || match is_today() {
            true => daily_challenge(),
            false => challenge_button(game.app),
        },
    ));
    Some(card(if played.won { "Cracked!" } else { "Not this time" }, children))
}

/// A challenge would show its friend today's secret, so they are sent to the puzzle itself.
fn daily_challenge() -> AnyView {
    let is_open = RwSignal::new(false);
    keyed_view(
        move || is_open.get().to_string(),
        move || {
            if !is_open.get() {
                return button("Challenge a friend", move || is_open.set(true));
            }
            let note = "Everybody has this secret today, so the link is to the daily puzzle. From \
                    tomorrow, a challenge shows both boards side by side.";
            browser::focus("[aria-label='Invitation link']");
            group(
                "stack",
                vec![
                    paragraph("muted", note),
                    copy_field("Invitation link", "Copy link", daily_link()),
                ],
            )
        },
    )
}

fn daily_link() -> String {
    browser::whole_url(Route::Mastermind(Some(Mode::Daily)))
}

fn next_puzzle(game: Mastermind) -> Option<AnyView> {
    let state = game.read();
    if state.is_past_daily() {
        return Some(button("Today's puzzle", move || start_over(game, Intent::StartOver)));
    }
    let left = words::hours(state.scores.minutes_left_of(state.game()?.day?)?);
    Some(paragraph("muted", &format!("The next puzzle comes in {left}, at midnight UTC.")))
}

fn achievements(game: Mastermind) -> Option<AnyView> {
    let (app, state) = (game.app.read(), game.read());
    let best = app.history.statistics.of_mode(state.mode()).and_then(|tally| tally.best);
    let mut shown = vec![
        ("Guesses", state.rows().len().to_string()),
        ("Time", words::duration(state.game()?.millis)),
    ];
    if let Some(place) = state.place() {
        shown.extend([
            ("Place this week", format!("#{}", place.week)),
            ("Place of all time", format!("#{}", place.all_time)),
        ]);
    }
    let is_best = best.is_some_and(|best| Some(best.game) == state.id())
        && state.mode().board().is_some()
        && state.mode() != Mode::Archive;
    let best = is_best.then(|| paragraph("badge", "Your personal best!"));
    Some(group("stack", [figures(shown)].into_iter().chain(best).collect()))
}

/// Only the feedback, and the link as part of the text, since some apps drop one or the other.
fn share_text(played: &SoloView, day: Day) -> String {
    let line = |row: &Row| {
        let Feedback { black, white } = row.feedback();
        let rest = played.board.pegs().saturating_sub(black + white);
        [("⚫", black), ("⚪", white), ("➖", rest)]
            .map(|(peg, count)| peg.repeat(count.into()))
            .concat()
            + "\n"
    };
    let score = if played.won { played.rows.len().to_string() } else { "X".into() };
    format!(
        "Pegboard daily {}: {score}/{}\n{}{}",
        words::date(day),
        played.board.tries(),
        played.rows.iter().map(line).collect::<String>(),
        daily_link(),
    )
}
