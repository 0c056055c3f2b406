//! Builds each submission, and checks it strictly in each of its roles.

use std::net::Ipv4Addr;

use anyhow::Result;
use futures::{StreamExt, stream};
use shared::{
    Name,
    battleship::{Role, Verdict},
};

use super::{
    check::{Check, Checked},
    class::Student,
    program::{Launch, Port},
    results::{self, Mark},
    sitting::{Sitting, progress},
};
use crate::{
    output::say,
    peer::{Contact, Voice, Way},
};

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
    sitting.save("junit.xml", results::junit(&marks))?;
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
        let checked = match check(student, *role, launch, seed) {
            Ok(check) => check.run(&|_| ()).await,
            Err(error) => Checked::refused(error),
        };
        checks.push((*role, checked));
    }
    Mark { student, checks: Ok(checks) }
}

fn check(student: &Student, role: Role, launch: &Launch, seed: u64) -> Result<Check> {
    let (ip, port) = (Ipv4Addr::LOCALHOST, student.port.unwrap_or(0));
    let way = match role {
        Role::Listener => Way::Dial(format!("{ip}:{port}").parse()?),
        Role::Connector => Way::Listen((ip, port).into()),
    };
    Ok(Check {
        contact: Contact { way, name: Name::clean("Pegboard"), settings: student.settings },
        losers: &[],
        strict: true,
        timeout: student.timeout,
        peer_fleet: student.fleet,
        shows_fleet: false,
        seed,
        voice: Voice::Silent,
        launch: Some(launch.clone()),
    })
}
