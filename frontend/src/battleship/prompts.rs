//! What the page says when a game is held up, and the way out.

use leptos::prelude::*;
use shared::battleship::{Event, Fix, message::Presence};

use super::{
    Battleship,
    game::Game,
    state::{Line, Screen, State},
    words,
};
use crate::{
    browser::engine,
    ui::{button, notice, primary},
};

/// About the page's hold on the game, on any screen.
pub(super) fn interruption(game: Battleship) -> Option<AnyView> {
    let state = game.read();
    state.game()?;
    Some(if state.live.line == Line::Replaced {
        notice(
            "This game is now open in another tab.",
            vec![primary("Play here", move || game.change(State::play_here))],
        )
    } else if state.live.engine_failed {
        notice(
            engine::FAILED,
            vec![primary("Try again", move || {
                game.change(|state| state.live.engine_failed = false)
            })],
        )
    } else if state.invited.is_some() && state.live.rematch.is_none() {
        notice(
            "You have opened an invitation, but already have a game here.",
            vec![button("Leave it for the invitation", move || game.change(State::leave))],
        )
    } else {
        notice(&state.problem.as_ref()?.to_string(), Vec::new())
    })
}

/// About the opponent.
pub(super) fn advice(game: Battleship) -> Option<AnyView> {
    let state = game.read();
    let (text, fixes) = about_a_friend(&state).or_else(|| about_a_program(&state))?;
    let in_play = state.screen() == Screen::Play && !state.is_over();
    let offer = |fix: Fix| {
        let label = format!(
            "{}: {}",
            if fix.is_live() && in_play { "Try" } else { "Start again with" },
            fix.label()
        );
        button(&label, move || game.change(|state| state.apply(fix)))
    };
    Some(notice(&text, fixes.into_iter().map(offer).collect()))
}

fn about_a_friend(state: &State) -> Option<(String, Vec<Fix>)> {
    let game = state.game()?;
    let text = match &game.stopped {
        Some(reason) if game.turns().outcome().is_none() => reason.clone(),
        None if words::presence(game)? == Presence::Away => {
            format!("{} is away. The game is kept for them.", game.their_name())
        }
        _ => return None,
    };
    Some((text, Vec::new()))
}

fn about_a_program(state: &State) -> Option<(String, Vec<Fix>)> {
    let game = state.game().filter(|game| game.program().is_some())?;
    if let Some((text, fix)) = state.live.caller.clone().filter(|_| game.log.last() == 0) {
        return Some((text, fix.into_iter().collect()));
    }
    let suspects = game.turns().suspects();
    if state.live.waiting.is_some_and(|(_, for_long)| for_long) && !suspects.is_empty() {
        return Some((
            format!("Still waiting for {}. It may be waiting for us, too.", game.turns().due()),
            suspects,
        ));
    }
    from_the_log(game)
}

/// Why the game stopped, or else the latest note that names a setting not yet in use.
fn from_the_log(game: &Game) -> Option<(String, Vec<Fix>)> {
    let (settings, entries) = (game.turns().settings(), game.log.entries());
    let unused = |fix: &Fix| settings.with(*fix) != settings;
    let ending = entries.iter().find(|entry| entry.event == Event::End);
    let entry = ending.or_else(|| {
        entries
            .iter()
            .rfind(|entry| entry.notes.iter().filter_map(|note| note.fix).any(|fix| unused(&fix)))
    })?;
    let texts: Vec<&str> = entry.notes.iter().map(|note| note.text.as_str()).collect();
    Some((texts.join(" "), entry.notes.iter().filter_map(|note| note.fix).filter(unused).collect()))
}
