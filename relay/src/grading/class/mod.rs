//! A class: its file, checked whole before anything runs, and a submission for each folder.

mod file;
mod student;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use shared::battleship::tcp::{Role, Rule, Settings};
use toml::Spanned;

use self::file::{Keys, Word};
pub(super) use self::student::Student;
use super::{
    check::{Checked, parse_fleet},
    program::Launch,
    text::{Source, one_line},
};

const TIMEOUT: Duration = Duration::from_secs(10);
const TIME_LIMIT: Duration = Duration::from_secs(300);

pub(crate) struct Class {
    /// By name.
    pub(super) students: Vec<Student>,
    /// The class's way of playing, by which a tournament is judged.
    pub(super) settings: Settings,
}

/// A student's own keys, and behind them the class's.
struct Layers<'a> {
    source: &'a Source,
    keys: [&'a Keys; 2],
}

impl Class {
    /// With `only`, that folder is the one submission.
    pub(crate) fn read(path: &Path, only: Option<PathBuf>) -> Result<Self> {
        let source = Source::read(path)?;
        let (class, nobody): (Keys, Keys) = (source.parse()?, Keys::default());
        let folders = match &only {
            Some(folder) => {
                let missing =
                    || anyhow!("There is no folder {}. Check --submission.", folder.display());
                vec![dunce::canonicalize(folder).ok().filter(|f| f.is_dir()).ok_or_else(missing)?]
            }
            None => submissions(&source, path, &class)?,
        };
        let names: Vec<String> = folders.iter().map(|folder| name_of(folder)).collect();
        let is_for = |key: &Spanned<String>, name: &str| {
            one_line(key.get_ref()).to_lowercase() == name.to_lowercase()
        };
        for (key, own) in &class.student {
            let mistake = |what| source.mistake(key.span().start, what);
            ensure!(
                own.submissions.is_none() && own.student.is_empty(),
                mistake("submissions and student belong at the top, not under one student.")
            );
            ensure!(
                only.is_some() || names.iter().any(|name| is_for(key, name)),
                mistake("No submission has a folder of this name. Check its spelling.")
            );
        }
        let layers = |own| Layers { source: &source, keys: [own, &class] };
        let mut students: Vec<Student> = Vec::new();
        for (folder, name) in folders.into_iter().zip(names) {
            let own = class.student.iter().find(|(key, _)| is_for(key, &name));
            // Two folders may differ only in what cannot be printed.
            let is_new = |name: &String| students.iter().all(|student| student.name != *name);
            let numbered = (2..).map(|n| format!("{name} ({n})"));
            let name =
                std::iter::once(name.clone()).chain(numbered).find(is_new).unwrap_or_default();
            students.push(layers(own.map_or(&nobody, |(_, own)| own)).student(name, &folder)?);
        }
        Ok(Self { students, settings: layers(&nobody).settings() })
    }
}

fn submissions(source: &Source, path: &Path, class: &Keys) -> Result<Vec<PathBuf>> {
    let Some(named) = &class.submissions else {
        let what = "The file needs submissions = \"FOLDER\" at its top, before any [table].";
        return Err(source.mistake(0, what));
    };
    let folder = path.with_file_name("").join(named.get_ref().trim());
    let mistake = |what: String| source.mistake(named.span().start, &what);
    let entries = fs::read_dir(&folder)
        .map_err(|error| mistake(format!("Cannot open {}: {error}.", folder.display())))?;
    let is_junk = |name: String| name.starts_with('.') || name.starts_with("__");
    let mut folders: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    folders.retain(|folder| folder.is_dir() && !is_junk(name_of(folder)));
    folders.sort_by_cached_key(|folder| (name_of(folder).to_lowercase(), folder.clone()));
    let empty = || mistake(format!("{} needs a folder for each student.", folder.display()));
    ensure!(!folders.is_empty(), empty());
    Ok(folders)
}

fn name_of(folder: &Path) -> String {
    one_line(&folder.file_name().unwrap_or_default().to_string_lossy())
}

impl<'a> Layers<'a> {
    fn get<T>(&self, key: impl Fn(&'a Keys) -> &'a Option<T>) -> Option<&'a T> {
        self.keys.into_iter().find_map(|keys| key(keys).as_ref())
    }

    fn word<T: Copy + 'a>(&self, key: impl Fn(&'a Keys) -> &'a Option<Word<T>>) -> Option<T> {
        self.get(key).map(|word| word.0)
    }

    fn settings(&self) -> Settings {
        Settings {
            framing: self.word(|keys| &keys.framing).unwrap_or_default(),
            base: self.word(|keys| &keys.base).unwrap_or_default(),
            first: self.word(|keys| &keys.first).unwrap_or_default(),
            turns: self.word(|keys| &keys.turns).unwrap_or_default(),
            defeat: self.word(|keys| &keys.defeat).unwrap_or_default(),
            names: self.word(|keys| &keys.names).unwrap_or_default(),
        }
    }

    fn student(&self, name: String, folder: &Path) -> Result<Student> {
        let (settings, port) =
            (self.settings(), self.get(|keys| &keys.port).map(|port| port.get()));
        let answers = self.get(|keys| &keys.answers).cloned().unwrap_or_default();
        let launch = |command: &str, answers| Launch {
            command: command.into(),
            folder: folder.into(),
            prefix: self.get(|keys| &keys.prefix).cloned(),
            answers,
            time_limit: self.word(|keys| &keys.time_limit).map_or(TIME_LIMIT, |limit| limit.0),
        };
        let mut roles = Vec::new();
        for (role, command) in [
            (Role::Listener, self.get(|keys| &keys.listen)),
            (Role::Connector, self.get(|keys| &keys.connect)),
        ] {
            let Some(command) = command.filter(|c| !c.get_ref().trim().is_empty()) else {
                continue;
            };
            if port.is_none() && !command.get_ref().contains("{port}") && !answers.give_the_port() {
                let what = format!(
                    "The program of {name} is never told its port. Put {{port}} in the command or in a reply, or give the one that it uses, as in port = 5050."
                );
                return Err(self.source.mistake(command.span().start, &what));
            }
            roles.push((role, launch(command.get_ref(), answers.clone())));
        }
        let what =
            format!("There is no command for {name}. Add listen, connect or both at the top.");
        ensure!(!roles.is_empty(), self.source.mistake(0, &what));
        let fleet = self.get(|keys| &keys.peer_fleet).map(|cells| {
            let mistake =
                |error: anyhow::Error| self.source.mistake(cells.span().start, &error.to_string());
            parse_fleet(cells.get_ref(), settings).map_err(mistake)
        });
        let build = self.get(|keys| &keys.build).filter(|command| !command.trim().is_empty());
        Ok(Student {
            name,
            build: build.map(|command| launch(command, Default::default())),
            roles,
            port,
            timeout: self.word(|keys| &keys.timeout).map_or(TIMEOUT, |timeout| timeout.0),
            settings,
            fleet: fleet.transpose()?,
            points: self.points()?,
        })
    }

    fn points(&self) -> Result<Vec<(Rule, f64)>> {
        let mut points: Vec<(Rule, f64)> = Checked::rules().into_iter().map(|r| (r, 1.0)).collect();
        let ids: Vec<String> = points.iter().map(|&(rule, _)| id_of(rule)).collect();
        for (key, worth) in self.keys.into_iter().rev().flat_map(|keys| &keys.points) {
            let wanted = key.get_ref().trim().to_lowercase().replace(['-', ' '], "_");
            let Some(at) = ids.iter().position(|id| *id == wanted) else {
                let what = format!(
                    "There is no such rule. The rules are {}. Any other key goes above [points].",
                    ids.join(", ")
                );
                return Err(self.source.mistake(key.span().start, &what));
            };
            points[at].1 = worth.0.0;
        }
        Ok(points)
    }
}

/// As in a report's JSON.
pub(super) fn id_of(rule: Rule) -> String {
    serde_json::json!(rule).as_str().unwrap_or_default().into()
}
