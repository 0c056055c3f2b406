//! One run over a class, for marks or a tournament.

mod student;
mod workers;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use common::output::say;
use tokio::sync::Semaphore;

pub(crate) use self::{
    student::{Built, Student, Unplayable},
    workers::Workers,
};
use crate::{
    class::Class,
    files::{make_private, make_results_folder},
    program::{Answers, Launch, Place, Placeholders, Port},
    sandbox::{Namespaces, Sandbox, TeachersFiles, Workspace},
    submissions::{Download, Submission},
};

pub(crate) struct ClassRun {
    pub(crate) class: Class,
    /// The folder for the results.
    pub(crate) out: PathBuf,
    pub(crate) workers: Workers,
    pub(crate) sandbox: Arc<Sandbox>,
    /// When every program must have ended.
    deadline: Option<Instant>,
    /// A compiler is busy throughout, and many would slow the games until they timed out.
    builds: Semaphore,
}

pub(crate) struct RunOptions<'a> {
    pub(crate) out: &'a Path,
    pub(crate) jobs: Option<usize>,
    pub(crate) is_confined: bool,
    pub(crate) within: Option<Duration>,
    /// The teacher's files beside those that the class names.
    pub(crate) private: Vec<PathBuf>,
}

impl ClassRun {
    /// It must be called while the process has one thread.
    pub(crate) fn new(class: Class, download: &Download, options: RunOptions<'_>) -> Result<Self> {
        let deadline = options.within.map(|time| Instant::now() + time);
        let namespaces = options.is_confined.then(Namespaces::enter).transpose()?;
        let workers = Workers::new(options.jobs)?;
        let is_new = !options.out.exists();
        make_results_folder(options.out)?;
        if is_new {
            make_private(options.out)?;
        }
        let own = [class.path.clone(), options.out.into()].into_iter().chain(class.submissions());
        let files = TeachersFiles {
            private: own.chain(options.private).collect(),
            shared: class.shared_files()?,
        };
        let sandbox = Arc::new(namespaces.map_or_else(Sandbox::unconfined, |namespaces| {
            Sandbox::confined(namespaces, &files)
        })?);
        say(sandbox.description());
        for skipped in &download.skipped {
            say(format_args!("Skipped {skipped}."));
        }
        Ok(Self {
            class,
            out: options.out.into(),
            builds: Semaphore::new(workers::cores()),
            workers,
            sandbox,
            deadline,
        })
    }

    /// Unpacks each submission, and finds its program. It fails if the class's file is at fault.
    pub(crate) fn prepare(&self, submissions: Vec<Submission>) -> Result<Vec<Student>> {
        let mut students = Vec::new();
        self.workers.run(
            "Unpacking",
            submissions,
            async |submission| Student::prepare(self, submission),
            |student| {
                students.extend(student.transpose()?);
                Ok(())
            },
        )?;
        students.sort_by_cached_key(Student::key);
        let has_own_files = students.iter().any(|student| student.has_own_file);
        if let Some(mistake) =
            students.iter().find_map(|student| student.teachers_mistake(&self.class, has_own_files))
        {
            bail!("{mistake}");
        }
        let mut prefixes: Vec<&str> = students.iter().filter_map(Student::prefix).collect();
        prefixes.sort_unstable();
        prefixes.dedup();
        self.workers.run(
            "Trying the prefix",
            prefixes,
            async |prefix| self.try_prefix(prefix).await,
            |tried| tried.unwrap_or(Ok(())),
        )?;
        Ok(students)
    }

    async fn try_prefix(&self, prefix: &str) -> Result<()> {
        let launch = Launch {
            command: "exit 0".into(),
            place: Place::Build(Arc::new(Workspace::empty(&self.sandbox)?)),
            prefix: Some(prefix.into()),
            answers: Answers::default(),
            time_limit: Duration::from_secs(60),
            deadline: self.deadline,
        };
        let run = launch.start(Placeholders::default()).await?.end(Duration::MAX).await;
        if !run.succeeded() {
            let other = if self.sandbox.is_confined() {
                " If it is a sandbox, take it out, or give --no-sandbox."
            } else {
                ""
            };
            bail!(
                "The prefix in {} cannot run a command. {} Mend it.{other}",
                self.class.path.display(),
                run.clue().unwrap_or_default()
            );
        }
        Ok(())
    }

    /// Waits until no other program has these hard-coded ports, where programs share a network.
    pub(crate) async fn reserve(&self, ports: impl IntoIterator<Item = u16>) -> Vec<Port> {
        Port::reserve(ports.into_iter().filter(|_| !self.sandbox.has_own_networks())).await
    }
}
