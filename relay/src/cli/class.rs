//! `relay battleship grade` and `relay battleship tournament`.

use std::{num::NonZeroUsize, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Args;

use crate::{
    grading::{self, Class, Sitting},
    output::say,
};

/// Programs spend most of a game waiting, so many share a core.
const JOBS_PER_CORE: usize = 8;
/// Each job may be two JVMs, and a laptop's memory does not grow with its cores.
const MAX_JOBS: usize = 32;

#[derive(Args)]
struct ClassOptions {
    /// The class's file, which says where the submissions are and how to run them. They run with
    /// your rights, unless its `prefix` is a sandbox
    #[arg(value_name = "class.toml")]
    class: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many to run at once [default: 8 for each core, up to 32]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(super) struct Grade {
    #[command(flatten)]
    options: ClassOptions,
    /// Grade only this folder. One submission also gets Gradescope's results.json
    #[arg(long, value_name = "DIR")]
    submission: Option<PathBuf>,
    /// Chooses the check's shots, which are the same for every student
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

#[derive(Args)]
pub(super) struct Tournament {
    #[command(flatten)]
    options: ClassOptions,
}

impl ClassOptions {
    fn sitting(&self, only: Option<PathBuf>) -> Result<Sitting> {
        let class = Class::read(&self.class, only)?;
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = self.jobs.map_or((JOBS_PER_CORE * cores).min(MAX_JOBS), NonZeroUsize::get);
        Sitting::new(class, self.out.clone(), jobs, cores)
    }
}

impl Grade {
    pub(super) async fn run(self) -> Result<ExitCode> {
        say(grading::grade(&self.options.sitting(self.submission)?, self.seed).await?);
        Ok(ExitCode::SUCCESS)
    }
}

impl Tournament {
    pub(super) async fn run(self) -> Result<ExitCode> {
        say(grading::tournament(&self.options.sitting(None)?).await?);
        Ok(ExitCode::SUCCESS)
    }
}
