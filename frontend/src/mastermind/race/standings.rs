//! Who is there, how far each has got, and their boards.

use client::mastermind::together::Intent;
use leptos::prelude::*;
use shared::{
    mastermind::{
        Feedback,
        race::{Phase, RaceView, Standing},
    },
    room::{PlayerView, View},
};

use crate::{
    browser,
    mastermind::{
        controller::Races,
        pegs,
        words::{duration, guesses},
    },
    ui::{button, card, group, list, paragraph, plural, redrawn},
};

/// Drawn again only for a new view, and not for each peg or second.
fn of_view(races: Races, draw: fn(Races, &View, &RaceView) -> Option<AnyView>) -> AnyView {
    let view = Memo::new(move |_| races.look(|visit| visit.view().cloned()));
    redrawn(move || {
        let view = view.read();
        draw(races, view.as_ref()?, view.as_ref()?.game.race()?)
    })
}

pub(super) fn standings(races: Races) -> AnyView {
    of_view(races, |races, view, race| {
        if untrack(|| !races.is(|visit| visit.is_challenge())) && race.phase == Phase::Lobby {
            return Some(roster(view, race));
        }
        let lines = race.standings.iter().map(|standing| line(view, race, standing)).collect();
        let mut children = vec![list("standings", "Standings", lines)];
        let unlisted = race.racers.saturating_sub(race.standings.len());
        children
            .extend((unlisted > 0).then(|| paragraph("muted", &format!("And {unlisted} more."))));
        let is_new = |(seat, player): &(usize, &PlayerView)| {
            *seat > 0 && !player.removed && race.standing(*seat).is_none()
        };
        let newcomers: Vec<&str> = view
            .players
            .iter()
            .enumerate()
            .filter(is_new)
            .map(|(_, player)| player.name.as_str())
            .collect();
        if race.phase == Phase::Between && unlisted == 0 && !newcomers.is_empty() {
            children.push(paragraph("", &format!("From the next round: {}", newcomers.join(", "))));
        }
        let rule = format!(
            "Guesses and time over all rounds. A round that was not won counts as {}.",
            race.board.tries() + 1
        );
        let has_totals = race.standings.iter().any(|standing| standing.total.is_some());
        children.extend(has_totals.then(|| paragraph("muted", &rule)));
        (race.racers > 0).then(|| card("Standings", children))
    })
}

/// The ways to the rounds that have ended.
pub(super) fn rounds(races: Races) -> AnyView {
    let shown = Memo::new(move |_| {
        races.look(|visit| {
            let latest = visit
                .room
                .as_ref()?
                .view
                .as_ref()?
                .game
                .race()
                .filter(|race| !race.is_on() && race.round > 0)?;
            Some((visit.race()?.round, latest.round))
        })
    });
    redrawn(move || {
        let (shown, latest) = shown.get()?;
        let way = |round: usize| {
            button(&format!("Round {}", round + 1), move || {
                races.act(Intent::ShowRound(Some(round).filter(|&round| round < latest)))
            })
        };
        Some(group("actions", (0..=latest).filter(|&round| round != shown).map(way).collect()))
    })
}

fn roster(view: &View, race: &RaceView) -> AnyView {
    let racers =
        view.players.iter().skip((!race.host_races).into()).filter(|player| !player.removed);
    let names: Vec<AnyView> = racers
        .map(|player| {
            pegs::mark(if player.here { "badge" } else { "badge plain" }, player.name.to_string())
        })
        .collect();
    let title = if names.is_empty() {
        "Nobody has joined yet".into()
    } else {
        plural(names.len(), "player", "players")
    };
    card(&title, vec![list("names", "Players", names)])
}

fn name(view: &View, standing: &Standing) -> String {
    let is_away = standing.millis.is_none()
        && view.players.get(standing.player).is_some_and(|player| !player.here);
    let note = match view.you == Some(standing.player) {
        true => " (you)",
        false if is_away && standing.total.is_none() => " (away)",
        false => "",
    };
    format!("{}{note}", standing.name)
}

fn result(standing: &Standing) -> String {
    match standing.millis {
        Some(millis) if standing.won => {
            format!("✓ {}, {}", guesses(standing.guesses), duration(millis))
        }
        None if standing.total.is_none() => guesses(standing.guesses),
        _ => "Not cracked".into(),
    }
}

fn line(view: &View, race: &RaceView, standing: &Standing) -> AnyView {
    let marks = standing.marks.iter().map(|&(black, white)| Feedback { black, white });
    let (marks, score) = match standing.total {
        Some(total) => {
            (Vec::new(), format!("{}, {}", guesses(total.guesses as usize), duration(total.millis)))
        }
        None => (marks.collect(), result(standing)),
    };
    let parts = vec![
        pegs::mark("place", standing.place.to_string()),
        pegs::mark("title", name(view, standing)),
        pegs::progress(race.board, &marks),
        pegs::mark("score", score),
    ];
    group(if view.you == Some(standing.player) { "standing yours" } else { "standing" }, parts)
}

pub(super) fn boards(races: Races) -> AnyView {
    of_view(races, |races, view, race| {
        let board = |standing: &Standing| {
            let player = standing.player;
            let review = button(&format!("Review {}", standing.name), move || {
                races.act(Intent::Review(player));
                browser::scroll_to(".reviewed");
                browser::focus(".reviewed h2");
            });
            let head = vec![
                pegs::mark("title", name(view, standing)),
                pegs::mark("muted", result(standing)),
            ];
            group("sheet", vec![group("head", head), pegs::finished(&standing.rows, None), review])
        };
        let played = race.standings.iter().filter(|standing| !standing.rows.is_empty());
        let boards: Vec<AnyView> = played.map(board).collect();
        (!boards.is_empty()).then(|| card("Boards", vec![group("sheets", boards)]))
    })
}
