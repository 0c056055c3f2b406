//! One student's mark.

use shared::battleship::tcp::{Finding, Role, Rule, Status, Verdict};

use crate::grading::{check::Checked, class::Student, sitting::Unbuilt};

pub(in crate::grading) struct Mark<'a> {
    pub(in crate::grading) student: &'a Student,
    /// By the program's role.
    pub(in crate::grading) checks: Result<Vec<(Role, Checked)>, Unbuilt>,
}

impl Mark<'_> {
    pub(super) fn checks(&self) -> &[(Role, Checked)] {
        self.checks.as_deref().unwrap_or_default()
    }

    /// The worst of its roles. `None` if it did not build.
    pub(in crate::grading) fn verdict(&self) -> Option<Verdict> {
        let has =
            |verdict: &Verdict| self.checks().iter().any(|c| c.1.report.verdict() == *verdict);
        [Verdict::Fail, Verdict::NoVerdict, Verdict::Pass].into_iter().find(has)
    }

    pub(super) fn verdict_word(&self) -> &'static str {
        match self.verdict() {
            Some(Verdict::Pass) => "pass",
            Some(Verdict::Fail) => "fail",
            Some(Verdict::NoVerdict) => "no_verdict",
            None => "build_failed",
        }
    }

    pub(super) fn findings(&self, rule: Rule) -> impl Iterator<Item = (Role, &Finding)> {
        self.checks().iter().filter_map(move |(role, checked)| {
            Some((*role, checked.report.findings().iter().find(|f| f.rule() == rule)?))
        })
    }

    /// Each rule with what it earned and what it is worth. The roles share its points equally.
    pub(super) fn scores(&self) -> impl Iterator<Item = (Rule, f64, f64)> {
        self.student.points.iter().map(|&(rule, worth)| {
            let kept = self.findings(rule).filter(|(_, f)| f.status() == Status::Kept).count();
            (rule, rounded(worth * kept as f64 / self.student.roles.len() as f64), worth)
        })
    }

    /// What it earned, and the most that it could.
    pub(super) fn points(&self) -> (f64, f64) {
        let (earned, most) = self.scores().fold((0.0, 0.0), |sum, s| (sum.0 + s.1, sum.1 + s.2));
        (rounded(earned), rounded(most))
    }

    /// Why it did not pass, in one line.
    pub(super) fn cause(&self) -> Option<String> {
        if let Err(unbuilt) = &self.checks {
            return Some(unbuilt.cause.clone());
        }
        let (role, checked) =
            self.checks().iter().find(|c| Some(c.1.report.verdict()) == self.verdict())?;
        Some(format!("As the {}: {}", role.word(), checked.cause()?))
    }
}

/// So that 0.1 and 0.2 make 0.3.
fn rounded(points: f64) -> f64 {
    (points * 1e4).round() / 1e4
}
