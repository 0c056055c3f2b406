//! The folder of results. Every file in it is made from the journal, so a run can only add to them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use super::{
    gradebook::Gradebook,
    junit::junit,
    mark::Mark,
    page::page,
    table::{gradescope, gradescope_failure, table},
};
use crate::{
    assignment::Assignment,
    files::{make_results_folder, save},
    journal::Journal,
    text::name_key,
};

const JOURNAL: &str = ".marks.jsonl";
/// The platform's own export, for filling in again after `--only`.
const EXPORT: &str = ".gradebook-export.csv";
const TABLE: &str = "marks.csv";
const PAGE: &str = "marks.html";
const GRADEBOOK: &str = "gradebook.csv";
const GRADESCOPE: &str = "results.json";
/// With room for the rest of a file's name, within the 255 bytes that systems allow.
const MAX_NAME_BYTES: usize = 200;

pub(crate) struct Results {
    folder: PathBuf,
    assignment: Assignment,
    pub(crate) journal: Journal<Mark>,
    gradebook: Option<Gradebook>,
}

impl Results {
    /// Gives what the teacher should know of the files that were there.
    pub(crate) fn open(
        folder: &Path,
        assignment: Assignment,
        is_whole_class: bool,
    ) -> Result<(Self, Option<String>)> {
        let is_foreign = folder.join(TABLE).exists() && !folder.join(JOURNAL).exists();
        ensure!(
            is_whole_class || !is_foreign,
            "The marks in {} cannot be added to. Mark the whole class, or choose another --out.",
            folder.display()
        );
        let journal: Journal<Mark> = Journal::open(&folder.join(JOURNAL))?;
        let is_ours = journal.results().iter().all(|mark| mark.assignment == assignment);
        ensure!(
            is_ours,
            "{} has the marks of another assignment. Choose another --out.",
            folder.display()
        );
        make_results_folder(&folder.join("feedback"))?;
        let results = Self { folder: folder.into(), assignment, journal, gradebook: None };
        let notice =
            results.keep_if_edited(TABLE, &table(assignment, &results.journal.results())?)?;
        Ok((results, notice))
    }

    /// Without a `gradebook`, it goes on with that of an earlier run.
    pub(crate) fn use_gradebook(
        &mut self,
        gradebook: Option<Gradebook>,
        column: Option<&str>,
    ) -> Result<Option<String>> {
        let export = self.folder.join(EXPORT);
        let earlier = Gradebook::read(&export, self.assignment, column).ok();
        let as_written =
            earlier.as_ref().map(|earlier| earlier.filled(&self.journal.results())).transpose()?;
        let notice = self
            .keep_if_edited(GRADEBOOK, &as_written.map(|filled| filled.csv).unwrap_or_default())?;
        if let Some(gradebook) = &gradebook {
            save(&export, gradebook.text())?;
        }
        self.gradebook = gradebook.or(earlier);
        Ok(notice)
    }

    /// A teacher may have settled a mark in the file itself.
    fn keep_if_edited(&self, name: &str, as_written: &[u8]) -> Result<Option<String>> {
        let Some(found) = fs::read(self.folder.join(name)).ok().filter(|found| found != as_written)
        else {
            return Ok(None);
        };
        let mut copies = (1..)
            .map(|number| self.folder.join(name.replace(".csv", &format!("-before-{number}.csv"))));
        let copy = copies
            .find(|copy| fs::read(copy).ok().is_none_or(|kept| kept == found))
            .unwrap_or_default();
        save(&copy, found)?;
        Ok(Some(format!("{name} had been changed, and is kept as {}.", copy.display())))
    }

    /// With a `fingerprint`, a run that is stopped will not mark it again.
    pub(crate) fn add(&mut self, mark: Mark, fingerprint: Option<u64>) -> Result<()> {
        let name = mark.student.name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let (file, feedback) = (
            format!("feedback/{}.txt", &name[..name.floor_char_boundary(MAX_NAME_BYTES)]),
            mark.feedback(),
        );
        self.journal.add(name_key(&mark.student.name), fingerprint, mark)?;
        save(&self.folder.join(file), feedback)?;
        self.write_tables().map(drop)
    }

    /// Gives what could not be entered in the gradebook.
    fn write_tables(&self) -> Result<Vec<String>> {
        let marks = self.journal.results();
        save(&self.folder.join(TABLE), table(self.assignment, &marks)?)?;
        let Some(gradebook) = &self.gradebook else { return Ok(Vec::new()) };
        let filled = gradebook.filled(&marks)?;
        save(&self.folder.join(GRADEBOOK), filled.csv)?;
        Ok(filled.warnings)
    }

    /// `skipped` is what the download held besides submissions. Gives the last words for the teacher.
    pub(crate) fn write_all(&self, sandbox: &str, skipped: &[String]) -> Result<String> {
        let (marks, mut lines) = (self.journal.results(), self.write_tables()?);
        save(&self.folder.join("junit.xml"), junit(self.assignment, &marks)?)?;
        let remarks: Vec<String> = skipped
            .iter()
            .map(|entry| format!("Skipped {entry}."))
            .chain(lines.iter().cloned())
            .collect();
        save(&self.folder.join(PAGE), page(self.assignment, &marks, &remarks, sandbox))?;
        let gradebook = self.gradebook.iter().map(|_| {
            format!(", and the gradebook to import is {}", self.folder.join(GRADEBOOK).display())
        });
        lines.insert(
            0,
            format!(
                "Open {}. The marks are in {}{}.",
                self.folder.join(PAGE).display(),
                self.folder.join(TABLE).display(),
                String::from_iter(gradebook)
            ),
        );
        Ok(lines.join("\n"))
    }

    pub(crate) fn write_for_gradescope(&self, mark: &Mark) -> Result<()> {
        save(&self.folder.join(GRADESCOPE), gradescope(mark))
    }

    /// Gradescope shows a student nothing but this file.
    pub(crate) fn tell_gradescope_of(folder: &Path, failure: &anyhow::Error) {
        let _ = make_results_folder(folder).and_then(|()| {
            save(&folder.join(GRADESCOPE), gradescope_failure(&failure.to_string()))
        });
    }
}
