//! The check of a program in one role, as far as it bears on the mark.

use shared::report::{ReportRule, Status, Verdict};

use crate::{
    checked::Checked,
    program::{Obstacle, ProgramRun},
};

pub(crate) struct RoleResult {
    pub(super) role: &'static str,
    pub(super) verdict: Verdict,
    pub(super) cause: Option<String>,
    pub(super) obstacle: Option<Obstacle>,
    /// In the order of the assignment's rules.
    pub(super) rules: Vec<RuleResult>,
    pub(super) report: String,
    pub(super) wire_logs: Vec<(String, String)>,
    pub(crate) broke_a_limit: bool,
}

pub(super) enum RuleResult {
    /// It was kept, or it does not count.
    Earned,
    Broken(String),
    NotShown,
}

impl RoleResult {
    /// `points` are for `rules`, in their order.
    pub(crate) fn new<R: ReportRule>(
        role: &'static str,
        mut checked: Checked<R>,
        rules: &[R],
        points: &[f64],
    ) -> Self {
        let mut waived: Vec<R> = rules
            .iter()
            .zip(points)
            .filter(|(_, worth)| **worth == 0.0)
            .map(|(rule, _)| *rule)
            .collect();
        for &rule in &checked.excused {
            if checked
                .report
                .finding(rule)
                .is_none_or(|finding| finding.status() == Status::NotExercised)
            {
                checked.report.remark(format!(
                    "\"{}\" cannot be shown until the rest is mended, and costs no points.",
                    rule.words()
                ));
                waived.push(rule);
            }
        }
        for &rule in &waived {
            checked.report.waive(rule);
        }
        let result = |rule: &R| match checked.report.finding(*rule) {
            _ if waived.contains(rule) => RuleResult::Earned,
            Some(finding) if finding.status() == Status::Kept => RuleResult::Earned,
            finding => finding
                .and_then(|finding| finding.detail())
                .map_or(RuleResult::NotShown, |detail| RuleResult::Broken(detail.into())),
        };
        let verdict = checked.report.verdict();
        let screen = checked
            .runs
            .last()
            .filter(|_| verdict != Verdict::Pass)
            .map(ProgramRun::screen)
            .unwrap_or_default();
        Self {
            role,
            verdict,
            cause: checked.cause(),
            rules: rules.iter().map(result).collect(),
            report: format!("{checked}\n\n{screen}").trim_end().into(),
            broke_a_limit: checked.runs.iter().any(ProgramRun::broke_a_limit),
            obstacle: checked.obstacle.filter(|_| verdict != Verdict::Pass),
            wire_logs: checked.wire_logs,
        }
    }
}
