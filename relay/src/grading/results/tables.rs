//! The CSV files.

use anyhow::Result;

use super::{mark::Mark, pairing::Pairing};
use crate::{
    grading::{check::Checked, class::id_of},
    spreadsheet::csv,
};

pub(in crate::grading) fn marks(marks: &[Mark<'_>]) -> Result<Vec<u8>> {
    let row = |start: [String; 3], rules: Vec<String>, cause: String| {
        [start.into(), rules, vec![cause]].concat()
    };
    let ids = Checked::rules().into_iter().map(id_of).collect();
    let head = row(["student", "verdict", "points"].map(String::from), ids, "cause".into());
    let rows = marks.iter().map(|mark| {
        let start =
            [mark.student.name.clone(), mark.verdict_word().into(), mark.points().0.to_string()];
        let earned = mark.scores().map(|(_, earned, _)| earned.to_string()).collect();
        row(start, earned, mark.cause().unwrap_or_default())
    });
    csv(std::iter::once(head).chain(rows))
}

pub(in crate::grading) fn pairings(names: &[&str], pairings: &[Pairing]) -> Result<Vec<u8>> {
    let name = |student: Option<usize>| student.map_or("", |student| names[student]);
    let rows = pairings.iter().map(|pairing| {
        let [connector, listener] = pairing.students.map(|student| names[student]);
        let (winner, culprit) = (name(pairing.winner()), name(pairing.culprit()));
        [connector, listener, pairing.played.word(), winner, culprit, &pairing.cause]
    });
    let head = ["connector", "listener", "result", "winner", "at_fault", "cause"];
    csv(std::iter::once(head).chain(rows))
}
