//! Many jobs at once, each on a thread, since a network namespace belongs to a thread.

use std::{
    num::NonZeroUsize,
    sync::{
        Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use anyhow::Result;
use common::{
    lock,
    output::say,
    runtime::{hang_up_signal, outlive_file_size_limit, stop_signal},
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::runtime::{Builder, Runtime};
use tokio_util::sync::CancellationToken;

/// Programs spend most of a game waiting, so many share a core.
const JOBS_PER_CORE: usize = 8;
/// Each job may be two JVMs, and a laptop's memory does not grow with its cores.
const MAX_JOBS: usize = 32;
const TICK: Duration = Duration::from_secs(1);

pub(crate) struct Workers {
    count: usize,
    stop: CancellationToken,
    /// On standard error, if that is a terminal.
    progress: Mutex<ProgressBar>,
}

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

fn runtime() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

impl Workers {
    /// From now on Ctrl-C stops the jobs, and the run outlives its terminal.
    pub(super) fn new(count: Option<usize>) -> Result<Self> {
        let (runtime, stop) = (runtime()?, CancellationToken::new());
        let signal = runtime.block_on(async {
            outlive_file_size_limit()?;
            drop(hang_up_signal()?);
            stop_signal()
        })?;
        let on_signal = stop.clone();
        thread::Builder::new().spawn(move || {
            runtime.block_on(signal);
            on_signal.cancel();
        })?;
        let count = count.unwrap_or((JOBS_PER_CORE * cores()).min(MAX_JOBS));
        Ok(Self { count, stop, progress: Mutex::new(ProgressBar::hidden()) })
    }

    pub(crate) fn were_stopped(&self) -> bool {
        self.stop.is_cancelled()
    }

    /// Prints a line above the progress bar.
    pub(crate) fn say(&self, line: &str) {
        lock(&self.progress).suspend(|| say(line));
    }

    /// Does `work` for each job, until they are done or stopped. `take` gets each result as it
    /// comes, and `None` for each second without one.
    pub(crate) fn run<J: Send, T: Send>(
        &self,
        what: &'static str,
        jobs: Vec<J>,
        work: impl AsyncFn(J) -> T + Sync,
        mut take: impl FnMut(Option<T>) -> Result<()>,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}")?;
        let progress = ProgressBar::new(jobs.len() as u64)
            .with_message(what)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        *lock(&self.progress) = progress.clone();
        let (threads, jobs, stop) =
            (self.count.min(jobs.len()), Mutex::new(jobs.into_iter()), self.stop.child_token());
        let next = || lock(&jobs).next();
        let outcome = thread::scope(|scope| {
            let _stop_on_an_error = stop.clone().drop_guard();
            let (results, inbox) = mpsc::channel();
            for _ in 0..threads {
                let (runtime, results, work, stop) = (runtime()?, results.clone(), &work, &stop);
                thread::Builder::new().spawn_scoped(scope, move || {
                    while let Some(result) =
                        next().and_then(|job| runtime.block_on(stop.run_until_cancelled(work(job))))
                    {
                        let _ = results.send(result);
                    }
                })?;
            }
            drop(results);
            loop {
                match inbox.recv_timeout(TICK) {
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    received => {
                        progress.inc(received.is_ok().into());
                        take(received.ok())?;
                    }
                }
            }
        });
        progress.finish_and_clear();
        *lock(&self.progress) = ProgressBar::hidden();
        outcome
    }
}
