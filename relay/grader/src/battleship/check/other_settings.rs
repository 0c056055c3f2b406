//! A program that departs from the protocol in one setting may get nowhere in a game. It is
//! checked again with that setting, so that the one mistake costs one rule.

use shared::{
    battleship::tcp::{Base, Defeat, Fix, Framing, Log, Names, Note, Role, Rule, TurnOrder},
    report::Status,
};

use super::{
    options::{Check, Event},
    review::{Attempt, review},
};
use crate::checked::Checked;

/// Each try takes as long as a check.
const MAX_TRIES: usize = 3;

pub(super) async fn review_with_the_best(
    check: &Check,
    mut attempts: Vec<Attempt>,
    tell: &dyn Fn(Event),
) -> Checked<Rule> {
    let (mut check, mut best) = (check.clone(), review(check, &attempts));
    let (mut tried, mut adopted) = (Vec::new(), Vec::new());
    while tried.len() < MAX_TRIES && best.obstacle.is_none() && lost_rules(&best) > 1 {
        let settings = check.target.settings;
        let is_new = |fix: &Fix| settings.with(*fix) != settings && !tried.contains(fix);
        let Some(fix) = suspects(&attempts).into_iter().find(is_new) else { break };
        tried.push(fix);
        let mut other_check = check.clone();
        other_check.target.settings = settings.with(fix);
        let other_attempts = other_check.play_all(tell).await;
        let other = review(&other_check, &other_attempts);
        let was_played_out = other_attempts
            .iter()
            .flat_map(|attempt| &attempt.games)
            .any(|game| game.clean_loser().is_some());
        if was_played_out && lost_rules(&other) + 1 < lost_rules(&best) {
            (check, attempts, best) = (other_check, other_attempts, other);
            adopted.push(fix);
        }
    }
    for note in notes(&attempts).filter(|note| note.fix.is_some_and(|fix| tried.contains(&fix))) {
        best.report.retract(&note.to_string());
    }
    for fix in adopted.into_iter().rev() {
        let (rule, mistake) = mistake_of(fix);
        best.report.explain(
            rule,
            format_args!("{mistake} The other rules were checked with {fix}."),
            &[],
        );
        if rule == Rule::Name {
            best.excused.push(Rule::NameOrder);
        }
        if let Some(obstacle) = &best.obstacle {
            best.report.suspend(obstacle);
        }
    }
    best
}

fn lost_rules(checked: &Checked<Rule>) -> usize {
    let not_kept = checked.report.findings().iter().filter(|line| line.status() != Status::Kept);
    not_kept.filter(|line| !checked.excused.contains(&line.rule())).count()
}

fn logs(attempts: &[Attempt]) -> impl Iterator<Item = &Log> {
    attempts.iter().flat_map(|attempt| &attempt.games).map(|game| &game.log)
}

fn notes(attempts: &[Attempt]) -> impl Iterator<Item = &Note> {
    logs(attempts).flat_map(Log::entries).flat_map(|entry| &entry.notes)
}

/// The settings that the games point to, the likeliest first.
fn suspects(attempts: &[Attempt]) -> Vec<Fix> {
    let was_mute = logs(attempts).next().is_some_and(|log| !log.has_heard());
    notes(attempts)
        .filter_map(|note| note.fix)
        .chain(was_mute.then_some(Fix::Names(Names::None)))
        .collect()
}

/// What a program does wrong that needs `fix`.
fn mistake_of(fix: Fix) -> (Rule, &'static str) {
    match fix {
        Fix::Names(Names::None) => {
            (Rule::Name, "It sends no name. Each side sends its name first.")
        }
        Fix::Names(Names::Both) => {
            (Rule::Turns, "It sends and expects a name, and its classmates do not.")
        }
        Fix::First(Role::Listener) => {
            (Rule::FirstShot, "It has the listener shoot first, where the connector should.")
        }
        Fix::First(Role::Connector) => {
            (Rule::FirstShot, "It has the connector shoot first, where the listener should.")
        }
        Fix::Base(Base::One) => (Rule::Grid, "It counts from 1, and classmates count from 0."),
        Fix::Base(Base::Zero) => (Rule::Grid, "It counts from 0, and classmates count from 1."),
        Fix::Turns(TurnOrder::HitAgain) => (
            Rule::Turns,
            "It has a side shoot again after a hit. Turns alternate, whatever the answer.",
        ),
        Fix::Turns(TurnOrder::Alternate) => {
            (Rule::Turns, "It passes the turn after a hit, which should earn another shot.")
        }
        Fix::Defeat(Defeat::InsteadOfHit) => (
            Rule::Defeat,
            "It has -1,-1 in place of the last 1. Classmates send the 1, and then -1,-1.",
        ),
        Fix::Defeat(Defeat::AfterHit) => {
            (Rule::Defeat, "It has -1,-1 after the last 1. Classmates send it in place of that 1.")
        }
        Fix::Framing(Framing::JavaUtf) => {
            (Rule::LineEnds, "It uses Java's writeUTF and readUTF. Use println and readLine.")
        }
        Fix::Framing(Framing::ReadsLines) => (
            Rule::LineEnds,
            "It reads whole lines, but ends its own messages with nothing. End each with \\n.",
        ),
        Fix::Framing(_) => {
            (Rule::LineEnds, "It marks the end of a message otherwise than its classmates do.")
        }
    }
}
