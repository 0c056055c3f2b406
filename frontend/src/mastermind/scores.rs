//! Everyone's results, and the player's own.

use client::mastermind::{Results, Solo as State, solo::Intent};
use leptos::prelude::*;
use shared::{
    Name,
    mastermind::{
        Mode,
        message::{DailyResults, Win},
    },
};

use super::{
    controller::Mastermind,
    words::{self, guesses},
};
use crate::ui::{
    bars, button, card, choice, figures, group, notice, paragraph, plural, redrawn, table, when,
};

pub(super) fn scores(game: Mastermind) -> AnyView {
    let period = RwSignal::new(0);
    let content = move || {
        let state = game.read();
        Some(match &state.scores.results {
            Some(Results::Ranked(board)) if !state.scores.failed => leaderboard(
                game,
                if period.get() == 0 { &board.all_time } else { &board.week },
                &board.yours,
            ),
            Some(Results::Daily(results)) => daily(&state, results),
            _ if state.scores.failed => notice(
                "The scores did not load.",
                vec![button("Try again", move || game.act(Intent::RetryScores))],
            ),
            _ => paragraph("muted", "Loading…"),
        })
    };
    let ranked = move || {
        let periods = choice(
            "Period",
            &["All time", "Last 7 days"],
            move || period.get(),
            move |index| period.set(index),
        );
        let players = choice(
            "Players",
            &["People", "Programs"],
            move || game.read().scores.of_programs.into(),
            move |index| game.act(Intent::ListPrograms(index == 1)),
        );
        card("Leaderboard", vec![group("actions", vec![periods, players]), redrawn(content)])
    };
    let mode = move || game.read().mode();
    let cards = vec![
        when(move || mode().is_ranked(), ranked),
        redrawn(move || {
            let title =
                if game.read().is_past_daily() { "Everyone that day" } else { "Everyone today" };
            matches!(mode(), Mode::Daily | Mode::Archive)
                .then(|| card(title, content().into_iter().collect()))
        }),
    ];
    cards.into_any()
}

fn leaderboard(game: Mastermind, wins: &[Win], yours: &[i64]) -> AnyView {
    if wins.is_empty() {
        return paragraph("muted", "No wins yet. Yours could be the first.");
    }
    let row = |(place, win): (u32, &Win)| {
        let name = format!("{}{}", win.name, if yours.contains(&win.id) { " (you)" } else { "" });
        let time = words::duration(win.millis);
        vec![place.to_string(), name, win.guesses.to_string(), time]
    };
    let own = wins.iter().position(|win| yours.contains(&win.id));
    let heads = &["Place", "Name", "Guesses", "Time"];
    let table = table("leaders", heads, (1..).zip(wins).map(row).collect(), own);
    let is_nameless = own.is_some_and(|own| wins[own].name == Name::clean(""))
        && game.app.read().player.profile.given_name().is_none();
    let hint = is_nameless.then(|| {
        paragraph("muted", "Type your name above the board, and it goes on your win here.")
    });
    group("stack", [table].into_iter().chain(hint).collect())
}

fn daily(state: &State, results: &DailyResults) -> AnyView {
    let players = results.won.iter().sum::<u32>() + results.lost;
    let summary = format!(
        "{} finished {} puzzle.",
        plural(players as usize, "player has", "players have"),
        if state.is_past_daily() { "that day's" } else { "today's" }
    );
    group(
        "stack",
        vec![
            paragraph("", &summary),
            chart("Players by guesses", state, &results.won, results.lost),
        ],
    )
}

pub(super) fn statistics(game: Mastermind) -> AnyView {
    let content = redrawn(move || {
        let state = game.read();
        let Some(own) = game.app.read().history.statistics.of_mode(state.mode()).cloned() else {
            return Some(paragraph("muted", "Finish a game to begin them."));
        };
        let wins = own.wins;
        let counts = [
            ("Games", own.games),
            ("Wins", wins),
            ("Streak", own.streak_on(state.scores.today())),
            ("Longest streak", own.longest_streak),
        ];
        let mut children = vec![
            figures(counts.map(|(label, count)| (label, count.to_string())).into()),
            chart("Your games by guesses", &state, &own.won_in, own.games.saturating_sub(wins)),
        ];
        children.extend(own.best.filter(|_| state.mode().board().is_some()).map(|best| {
            paragraph(
                "muted",
                &format!(
                    "Your best: {} in {}.",
                    guesses(best.guesses.into()),
                    words::duration(best.millis)
                ),
            )
        }));
        Some(group("stack", children))
    });
    card("Your statistics", vec![content])
}

/// With the game on the board marked, once it is over.
fn chart(title: &'static str, state: &State, wins: &[u32], lost: u32) -> AnyView {
    let tries = wins.len().max(state.board().tries().into());
    let won =
        (0..tries).map(|index| ((index + 1).to_string(), wins.get(index).copied().unwrap_or(0)));
    let marked = state
        .has_finished()
        .then(|| if state.has_won() { state.rows().len().saturating_sub(1) } else { tries });
    bars(title, won.chain([("Lost".to_owned(), lost)]).collect(), marked, |count| count)
}
