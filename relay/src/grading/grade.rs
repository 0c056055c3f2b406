//! Builds each submission, and checks it strictly in each of its roles.

use anyhow::Result;
use futures::{StreamExt, stream};
use shared::battleship::tcp::Verdict;

use super::{
    class::Student,
    program::Port,
    results::{self, Mark},
    sitting::{Sitting, progress},
};
use crate::output::say;

/// Writes the results, and gives a last word for the teacher.
pub(crate) async fn grade(sitting: &Sitting, seed: u64) -> Result<String> {
    let students = &sitting.class.students;
    sitting.make_folder("feedback")?;
    let (bar, mut marks) = (progress("Grading", students.len()), Vec::new());
    let marking = students.iter().enumerate().map(async |(i, s)| (i, mark(sitting, s, seed).await));
    let mut marking = stream::iter(marking).buffer_unordered(sitting.jobs);
    let width = students.iter().map(|student| student.name.chars().count()).max().unwrap_or(0);
    while let Some((i, mark)) = marking.next().await {
        sitting.save(&format!("feedback/{}.txt", mark.student.name), results::feedback(&mark))?;
        bar.suspend(|| say(results::summary(&mark, width)));
        bar.inc(1);
        marks.push((i, mark));
    }
    marks.sort_by_key(|&(i, _)| i);
    let marks: Vec<Mark<'_>> = marks.into_iter().map(|(_, mark)| mark).collect();
    sitting.save("junit.xml", results::junit(&marks)?)?;
    if let [only] = marks.as_slice() {
        sitting.save("results.json", results::gradescope(only))?;
    }
    sitting.save("marks.csv", results::marks(&marks)?)?;
    let passed = marks.iter().filter(|mark| mark.verdict() == Some(Verdict::Pass)).count();
    let [table, feedback] = ["marks.csv", "feedback"].map(|name| sitting.out.join(name));
    Ok(format!(
        "{passed} of {} passed. The marks are in {}, and each student's report is in {}.",
        marks.len(),
        table.display(),
        feedback.display()
    ))
}

async fn mark<'a>(sitting: &Sitting, student: &'a Student, seed: u64) -> Mark<'a> {
    if let Err(unbuilt) = sitting.build(student).await {
        return Mark { student, checks: Err(unbuilt) };
    }
    let (_port, mut checks) = (Port::reserve(student.port).await, Vec::new());
    for (role, launch) in &student.roles {
        checks.push((*role, student.check(*role, launch, seed, true).await));
    }
    Mark { student, checks: Ok(checks) }
}
