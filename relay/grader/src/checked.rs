//! The outcome of a check of one program, for either assignment.

use std::{fmt, process::ExitCode};

use serde::Serialize;
use shared::report::{Report, ReportRule, Verdict};

use crate::{
    program::{Obstacle, ProgramRun},
    text::{one_line, printable},
};

/// It prints as text, and serialises as JSON.
#[derive(Serialize)]
pub(crate) struct Checked<R> {
    #[serde(flatten)]
    pub(crate) report: Report<R>,
    /// Each start of the program.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) runs: Vec<ProgramRun>,
    /// What crossed the wire in each game, under a title.
    #[serde(skip)]
    pub(crate) wire_logs: Vec<(String, String)>,
    #[serde(skip)]
    pub(crate) obstacle: Option<Obstacle>,
    /// Rules that could not be shown only because of one mistake, which has cost its own rule.
    #[serde(skip)]
    pub(crate) excused: Vec<R>,
}

impl<R: ReportRule> Checked<R> {
    /// Adds to `report` what the ends of the program's `runs` explain. `obstacle` is one that the
    /// runs themselves do not show.
    pub(crate) fn new(
        mut report: Report<R>,
        runs: Vec<ProgramRun>,
        obstacle: Option<Obstacle>,
    ) -> Self {
        let mut obstacle = runs.iter().find_map(ProgramRun::obstacle).cloned().or(obstacle);
        if report.verdict() == Verdict::Pass || runs.iter().any(ProgramRun::broke_a_limit) {
            obstacle = None;
        } else if let Some(obstacle) = &obstacle {
            report.suspend(obstacle);
        } else {
            for clue in runs.iter().filter(|run| !run.succeeded()).filter_map(ProgramRun::clue) {
                report.remark(clue);
            }
        }
        Self { report, runs, wire_logs: Vec::new(), obstacle, excused: Vec::new() }
    }

    /// For a check that could not begin. `report` is one of no games.
    pub(crate) fn refused(mut report: Report<R>, why: impl fmt::Display) -> Self {
        report.remark(printable(why.to_string()));
        Self::new(report, Vec::new(), None)
    }

    /// Why it did not pass, in one line.
    pub(crate) fn cause(&self) -> Option<String> {
        let cause = match (self.report.verdict(), self.report.first_cause()) {
            (Verdict::Pass, _) => return None,
            (Verdict::Fail, Some(first)) => first.detail()?.to_owned(),
            _ => self.report.notes().join(" "),
        };
        Some(one_line(&cause))
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self.report.verdict() {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::NoVerdict => 2,
        })
    }
}

/// As in a report's JSON.
pub(crate) fn id_of(rule: impl ReportRule) -> String {
    serde_json::json!(rule).as_str().unwrap_or_default().into()
}

impl<R: ReportRule> fmt::Display for Checked<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in &self.runs {
            writeln!(f, "{run}")?;
        }
        self.report.fmt(f)
    }
}
