//! Grades a peer from the logs of its games.

use std::fmt;

use serde::Serialize;

use super::{
    Due, Entry, Event, Fix, Log, Note, Outcome, Side,
    rule::{RULES, Rule},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every game was finished, with no rule broken.
    Pass,
    Fail,
    NoVerdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Kept,
    Broken,
    NotExercised,
}

#[derive(Clone, Debug, Serialize)]
struct Line {
    id: Rule,
    rule: &'static str,
    status: Status,
    /// Of the first offence.
    detail: Option<String>,
    bytes: Option<Box<str>>,
}

/// A line for each rule, and the notes that are no fault. It prints as text and serialises as JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    verdict: Verdict,
    /// How each game ended.
    games: Vec<&'static str>,
    rules: Vec<Line>,
    notes: Vec<String>,
}

impl Report {
    pub fn new(games: &[&Log]) -> Self {
        let line = |&(id, rule): &(Rule, &'static str)| {
            let kept = games.iter().enumerate().any(|(i, log)| exercised(id, log, i));
            let status = if kept { Status::Kept } else { Status::NotExercised };
            Line { id, rule, status, detail: None, bytes: None }
        };
        let finished = !games.is_empty() && games.iter().all(|log| is_finished(log));
        let mut report = Self {
            verdict: if finished { Verdict::Pass } else { Verdict::NoVerdict },
            games: games.iter().map(|log| ending(log)).collect(),
            rules: RULES.iter().map(line).collect(),
            notes: Vec::new(),
        };
        for (i, log) in games.iter().enumerate() {
            let kept_before =
                |rule| i > 0 && exercised(rule, games[0], 0) && faults(games[0]).all(|r| r != rule);
            for entry in log.entries() {
                entry.notes.iter().for_each(|note| report.add(note, entry, base_in_doubt(log)));
            }
            if faults(log)
                .any(|rule| matches!(rule, Rule::Fleet | Rule::Defeat) && kept_before(rule))
            {
                report.fail(Rule::Reset, "It seems to remember the hits of its first game.");
            }
        }
        report
    }

    fn add(&mut self, note: &Note, entry: &Entry, base_in_doubt: bool) {
        match note.broke {
            // Seen through the wrong base, a legal fleet can hang over the edge.
            Some(Rule::Fleet) if base_in_doubt => self.remark(note),
            Some(rule) => {
                self.mark(rule, note, Some(entry.bytes.clone()).filter(|bytes| !bytes.is_empty()))
            }
            None => self.remark(note),
        }
    }

    fn mark(&mut self, rule: Rule, detail: impl fmt::Display, bytes: Option<Box<str>>) {
        self.verdict = Verdict::Fail;
        if let Some(line) =
            self.rules.iter_mut().find(|line| line.id == rule && line.status != Status::Broken)
        {
            *line =
                Line { status: Status::Broken, detail: Some(detail.to_string()), bytes, ..*line };
        }
    }

    /// Adds a fault that the logs alone do not show.
    pub fn fail(&mut self, rule: Rule, detail: impl fmt::Display) {
        self.mark(rule, detail, None);
    }

    /// Adds a note that is no fault.
    pub fn remark(&mut self, text: impl fmt::Display) {
        let text = text.to_string();
        if !self.notes.contains(&text) {
            self.notes.push(text);
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }
}

fn notes(log: &Log) -> impl Iterator<Item = &Note> {
    log.entries().iter().flat_map(|entry| &entry.notes)
}

fn faults(log: &Log) -> impl Iterator<Item = Rule> {
    notes(log).filter_map(|note| note.broke)
}

/// Whether the peer had the chance to break `rule` in the game numbered `game`, from 0.
fn exercised(rule: Rule, log: &Log, game: usize) -> bool {
    let turns = log.turns();
    let shot = turns.shots().iter().any(|shot| shot.by == Side::Them);
    let answered = turns.shots().iter().any(|shot| shot.by == Side::Us && shot.hit.is_some());
    let conceded =
        |side| log.entries().iter().any(|entry| entry.from == side && entry.event == Event::Defeat);
    match rule {
        Rule::Name | Rule::NameOrder => turns.name(Side::Them).is_some(),
        Rule::FirstShot | Rule::Turns => shot || answered,
        Rule::Shot => shot,
        Rule::Grid => shot && !base_in_doubt(log),
        Rule::Answer => answered,
        Rule::Fleet => answered && !base_in_doubt(log),
        Rule::Defeat => conceded(Side::Them),
        // Silence after a second -1,-1 may be the end, or a wait for our next shot.
        Rule::Stop => {
            conceded(Side::Us) && !notes(log).any(|n| matches!(n.fix, Some(Fix::Defeat(_))))
        }
        Rule::Reset => game > 0 && answered,
    }
}

/// The peer may be counting from the other base, which the protocol allows.
fn base_in_doubt(log: &Log) -> bool {
    let turns = log.turns();
    let base = turns.settings().base;
    let survived = turns.waters(Side::Them).unknown().next().is_none()
        && turns.outcome() == Some(Outcome::Undecided);
    turns.their_shots_fit(base.other()) && (survived || !turns.their_shots_fit(base))
}

fn is_finished(log: &Log) -> bool {
    let turns = log.turns();
    let decided = turns.outcome().and_then(Outcome::loser).is_some();
    decided && turns.due() == Due::Nothing && !turns.shots().is_empty() && !base_in_doubt(log)
}

fn ending(log: &Log) -> &'static str {
    match log.turns().outcome() {
        Some(Outcome::Sunk(Side::Them)) => "the peer lost",
        Some(Outcome::Sunk(Side::Us)) => "the peer won",
        Some(Outcome::Resigned(Side::Them)) => "the peer resigned",
        Some(Outcome::Resigned(Side::Us)) => "Pegboard resigned",
        Some(Outcome::Undecided) | None => "not finished",
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.rules {
            let status = match line.status {
                Status::Kept => "kept",
                Status::Broken => "BROKEN",
                Status::NotExercised => "not exercised",
            };
            write!(f, "{status:<15}{}", line.rule)?;
            line.bytes.iter().try_for_each(|bytes| write!(f, ": \"{bytes}\""))?;
            line.detail.iter().try_for_each(|detail| write!(f, "\n{:15}{detail}", ""))?;
            writeln!(f)?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "{:<15}{note}", "note"))?;
        (1..).zip(&self.games).try_for_each(|(n, ending)| writeln!(f, "Game {n}: {ending}."))?;
        f.write_str(match self.verdict {
            Verdict::Pass => "Pass: no rule was broken.",
            Verdict::Fail => "Fail: a rule was broken.",
            Verdict::NoVerdict => {
                "No verdict: nothing was broken, but the check is incomplete. See the notes."
            }
        })
    }
}
