//! One submission, from its files to a program that is ready to start.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    sync::Arc,
    time::Duration,
};

use anyhow::Result;
use shared::battleship::tcp::Role;
use walkdir::WalkDir;

use super::ClassRun;
use crate::{
    class::{Class, StudentsFile, Terms},
    program::{Answers, Launch, Obstacle, Place, Placeholders},
    sandbox::Workspace,
    submissions::{Sources, Submission, own_file, wrapped_folder},
    text::{name_key, one_line},
};

pub(crate) struct Student {
    pub(crate) submission: Submission,
    /// Of its files and the class's.
    pub(crate) fingerprint: u64,
    /// What was passed over in its files.
    pub(crate) notes: Vec<String>,
    pub(super) has_own_file: bool,
    program: Result<Program, Unplayable>,
}

struct Program {
    terms: Terms,
    workspace: Arc<Workspace>,
    builds: Vec<String>,
    has_windows: bool,
}

/// A program that can be started.
pub(crate) struct Built<'a> {
    pub(crate) terms: &'a Terms,
    pub(crate) roles: Vec<(Role, Launch)>,
}

/// Why a submission cannot play.
#[derive(Clone)]
pub(crate) struct Unplayable {
    /// In one line.
    pub(crate) cause: String,
    /// The cure, for the teacher.
    pub(crate) advice: Option<&'static str>,
    /// The compiler's output.
    pub(crate) story: String,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    SetUp,
    Commands,
    Compiler,
}

impl Student {
    pub(super) fn prepare(run: &ClassRun, submission: Submission) -> Result<Self> {
        let workspace = Workspace::empty(&run.sandbox)?;
        let unpacked = submission.unpack(&workspace.files());
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), run.class.text(), run.sandbox.is_confined()).hash(&mut hasher);
        for file in WalkDir::new(workspace.files()).sort_by_file_name().into_iter().flatten() {
            (file.path().strip_prefix(workspace.files())?, fs::read(file.path()).ok())
                .hash(&mut hasher);
        }
        let has_own_file = !matches!(own_file(&workspace.files()), Ok(None));
        let (notes, program) = match unpacked {
            Ok(notes) => (notes, Program::find(&run.class, &submission, workspace)),
            Err(error) => (
                Vec::new(),
                Err(Unplayable::new(
                    Stage::SetUp,
                    &error,
                    "Ask for it again, or unpack it yourself.",
                )),
            ),
        };
        Ok(Self { submission, fingerprint: hasher.finish(), notes, has_own_file, program })
    }

    pub(crate) fn name(&self) -> &str {
        &self.submission.owner.name
    }

    /// What its results are filed under, in the order of the names.
    pub(crate) fn key(&self) -> String {
        name_key(self.name())
    }

    pub(super) fn prefix(&self) -> Option<&str> {
        self.program.as_ref().ok()?.terms.prefix.as_deref()
    }

    /// The roles that it is to take. `None` if it did not come so far.
    pub(crate) fn roles(&self) -> Option<Vec<Role>> {
        Some(self.program.as_ref().ok()?.terms.roles.iter().map(|terms| terms.role).collect())
    }

    /// Commands that cannot work are the student's to mend only in a class that leaves them to students.
    pub(super) fn teachers_mistake(
        &self,
        class: &Class,
        others_have_own_files: bool,
    ) -> Option<anyhow::Error> {
        let lacks_commands =
            self.program.as_ref().is_err_and(|unplayable| unplayable.stage == Stage::Commands);
        let is_the_teachers = !self.has_own_file
            && (class.has_a_table_for(&self.submission) || !others_have_own_files);
        class.terms(&self.submission, None).err().filter(|_| lacks_commands && is_the_teachers)
    }

    pub(crate) async fn build(&self, run: &ClassRun) -> Result<Built<'_>, Unplayable> {
        let Program { terms, workspace, builds, has_windows } =
            self.program.as_ref().map_err(Clone::clone)?;
        let launch = |command: &str, place, answers| Launch {
            command: command.into(),
            place,
            prefix: terms.prefix.clone(),
            answers,
            time_limit: terms.time_limit,
            deadline: run.deadline,
        };
        for command in builds {
            let _turn = run.builds.acquire().await;
            compile(&launch(command, Place::Build(workspace.clone()), Answers::default())).await?;
        }
        let place = Place::Game {
            original: workspace.clone(),
            memory: terms.memory,
            has_windows: *has_windows,
        };
        let roles = terms
            .roles
            .iter()
            .map(|role| (role.role, launch(&role.command, place.clone(), role.answers.clone())));
        Ok(Built { terms, roles: roles.collect() })
    }
}

async fn compile(launch: &Launch) -> Result<(), Unplayable> {
    let started = async {
        launch.enter_its_network().await?;
        launch.start(Placeholders::default()).await
    };
    let run = started
        .await
        .map_err(|error| Unplayable::new(Stage::SetUp, &error, "Mark it again with --only."))?
        .end(Duration::MAX)
        .await;
    if run.succeeded() {
        return Ok(());
    }
    let story = format!("{run}{}", run.screen());
    Err(match run.obstacle() {
        Some(obstacle @ (Obstacle::MissingCommand(_) | Obstacle::Forbidden(_))) => Unplayable {
            cause: format!("It could not be built here. {obstacle}"),
            advice: Some(obstacle.advice_for_a_class()),
            story,
            stage: Stage::SetUp,
        },
        _ => Unplayable {
            cause: format!("The build failed. {}", run.clue().unwrap_or_default()),
            advice: None,
            story,
            stage: Stage::Compiler,
        },
    })
}

impl Program {
    fn find(
        class: &Class,
        submission: &Submission,
        mut workspace: Workspace,
    ) -> Result<Self, Unplayable> {
        let bad_commands = |error| {
            Unplayable::new(
                Stage::Commands,
                &error,
                "Have the student mend pegboard.toml, or give the commands under [student.NAME].",
            )
        };
        let no_program = |error| {
            Unplayable::new(
                Stage::SetUp,
                &error,
                "Give its commands under [student.NAME], where {run FILE} chooses a program.",
            )
        };
        let own_path = own_file(&workspace.files()).map_err(bad_commands)?;
        let own = own_path
            .as_ref()
            .map(|path| StudentsFile::read(&workspace.files().join(path)))
            .transpose()
            .map_err(bad_commands)?;
        let mut terms = class.terms(submission, own.as_ref()).map_err(bad_commands)?;

        if terms.roles.iter().any(|role| role.is_the_students) {
            workspace.descend(own_path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")));
        }
        let commands: Vec<&str> = terms
            .roles
            .iter()
            .map(|role| role.command.as_str())
            .chain(terms.build.as_deref())
            .collect();
        workspace.descend(&wrapped_folder(&workspace.files(), &commands.join("\n")));

        let sources = Sources::read(&workspace.files());
        let mut builds = Vec::from_iter(terms.build.clone());
        for role in &mut terms.roles {
            let mut commands = sources.fill(&role.command).map_err(no_program)?;
            if role.is_the_students && terms.build.is_none() && commands.build.is_none() {
                commands.build = sources.build_for(&role.command).map_err(no_program)?;
            }
            role.command = commands.run;
            builds.extend(commands.build);
        }
        builds.dedup();
        Ok(Self {
            terms,
            workspace: Arc::new(workspace),
            builds,
            has_windows: sources.open_windows(),
        })
    }
}

impl Unplayable {
    fn new(stage: Stage, error: &anyhow::Error, advice: &'static str) -> Self {
        Self {
            cause: one_line(&error.to_string()),
            advice: Some(advice),
            story: String::new(),
            stage,
        }
    }

    /// Whether the student's own code is what stopped it.
    pub(crate) fn did_not_compile(&self) -> bool {
        self.stage == Stage::Compiler
    }
}
