//! How a game ended.

use leptos::prelude::*;
use shared::mastermind::{Feedback, Mode, Row, message::Day};
use state::mastermind::{self as machine, Game, Intent};

use super::{controller::Mastermind, hands::start_over, words};
use crate::{
    browser,
    ui::{button, card, confetti, copy_field, figures, group, paragraph, primary, redrawn},
};

pub(super) fn result(game: Mastermind) -> AnyView {
    // One finished game can follow another on the board.
    let address = Memo::new(move |_| game.read().address().unwrap_or_default());
    redrawn(move || {
        address.track();
        untrack(|| outcome(game))
    })
}

fn outcome(game: Mastermind) -> Option<AnyView> {
    let state = game.read();
    let play = state.play.as_ref().filter(|play| play.game.ending.is_some())?;
    browser::focus(".side h2");
    let again = match state.mode() {
        Mode::Daily => Intent::Enter { game: None, mode: Some(Mode::Classic) },
        _ => Intent::StartOver,
    };
    let mut children = vec![redrawn(move || achievements(&game.read()))];
    children.extend((play.game.is_won() && play.just_ended).then(confetti));
    if let Some(day) = play.game.day {
        let text = share_text(&play.game, day);
        children.push(copy_field("Your result, without spoilers", "Copy result", text));
        children.push(redrawn(move || next_puzzle(game)));
    }
    children.push(primary("New game", move || start_over(game, again)));
    Some(card(if play.game.is_won() { "Cracked!" } else { "Not this time" }, children))
}

fn next_puzzle(game: Mastermind) -> Option<AnyView> {
    let state = game.read();
    if state.is_past_daily() {
        return Some(button("Today's puzzle", move || start_over(game, Intent::StartOver)));
    }
    let left = words::hours(state.scores.minutes_left_of(state.game()?.day?)?);
    Some(paragraph("muted", &format!("The next puzzle comes in {left}, at midnight UTC.")))
}

fn achievements(state: &machine::Mastermind) -> Option<AnyView> {
    let (play, ending) = (state.play.as_ref()?, state.ending()?);
    let mut shown =
        vec![("Guesses", state.rows().len().to_string()), ("Time", words::duration(ending.millis))];
    if let Some(place) = play.place {
        shown.extend([
            ("Place this week", format!("#{}", place.week)),
            ("Place of all time", format!("#{}", place.all_time)),
        ]);
    }
    let is_best = state.statistics.best.is_some_and(|best| best.game == play.game.id)
        && state.mode().board().is_some();
    let best = is_best.then(|| paragraph("badge", "Your personal best!"));
    Some(group("stack", [figures(shown)].into_iter().chain(best).collect()))
}

/// Only the feedback, and the link as part of the text, since some apps drop one or the other.
fn share_text(played: &Game, day: Day) -> String {
    let line = |row: &Row| {
        let Feedback { black, white } = row.feedback();
        let rest = played.board.pegs().saturating_sub(black + white);
        [("⚫", black), ("⚪", white), ("➖", rest)]
            .map(|(peg, count)| peg.repeat(count.into()))
            .concat()
            + "\n"
    };
    let score = if played.is_won() { played.rows.len().to_string() } else { "X".into() };
    let date = String::from(js_sys::Date::new(&(day.start() as f64).into()).to_iso_string());
    format!(
        "Pegboard daily {}: {score}/{}\n{}{}/mastermind?mode=daily",
        date.get(..10).unwrap_or_default(),
        played.board.tries(),
        played.rows.iter().map(line).collect::<String>(),
        location().origin().unwrap_or_default(),
    )
}
