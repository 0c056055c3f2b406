//! A mark in words: for the terminal, the student, a CI system and Gradescope.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use serde_json::json;
use shared::battleship::tcp::{Rule, Status, Verdict};

use super::mark::Mark;
use crate::grading::{class::id_of, text::printable};

/// Of a cause in the terminal. The files have it whole.
const MAX_CAUSE: usize = 110;

pub(in crate::grading) fn summary(mark: &Mark<'_>, width: usize) -> String {
    let ((earned, most), cause) = (mark.points(), mark.cause().unwrap_or_default());
    let (name, verdict) = (&mark.student.name, mark.verdict_word());
    let more = if cause.chars().count() > MAX_CAUSE { "…" } else { "" };
    let line =
        format!("{name:<width$}  {verdict:<12} {earned:>5} of {most}  {cause:.MAX_CAUSE$}{more}");
    line.trim_end().into()
}

pub(in crate::grading) fn feedback(mark: &Mark<'_>) -> String {
    let mut text = reports(mark);
    for (role, checked) in mark.checks() {
        for (n, log) in (1..).zip(&checked.logs) {
            text += &heading(&format!("Wire log as the {}, game {n}", role.word()));
            text += "\"received\" is what your program sent, and \"sent\" is what it was sent.\n";
            text.extend(log.entries().iter().map(|entry| log.line(entry) + "\n"));
        }
    }
    text
}

/// The feedback without its wire logs.
fn reports(mark: &Mark<'_>) -> String {
    let (earned, most) = mark.points();
    let verdict = mark.verdict_word().replace('_', " ");
    let mut text = format!("{}: {verdict}, {earned} of {most} points\n", mark.student.name);
    text.extend(mark.cause().map(|cause| format!("\nStart here. {cause}\n")));
    text.extend(mark.checks.as_ref().err().map(|unbuilt| format!("\n{}", unbuilt.story)));
    if earned < most && mark.checks.is_ok() {
        text += "\nA rule earns its points where it is \"kept\". One that is \"not exercised\" could not be shown.\n";
    }
    for (role, checked) in mark.checks() {
        text += &format!("{}{checked}\n", heading(&format!("Your program as the {}", role.word())));
        let last = checked.runs.last().filter(|_| checked.report.verdict() != Verdict::Pass);
        text.extend(
            last.map(|run| run.screen()).filter(|s| !s.is_empty()).map(|s| format!("\n{s}")),
        );
    }
    printable(text)
}

fn heading(title: &str) -> String {
    format!("\n{title}\n{}\n", "-".repeat(title.len()))
}

/// For each role in which `rule` has this status, what there is to say of it.
fn accounts(mark: &Mark<'_>, rule: Rule, status: Status) -> Vec<String> {
    let found = mark.findings(rule).filter(|(_, finding)| finding.status() == status);
    let account = found.map(|(role, finding)| {
        format!("As the {}: {}", role.word(), finding.detail().unwrap_or("not exercised."))
    });
    account.map(printable).collect()
}

/// A suite for each student, with a case for the verdict and one for each rule.
pub(in crate::grading) fn junit(marks: &[Mark<'_>]) -> anyhow::Result<String> {
    let mut report = quick_junit::Report::new("Battleship");
    for mark in marks {
        let name = mark.student.name.as_str();
        let mut suite = TestSuite::new(name);
        let verdict =
            ("verdict".to_owned(), mark.cause().map_or_else(TestCaseStatus::success, failure));
        let rules = mark.scores().map(|(rule, ..)| (id_of(rule), status_of(mark, rule)));
        for (id, status) in std::iter::once(verdict).chain(rules) {
            let mut case = TestCase::new(id, status);
            case.set_classname(name);
            suite.add_test_case(case);
        }
        suite.set_system_out(reports(mark));
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

fn status_of(mark: &Mark<'_>, rule: Rule) -> TestCaseStatus {
    let broken = accounts(mark, rule, Status::Broken);
    if !broken.is_empty() {
        failure(broken.join(" "))
    } else if mark.findings(rule).all(|(_, finding)| finding.status() == Status::NotExercised) {
        let mut skipped = TestCaseStatus::skipped();
        skipped.set_message("Not exercised");
        skipped
    } else {
        TestCaseStatus::success()
    }
}

fn failure(why: String) -> TestCaseStatus {
    let mut failure = TestCaseStatus::non_success(NonSuccessKind::Failure);
    failure.set_message(why.as_str()).set_description(why);
    failure
}

pub(in crate::grading) fn gradescope(mark: &Mark<'_>) -> String {
    let test = |(rule, earned, worth): (Rule, f64, f64)| {
        let said =
            [Status::Broken, Status::NotExercised].map(|status| accounts(mark, rule, status));
        json!({
            "name": rule.words(),
            "score": earned,
            "max_score": worth,
            "output": said.concat().join("\n"),
            "output_format": "text",
        })
    };
    let tests: Vec<_> = mark.scores().map(test).collect();
    let (score, output) = (mark.points().0, feedback(mark));
    format!(
        "{:#}\n",
        json!({ "score": score, "output": output, "output_format": "text", "tests": tests })
    )
}
