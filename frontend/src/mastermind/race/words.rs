//! A room in sentences.

use client::{mastermind::Together, room::Connection};
use shared::{
    Name,
    mastermind::race::{Phase, RaceView},
};

use crate::{
    mastermind::words::{self, guesses},
    ui::plural,
};

fn is_offline(visit: &Together) -> bool {
    visit.room.as_ref().is_some_and(|room| room.connection == Connection::Down)
}

pub(super) fn headline(visit: &Together) -> Option<String> {
    let Some((view, race)) = visit.view().zip(visit.race()).filter(|_| !is_offline(visit)) else {
        return Some(if is_offline(visit) { "Reconnecting…" } else { "Opening the room…" }.into());
    };
    let (own, round) = (visit.own(), race.round + 1);
    let sender =
        view.players.first().map(|player| &player.name).filter(|&name| *name != Name::clean(""));
    Some(match (race.phase, own) {
        _ if race.removed => "The host has removed you".into(),
        _ if visit.pad.draft().is_some() => {
            format!("Guess {} of {}", race.rows.len() + 1, race.board.tries())
        }
        (Phase::Lobby, _) if visit.is_challenge() => {
            format!("{} challenges you", sender.map_or("A friend", Name::as_str))
        }
        (Phase::Over, _) if visit.is_challenge() && view.you == Some(0) => {
            match race.done - usize::from(own.is_some()).min(race.done) {
                0 => "Your challenge is ready".into(),
                friends => format!("{} played it", plural(friends, "friend has", "friends have")),
            }
        }
        (Phase::Lobby | Phase::Countdown | Phase::Playing | Phase::Between, _)
            if race.locked && view.you.is_none() && !visit.is_projector() =>
        {
            "This race is locked".into()
        }
        (Phase::Lobby, _) if view.you.is_some_and(|you| you > 0) => {
            "Waiting for the host to start".into()
        }
        (Phase::Lobby, _) => race.name.as_ref().map_or("Mastermind race", Name::as_str).into(),
        (Phase::Countdown, _) => format!("Get ready for round {round}"),
        (Phase::Over, _) if !visit.is_challenge() => match race.winners[..] {
            [] if race.racers == 0 => "The race is over".into(),
            [] => "Nobody cracked it".into(),
            [only] if Some(only) == view.you => "You won the race".into(),
            [only] => format!("{} won the race", race.standing(only)?.name),
            ref all if view.you.is_some_and(|you| all.contains(&you)) => {
                "You share first place".into()
            }
            ref all => format!("{} players share first place", all.len()),
        },
        (Phase::Between, _) => format!("Round {round} is over"),
        (_, Some(own)) if own.won => format!("You cracked it in {}", guesses(own.guesses)),
        (_, Some(_)) => "You did not crack it".into(),
        (_, None) => format!("Round {round} of {}", race.rounds),
    })
}

/// The line under the headline.
pub(super) fn detail(visit: &Together) -> Option<String> {
    if is_offline(visit) {
        let kept = if visit.seat().is_some() { " Your place is kept." } else { "" };
        return Some(format!("This game needs the relay, which cannot be reached.{kept}"));
    }
    let race = visit.race()?;
    let place = visit.own().map(|own| format!("You are number {} of {}.", own.place, race.racers));
    Some(match race.phase {
        Phase::Lobby | Phase::Countdown => terms(race, visit.is_challenge()),
        Phase::Playing if visit.is_challenge() => {
            "You see the other boards once you have finished.".into()
        }
        Phase::Playing if visit.own().is_some() => {
            format!(
                "Round {} of {}, and {} of {} are done.",
                race.round + 1,
                race.rounds,
                race.done,
                race.racers
            )
        }
        Phase::Playing => format!("{} of {} are done.", race.done, race.racers),
        _ if visit.is_challenge() && race.done < 2 => {
            return (visit.seat() == Some(0))
                .then(|| "A friend can play it whenever they like.".into());
        }
        Phase::Between if visit.seat() != Some(0) => {
            format!("{} The host starts the next round.", place.unwrap_or_default())
        }
        _ => place?,
    })
}

fn terms(race: &RaceView, is_challenge: bool) -> String {
    let board = race.board;
    let repeats = [
        if board.repeats() { "" } else { ", no repeats" },
        if race.hard { ", hard mode" } else { "" },
    ]
    .concat();
    let board = format!(
        "{} pegs of {} colours{repeats}, {} tries",
        board.pegs(),
        board.colours(),
        board.tries()
    );
    let limit = race.seconds.map(|seconds| format!(" of {}", minutes(seconds))).unwrap_or_default();
    if is_challenge {
        format!("{board}.")
    } else {
        format!("{}{limit}. {board}.", plural(race.rounds, "round", "rounds"))
    }
}

/// What a screen reader hears of the latest row.
pub(super) fn news(visit: &Together) -> Option<String> {
    let race = visit.race()?;
    (!race.rows.is_empty()).then(|| words::latest(&race.rows, race.secret))
}

pub(super) fn clock(visit: &Together) -> Option<String> {
    let seconds = visit.room.as_ref()?.wait?.div_ceil(1000);
    Some(if visit.race()?.phase == Phase::Countdown {
        seconds.max(1).to_string()
    } else {
        minutes(seconds)
    })
}

fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `None` unless there is a board to review.
pub(super) fn review_title(visit: &Together) -> Option<String> {
    let standing = visit
        .race()?
        .standing(visit.reviewed?)
        .filter(|standing| !standing.rows.is_empty() && !visit.hides_secret())?;
    Some(if visit.reviewed == visit.seat() {
        "Your review".into()
    } else {
        format!("Review of {}", standing.name)
    })
}
