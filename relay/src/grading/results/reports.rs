//! A mark in words: for the terminal, the student, a CI system and Gradescope.

use maud::{PreEscaped, html};
use serde_json::json;
use shared::battleship::{Rule, Status, Verdict};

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
pub(in crate::grading) fn junit(marks: &[Mark<'_>]) -> String {
    let suite = |mark: &Mark<'_>| {
        let name = &mark.student.name;
        let rules = mark.scores().map(|(rule, ..)| {
            let broken = accounts(mark, rule, Status::Broken).join(" ");
            let is_shown = mark.findings(rule).any(|(_, f)| f.status() != Status::NotExercised);
            (id_of(rule), Some(broken).filter(|text| !text.is_empty()), !is_shown)
        });
        let cases: Vec<_> =
            std::iter::once(("verdict".into(), mark.cause(), false)).chain(rules).collect();
        let failures = cases.iter().filter(|(_, failure, _)| failure.is_some()).count();
        let skipped = cases.iter().filter(|(.., is_skipped)| *is_skipped).count();
        html! {
            testsuite name=(name) tests=(cases.len()) failures=(failures) errors="0" skipped=(skipped) {
                @for (id, failure, is_skipped) in &cases {
                    "\n" testcase classname=(name) name=(id) {
                        @if let Some(why) = failure { failure message=(why) { (why) } }
                        @if *is_skipped { skipped message="Not exercised" {} }
                    }
                }
                "\n" system-out { (reports(mark)) }
            }
        }
    };
    let xml = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        testsuites name="Battleship" { @for mark in marks { "\n" (suite(mark)) } "\n" } "\n"
    };
    xml.into_string()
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
