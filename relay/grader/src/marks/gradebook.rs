//! The CSV that Canvas or Moodle exports, filled in so that it can be imported again.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use common::spreadsheet::separated_by;
use lazy_regex::{regex_captures, regex_is_match};
use unicode_normalization::UnicodeNormalization;

use super::mark::Mark;
use crate::{
    assignment::Assignment,
    submissions::{Identity, Platform},
    text::{name_key, one_line},
};
use common::text::read_text;

const MAX_MIB: u64 = 20;
/// Canvas's gradebook has the first, Moodle's grading worksheet the second, and its gradebook the third.
const NAME_COLUMNS: [&str; 3] = ["student", "full name", "first name"];
const LOGIN_COLUMNS: [&str; 6] =
    ["sis login id", "sis user id", "username", "id number", "email address", "email"];

pub(crate) struct Gradebook {
    text: String,
    separator: u8,
    header: Vec<String>,
    /// Each as long as the header.
    rows: Vec<Vec<String>>,
    /// Of the grades.
    column: usize,
}

pub(super) struct Filled {
    pub(super) csv: Vec<u8>,
    pub(super) warnings: Vec<String>,
}

impl Gradebook {
    /// `wanted` is the title of the column to fill.
    pub(crate) fn read(path: &Path, assignment: Assignment, wanted: Option<&str>) -> Result<Self> {
        let name = path.display().to_string();
        let text = read_text(path, &name, MAX_MIB)?;
        let found = [b',', b';', b'\t']
            .into_iter()
            .find_map(|separator| Some((separator, table(&text, separator)?)));
        let (separator, (header, rows)) = found.with_context(|| {
            format!("{name} has no column Student, Full name or First name. Export the gradebook from Canvas or Moodle as CSV, in English.")
        })?;
        if let Some(row) = rows.iter().find(|row| row.len() > header.len()) {
            bail!(
                "{name} has a row with more cells than its header: {}. Export it again.",
                one_line(&row.join(" "))
            );
        }
        let mut gradebook = Self { text, separator, header, rows, column: 0 };
        gradebook.column = gradebook
            .choose_column(assignment, wanted)
            .map_err(|error| anyhow!("{name} {error}"))?;
        for row in &mut gradebook.rows {
            row.resize(gradebook.header.len(), String::new());
        }
        Ok(gradebook)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    fn find(&self, title: &str) -> Option<usize> {
        self.header.iter().position(|own| name_key(own) == title)
    }

    fn cell<'a>(&self, row: &'a [String], title: &str) -> &'a str {
        self.find(title).and_then(|column| row.get(column)).map_or("", |cell| cell.trim())
    }

    /// With no assignment in the file, it adds a column, for which both importers offer to make one.
    fn choose_column(&mut self, assignment: Assignment, wanted: Option<&str>) -> Result<usize> {
        let titles: Vec<(usize, String)> =
            self.header.iter().map(|title| name_key(title)).enumerate().collect();
        let those = |suits: &dyn Fn(&str) -> bool| {
            titles
                .iter()
                .filter(|(_, title)| suits(title))
                .map(|(column, _)| *column)
                .collect::<Vec<_>>()
        };
        let is_an_assignment =
            |title: &str| title == "grade" || regex_is_match!(r"\(\d+\)$|^assignment:", title);
        let list = |columns: &[usize]| {
            columns
                .iter()
                .map(|&column| format!("\"{}\"", one_line(&self.header[column])))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let all = those(&is_an_assignment);
        let word = name_key(wanted.unwrap_or(assignment.title()));
        let is_exactly = |title: &str| {
            title == word
                || regex_captures!(r"^(?:assignment: )?(.*?)(?: \(\w+\))?$", title)
                    .is_some_and(|(_, bare)| bare == word)
        };
        let mut choices = [
            those(&is_exactly),
            those(&|title| is_an_assignment(title) && title.contains(&word)),
            if wanted.is_none() { all.clone() } else { Vec::new() },
        ]
        .into_iter();
        match (choices.find(|columns| !columns.is_empty()).as_deref(), wanted) {
            (Some(&[column]), _) => Ok(column),
            (Some(columns), _) => bail!(
                "has more than one column that could take the grades: {}. Name one in the class's file, as gradebook_column = \"…\".",
                list(columns)
            ),
            (None, Some(wanted)) => bail!(
                "has no column \"{}\". Set gradebook_column to one of: {}.",
                one_line(wanted),
                list(&all)
            ),
            (None, None) => {
                self.header.push(assignment.title().into());
                Ok(self.header.len() - 1)
            }
        }
    }

    pub(super) fn filled(&self, marks: &[&Mark]) -> Result<Filled> {
        let (mut rows, mut warnings) = (self.rows.clone(), Vec::new());
        let places: Vec<Vec<usize>> =
            marks.iter().map(|mark| self.rows_of(&mark.student)).collect();
        let write = |number: f64| {
            number.to_string().replace('.', if self.has_decimal_commas() { "," } else { "." })
        };
        for (mark, place) in marks.iter().zip(&places) {
            let name = &mark.student.name;
            match place[..] {
                [row] if places.iter().filter(|other| *other == place).count() == 1 => {
                    let maximum = self.maximum(row);
                    if let Some((own, its)) = mark.out_of.zip(maximum).filter(|(own, its)| own != its) {
                        warnings.push(format!("The grades are out of {own}, but the gradebook's column is out of {its}. Change one of them before you import it."));
                    }
                    if let Some(grade) = mark.grade_out_of(mark.out_of.or(maximum).unwrap_or_else(|| mark.top_grade())) {
                        let (old, new) = (one_line(&rows[row][self.column]), write(grade));
                        match old.replace(',', ".").parse::<f64>() {
                            // Such as EX, for a student who is excused.
                            Err(_) if !["", "-"].contains(&old.as_str()) => {
                                warnings.push(format!("{name} has \"{old}\" in the gradebook, which stays. The grade would be {new}."));
                                continue;
                            }
                            Ok(number) if number != grade => warnings.push(format!("{name} had {old} in the gradebook, and now has {new}.")),
                            _ => {}
                        }
                        rows[row][self.column] = new;
                    }
                }
                [] => warnings.push(format!("{name} is not in the gradebook. Enter that grade yourself.")),
                _ => warnings.push(format!("{name} cannot be told from a namesake in the gradebook. Enter that grade yourself.")),
            }
        }
        if let (Some(row), Some(mark)) = (self.points_possible(), marks.first())
            && rows[row][self.column].trim().is_empty()
        {
            rows[row][self.column] = write(mark.top_grade());
        }
        warnings.sort();
        warnings.dedup();
        Ok(Filled {
            csv: separated_by(self.separator, std::iter::once(&self.header).chain(&rows))?,
            warnings,
        })
    }

    /// Canvas takes a file with semicolons to have them.
    fn has_decimal_commas(&self) -> bool {
        self.separator == b';'
            && !self.rows.iter().flatten().any(|cell| regex_is_match!(r"^\d+\.\d\d?$", cell))
    }

    fn points_possible(&self) -> Option<usize> {
        self.rows.iter().position(|row| name_key(self.cell(row, "student")) == "points possible")
    }

    fn maximum(&self, row: usize) -> Option<f64> {
        let cell = self.points_possible().map_or_else(
            || self.cell(&self.rows[row], "maximum grade"),
            |row| &self.rows[row][self.column],
        );
        cell.trim()
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|maximum: &f64| maximum.is_finite() && *maximum > 0.0)
    }

    /// By the id if the download and the gradebook have the same kind, and else by the name.
    fn rows_of(&self, student: &Identity) -> Vec<usize> {
        let by_id = student.id.as_ref().and_then(|(platform, id)| {
            Some((self.find(if *platform == Platform::Canvas { "id" } else { "identifier" })?, id))
        });
        let wanted = letters(&student.name);
        let is_theirs = |row: &Vec<String>| match by_id {
            Some((column, id)) => {
                row[column].trim().trim_start_matches(|c: char| !c.is_ascii_digit()) == id
            }
            None => {
                !wanted.is_empty() && self.names_in(row).iter().any(|name| letters(name) == wanted)
            }
        };
        (0..self.rows.len()).filter(|&row| is_theirs(&self.rows[row])).collect()
    }

    /// Each way in which a folder may be named after the student of `row`.
    fn names_in(&self, row: &[String]) -> Vec<String> {
        let cell = |title| self.cell(row, title);
        let whole = format!("{}{}", cell("student"), cell("full name"));
        let (last, first) = match whole.is_empty() {
            true => (format!("{}{}", cell("last name"), cell("surname")), cell("first name")),
            false => whole
                .split_once(',')
                .or_else(|| whole.rsplit_once(' '))
                .map_or((whole.clone(), ""), |(one, other)| (one.into(), other)),
        };
        let logins =
            LOGIN_COLUMNS.map(|title| cell(title).split('@').next().unwrap_or_default().to_owned());
        [format!("{first}{last}"), format!("{last}{first}")].into_iter().chain(logins).collect()
    }
}

/// The header, and the rows below it that are not empty.
fn table(text: &str, separator: u8) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = reader.records().flatten().map(|record| {
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        while cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        cells
    });
    let header = rows.find(|row| {
        row.len() > 1 && row.iter().any(|cell| NAME_COLUMNS.contains(&name_key(cell).as_str()))
    })?;
    Some((header, rows.filter(|row| !row.is_empty()).collect()))
}

/// Canvas leaves only these of a name, without their accents.
fn letters(name: &str) -> String {
    name.to_lowercase().nfkd().filter(|c| c.is_alphanumeric()).collect()
}
