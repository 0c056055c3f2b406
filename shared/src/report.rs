//! What a check found in someone's program, rule by rule.

use std::fmt;

use serde::{Deserialize, Serialize};

/// In a report's text. Its JSON has them all.
const MAX_LISTED_GAMES: usize = 12;

/// A rule of a protocol. It serialises as its id.
pub trait ReportRule: Copy + PartialEq + Serialize {
    /// What a program that keeps it does.
    fn words(self) -> &'static str;

    /// Whether a game goes on as usual once it is broken, so that it causes no other fault.
    fn is_minor(self) -> bool;
}

/// What a [`Report`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
pub struct Finding<R> {
    id: R,
    rule: &'static str,
    status: Status,
    /// Of the first offence.
    detail: Option<String>,
    bytes: Option<Box<str>>,
}

/// A line for each rule, and the notes that are no fault. It prints as text and serialises as JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Report<R> {
    verdict: Verdict,
    first_cause: Option<R>,
    /// How each game ended.
    games: Vec<String>,
    rules: Vec<Finding<R>>,
    notes: Vec<String>,
    /// The broken rules, in the order in which to mend them.
    #[serde(skip)]
    causes: Vec<R>,
}

impl<R: ReportRule> Report<R> {
    /// With no rule yet. `games` says how each ended, and there is no pass unless they `are_finished`.
    pub fn of_games(games: Vec<String>, are_finished: bool) -> Self {
        let verdict = if are_finished { Verdict::Pass } else { Verdict::NoVerdict };
        Self {
            verdict,
            first_cause: None,
            games,
            rules: Vec::new(),
            notes: Vec::new(),
            causes: Vec::new(),
        }
    }

    /// Adds a line for `rule` if there is none: kept if it was `shown`, and else not exercised.
    pub fn include(&mut self, rule: R, shown: bool) {
        let status = if shown { Status::Kept } else { Status::NotExercised };
        if self.finding(rule).is_none() {
            self.rules.push(Finding {
                id: rule,
                rule: rule.words(),
                status,
                detail: None,
                bytes: None,
            });
        }
    }

    /// Says otherwise what a program that keeps `rule` does.
    pub fn reword(&mut self, rule: R, words: &'static str) {
        for line in self.rules.iter_mut().filter(|line| line.id == rule) {
            line.rule = words;
        }
    }

    /// Adds a fault. Of each rule, the first one stands.
    pub fn fail(&mut self, rule: R, detail: impl fmt::Display) {
        self.fail_at(rule, detail, None);
    }

    /// Adds a fault, with the bytes that show it.
    pub fn fail_at(&mut self, rule: R, detail: impl fmt::Display, bytes: Option<Box<str>>) {
        self.verdict = Verdict::Fail;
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
            self.causes.push(rule);
        }
        self.choose_first_cause();
    }

    /// Names the first cause. The rules that it `obscures` count as neither kept nor broken.
    pub fn explain(&mut self, rule: R, detail: impl fmt::Display, obscures: &[R]) {
        let is_replaced = |id: &R| *id == rule || obscures.contains(id);
        for line in self.rules.iter_mut().filter(|line| is_replaced(&line.id)) {
            *line = Finding { status: Status::NotExercised, detail: None, bytes: None, ..*line };
        }
        self.causes.retain(|id| !is_replaced(id));
        self.fail(rule, detail);
        self.causes.rotate_right(1);
        self.choose_first_cause();
    }

    /// Takes out a rule that does not count. If it was broken, that is only a note.
    pub fn waive(&mut self, rule: R) {
        if let Some(detail) = self.finding(rule).and_then(Finding::detail) {
            self.remark(format!("This costs no points: {detail}"));
        }
        self.rules.retain(|line| line.id != rule);
        self.causes.retain(|id| *id != rule);
        self.choose_first_cause();
        if self.verdict == Verdict::Fail && self.causes.is_empty() {
            self.verdict = Verdict::NoVerdict;
        }
        if !self.games.is_empty() && self.rules.iter().all(|line| line.status == Status::Kept) {
            self.verdict = Verdict::Pass;
        }
    }

    fn choose_first_cause(&mut self) {
        self.first_cause = self.causes.iter().copied().min_by_key(|rule| rule.is_minor());
    }

    /// Takes back a "kept" that the games did not really show.
    pub fn doubt(&mut self, rule: R) {
        for line in
            self.rules.iter_mut().filter(|line| line.id == rule && line.status == Status::Kept)
        {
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

    /// Gives no verdict, whatever was broken, since the program had no fair trial.
    pub fn suspend(&mut self, why: impl fmt::Display) {
        self.verdict = Verdict::NoVerdict;
        self.notes = vec![why.to_string()];
    }

    /// Adds a note that is no fault.
    pub fn remark(&mut self, text: impl fmt::Display) {
        let text = text.to_string();
        if !self.notes.contains(&text) {
            self.notes.push(text);
        }
    }

    /// Takes back a note that has proved wrong.
    pub fn retract(&mut self, text: &str) {
        self.notes.retain(|note| note != text);
    }

    /// Over all the games, and all that was added since.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// One for each rule that was judged, kept or not.
    pub fn findings(&self) -> &[Finding<R>] {
        &self.rules
    }

    /// The line for `rule`, if it has one.
    pub fn finding(&self, rule: R) -> Option<&Finding<R>> {
        self.rules.iter().find(|line| line.id == rule)
    }

    /// The broken rule to mend first, since the others may follow from it.
    pub fn first_cause(&self) -> Option<&Finding<R>> {
        self.finding(self.first_cause?)
    }

    /// The broken rules, the first cause first.
    pub fn faults(&self) -> Vec<&Finding<R>> {
        let mut causes = self.causes.clone();
        causes.sort_by_key(|rule| rule.is_minor());
        causes.into_iter().filter_map(|rule| self.finding(rule)).collect()
    }

    /// The remarks that are no fault, each once.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl<R: Copy> Finding<R> {
    /// Which rule the line is for.
    pub fn rule(&self) -> R {
        self.id
    }

    /// Over all the games.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What a program that keeps the rule does.
    pub fn words(&self) -> &'static str {
        self.rule
    }

    /// How it was first broken.
    pub fn detail(&self) -> Option<&str> {
        self.detail.as_deref()
    }
}

impl<R> fmt::Display for Finding<R> {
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

impl<R: ReportRule> fmt::Display for Report<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notes: String =
            self.notes.iter().map(|note| format!("{:<15}{note}\n", "note")).collect();
        let was_judged = self.rules.iter().any(|line| line.status != Status::NotExercised);
        let lines: String =
            self.rules.iter().filter(|_| was_judged).map(|line| format!("{line}\n")).collect();
        // With no verdict, the notes are what the reader needs.
        match self.verdict {
            Verdict::NoVerdict => write!(f, "{notes}{lines}")?,
            _ => write!(f, "{lines}{notes}")?,
        }
        if self.games.len() > MAX_LISTED_GAMES {
            writeln!(f, "{} games were played.", self.games.len())?;
        } else {
            for (n, ending) in (1..).zip(&self.games) {
                writeln!(f, "Game {n}: {ending}.")?;
            }
        }
        if let Some(first) = self.first_cause().filter(|_| self.causes.len() > 1) {
            writeln!(f, "Mend this first: {}.", first.rule)?;
        }
        f.write_str(match self.verdict {
            Verdict::Pass => "Pass: no rule was broken.",
            Verdict::Fail => "Fail: a rule was broken.",
            Verdict::NoVerdict => "No verdict: the check is incomplete. See the notes.",
        })
    }
}
