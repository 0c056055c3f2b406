//! What grading a class and its tournament share: the builds, the progress bar and the results' folder.

use std::{fs, path::PathBuf, time::Duration};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::sync::Semaphore;

use super::{
    class::{Class, Student},
    program::Venue,
    text::save,
};

pub(crate) struct Sitting {
    pub(super) class: Class,
    pub(super) out: PathBuf,
    /// How many submissions, or games, run at once.
    pub(super) jobs: usize,
    /// A compiler is busy throughout, and many would slow the games until they timed out.
    builds: Semaphore,
}

/// A submission that did not build.
pub(super) struct Unbuilt {
    /// In one line.
    pub(super) cause: String,
    /// With the compiler's output.
    pub(super) story: String,
}

impl Sitting {
    pub(crate) fn new(class: Class, out: PathBuf, jobs: usize, cores: usize) -> Result<Self> {
        let sitting = Self { class, out, jobs, builds: Semaphore::new(cores) };
        sitting.make_folder("")?;
        Ok(sitting)
    }

    pub(super) fn make_folder(&self, name: &str) -> Result<()> {
        let folder = self.out.join(name);
        fs::create_dir_all(&folder).map_err(|error| {
            anyhow!("Cannot make the folder {}: {error}. Choose another --out.", folder.display())
        })
    }

    pub(super) fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        save(&self.out.join(name), contents)
    }

    pub(super) async fn build(&self, student: &Student) -> Result<(), Unbuilt> {
        let Some(build) = &student.build else { return Ok(()) };
        let _turn = self.builds.acquire().await;
        let (clue, story) = match build.start(Venue::default()) {
            Err(error) => (error.to_string(), String::new()),
            Ok(running) => match running.end(Duration::MAX).await {
                Some(run) if !run.succeeded() => {
                    (run.clue().unwrap_or_default(), format!("{run}{}", run.screen()))
                }
                _ => return Ok(()),
            },
        };
        Err(Unbuilt { cause: format!("The build failed. {clue}"), story })
    }
}

/// On standard error, if that is a terminal.
pub(super) fn progress(what: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
    let bar =
        ProgressBar::new(steps as u64).with_message(what).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.enable_steady_tick(Duration::from_secs(1));
    bar
}
