//! Grades a peer from the logs of its games.

mod evidence;

use std::fmt;

use serde::Serialize;

pub(super) use self::evidence::broke;
use self::evidence::{base_in_doubt, ending, exercised, is_finished, remembers};
use super::{Entry, Event, Fix, Log, Note, Outcome, Rule, Side, habit};

/// What a [`Report`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every game was finished, with no rule broken.
    Pass,
    /// A rule was broken.
    Fail,
    /// No rule was broken, but there was too little to judge by.
    NoVerdict,
}

/// What the games showed of one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The peer had the chance to break it, and did not.
    Kept,
    /// At least once.
    Broken,
    /// The games do not show whether the peer keeps it.
    NotExercised,
}

/// A report's line for one rule.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    id: Rule,
    rule: &'static str,
    status: Status,
    /// Of the first offence.
    detail: Option<String>,
    bytes: Option<Box<str>>,
}

/// A line for each rule, and the notes that are no fault. It prints as text and serialises as JSON.
///
/// ```
/// use shared::{Name, battleship::tcp::{Report, Role, Rule, Session, Settings, Verdict}};
///
/// let mut session = Session::new(Role::Listener, Name::clean("Ada"), Settings::default());
/// session.receive(b"Bob\n3;7\n");
/// let report = Report::new(&[session.log()]);
/// assert_eq!(report.verdict(), Verdict::Fail);
/// assert_eq!(report.first_cause().map(|line| line.rule()), Some(Rule::Shot));
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    verdict: Verdict,
    /// The broken rule to mend first.
    first_cause: Option<Rule>,
    /// How each game ended.
    games: Vec<&'static str>,
    rules: Vec<Finding>,
    notes: Vec<String>,
}

impl Report {
    /// Whether the peer keeps the protocol, whatever it makes of what that leaves open.
    pub fn new(games: &[&Log]) -> Self {
        Self::judge(games, false)
    }

    /// Whether the peer suits a program that does not adapt to it.
    pub fn strict(games: &[&Log]) -> Self {
        Self::judge(games, true)
    }

    fn judge(games: &[&Log], strict: bool) -> Self {
        let finished = !games.is_empty() && games.iter().all(|log| is_finished(log));
        let mut report = Self {
            verdict: if finished { Verdict::Pass } else { Verdict::NoVerdict },
            first_cause: None,
            games: games.iter().map(|log| ending(log)).collect(),
            rules: Vec::new(),
            notes: Vec::new(),
        };
        let more = [Rule::LineEnds, Rule::Plain].into_iter().filter(|_| strict);
        for rule in Rule::BASIC.into_iter().chain(more) {
            let shown = games.iter().enumerate().any(|(i, log)| exercised(rule, log, i));
            report.include(rule, shown);
        }
        for (i, log) in games.iter().enumerate() {
            if i > 0 && remembers(games[0], log) {
                let text = "It seems to remember the hits of its first game. Make a new grid and a new count of hits for each game.";
                report.fail(Rule::Reset, text);
            }
            report.read(log, strict);
        }
        report
    }

    fn read(&mut self, log: &Log, strict: bool) {
        let theirs: Vec<&Entry> = log.entries().iter().filter(|e| e.from == Side::Them).collect();
        for (i, entry) in theirs.iter().enumerate() {
            let settings = log.turns().settings();
            let stop = unfinished(entry, log).filter(|_| strict);
            // That is its first note, made a fault.
            for note in stop.iter().chain(entry.notes.iter().skip(stop.iter().len())) {
                let fault = habit::intolerable(note, entry, settings).filter(|_| strict);
                self.add(fault.as_ref().unwrap_or(note), entry, log, strict);
            }
            let unterminated = habit::unterminated(entry, theirs.get(i + 1).copied());
            if strict && let Some(fault) = &unterminated {
                self.add(fault, entry, log, strict);
            }
        }
        if log.turns().outcome() == Some(Outcome::Resigned(Side::Us)) && !is_finished(log) {
            self.incomplete("Pegboard resigned, so the game was not played to its end.");
        }
    }

    fn add(&mut self, note: &Note, entry: &Entry, log: &Log, strict: bool) {
        match note.broke {
            // Seen through the wrong base, a legal fleet can hang over the edge.
            Some(Rule::Fleet) if !strict && base_in_doubt(log) => self.remark(note),
            // What came too early was no name.
            Some(Rule::NameOrder) if broke(log, Rule::Name) => {}
            Some(rule) => {
                self.mark(rule, note, Some(entry.bytes.clone()).filter(|bytes| !bytes.is_empty()))
            }
            None => self.remark(note),
        }
    }

    fn mark(&mut self, rule: Rule, detail: impl fmt::Display, bytes: Option<Box<str>>) {
        self.verdict = Verdict::Fail;
        self.first_cause.get_or_insert(rule);
        self.include(rule, false);
        if let Some(line) =
            self.rules.iter_mut().find(|line| line.id == rule && line.status != Status::Broken)
        {
            *line = Finding {
                status: Status::Broken,
                detail: Some(detail.to_string()),
                bytes,
                ..*line
            };
        }
    }

    /// Adds a line for `rule` if there is none: kept if it was `shown`, and else not exercised.
    pub fn include(&mut self, rule: Rule, shown: bool) {
        let status = if shown { Status::Kept } else { Status::NotExercised };
        if self.rules.iter().all(|line| line.id != rule) {
            let (detail, bytes) = (None, None);
            self.rules.push(Finding { id: rule, rule: rule.words(), status, detail, bytes });
        }
    }

    /// Adds a fault that the logs alone do not show.
    pub fn fail(&mut self, rule: Rule, detail: impl fmt::Display) {
        self.mark(rule, detail, None);
    }

    /// Names the first cause. The rules that it `obscures` count as neither kept nor broken.
    pub fn explain(&mut self, rule: Rule, detail: impl fmt::Display, obscures: &[Rule]) {
        for line in self.rules.iter_mut().filter(|l| l.id == rule || obscures.contains(&l.id)) {
            *line = Finding { status: Status::NotExercised, detail: None, bytes: None, ..*line };
        }
        self.first_cause = None;
        self.fail(rule, detail);
    }

    /// Takes back a "kept" that the games did not really show.
    pub fn doubt(&mut self, rule: Rule) {
        let kept = self.rules.iter_mut().filter(|l| l.id == rule && l.status == Status::Kept);
        for line in kept {
            line.status = Status::NotExercised;
        }
    }

    /// Says why there can be no pass. After a fault, which already does, it adds nothing.
    pub fn incomplete(&mut self, why: impl fmt::Display) {
        if self.verdict != Verdict::Fail {
            self.verdict = Verdict::NoVerdict;
            self.remark(why);
        }
    }

    /// Adds a note that is no fault.
    pub fn remark(&mut self, text: impl fmt::Display) {
        let text = text.to_string();
        if !self.notes.contains(&text) {
            self.notes.push(text);
        }
    }

    /// Over all the games, and all that was added since.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// One for each rule that was judged, kept or not.
    pub fn findings(&self) -> &[Finding] {
        &self.rules
    }

    /// The broken rule to mend first, since the others may follow from it.
    pub fn first_cause(&self) -> Option<&Finding> {
        self.rules.iter().find(|line| Some(line.id) == self.first_cause)
    }

    /// The remarks that are no fault, each once.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// To a classmate, a game that stops is a fault even where a setting would explain it.
fn unfinished(entry: &Entry, log: &Log) -> Option<Note> {
    let excused = entry.notes.iter().all(|note| note.broke.is_none());
    let first = entry.notes.first().filter(|_| excused && entry.event == Event::End)?;
    let rule = match entry.notes.iter().find_map(|note| note.fix) {
        _ if log.turns().name(Side::Them).is_none() => Rule::Name,
        Some(Fix::Turns(_)) => Rule::Turns,
        Some(Fix::First(_)) => Rule::FirstShot,
        Some(Fix::Base(_)) => Rule::Grid,
        _ => return None,
    };
    Some(Note { broke: Some(rule), ..first.clone() })
}

impl Finding {
    /// Which rule the line is for.
    pub fn rule(&self) -> Rule {
        self.id
    }

    /// Over all the games.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How it was first broken.
    pub fn detail(&self) -> Option<&str> {
        self.detail.as_deref()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status {
            Status::Kept => "kept",
            Status::Broken => "BROKEN",
            Status::NotExercised => "not exercised",
        };
        write!(f, "{status:<15}{}", self.rule)?;
        if let Some(bytes) = &self.bytes {
            write!(f, ": \"{bytes}\"")?;
        }
        if let Some(detail) = &self.detail {
            write!(f, "\n{:15}{detail}", "")?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.rules {
            writeln!(f, "{line}")?;
        }
        for note in &self.notes {
            writeln!(f, "{:<15}{note}", "note")?;
        }
        for (n, ending) in (1..).zip(&self.games) {
            writeln!(f, "Game {n}: {ending}.")?;
        }
        let broken = self.rules.iter().filter(|line| line.status == Status::Broken).count();
        if let Some(first) = self.first_cause().filter(|_| broken > 1) {
            writeln!(f, "Mend this first: {}.", first.rule)?;
        }
        f.write_str(match self.verdict {
            Verdict::Pass => "Pass: no rule was broken.",
            Verdict::Fail => "Fail: a rule was broken.",
            Verdict::NoVerdict => {
                "No verdict: nothing was broken, but the check is incomplete. See the notes."
            }
        })
    }
}
