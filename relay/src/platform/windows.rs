//! Windows. `unix.rs` says what each item is for.

use std::{
    any::Any,
    fs::{self, File, Metadata},
    io,
    path::Path,
    process::Stdio,
};

use futures::FutureExt;
use process_wrap::tokio::{CommandWrap, JobObject, JobObjectChild, JobObjectHandle, KillOnDrop};
use tokio::signal::windows::{ctrl_c, ctrl_close};

use super::process::{Process, known};

/// Here the option would let two listeners share a port, and is not needed.
pub(crate) const REUSES_ADDRESSES: bool = false;

/// A job holds children whose parent has gone too, and ends them even if the relay is killed.
pub(crate) struct ProcessGroup(JobObjectHandle);

/// On pipes, so a C program has to flush its prompts.
pub(crate) fn spawn(
    prefix: Option<&str>,
    command: &str,
    folder: &Path,
) -> io::Result<(Process, ProcessGroup)> {
    let line = format!("{} {command}", prefix.unwrap_or_default());
    let mut shell = tokio::process::Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{}\"", line.trim()));
    shell.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = CommandWrap::from(shell).wrap(KillOnDrop).wrap(JobObject).spawn()?;
    let job = known((&*child as &dyn Any).downcast_ref::<JobObjectChild>())?;
    let group = ProcessGroup(job.job_handle().clone());
    let keyboard = Box::new(known(child.stdin().take())?);
    let screen = Box::new(known(child.stdout().take())?);
    let errors = Box::new(known(child.stderr().take())?);
    // Of the shell alone, where the job would wait for all of its children.
    let exit = async move { child.inner_mut().wait().await.ok() }.boxed().shared();
    Ok((Process { exit, keyboard, screen, errors }, group))
}

impl ProcessGroup {
    pub(crate) fn kill(&self) {
        let _ = self.0.terminate(1);
    }
}

pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

pub(crate) fn hang_up_signal() -> io::Result<impl Future<Output = ()>> {
    let mut close = ctrl_close()?;
    Ok(async move { _ = close.recv().await })
}

/// There is no such limit.
pub(crate) fn outlive_file_size_limit() -> io::Result<()> {
    Ok(())
}

/// A file that SQLite has open cannot be deleted or renamed.
pub(crate) fn file_identity(_: &Path) -> Option<(u64, u64)> {
    None
}

/// A file has the permissions of its folder.
pub(crate) fn take_ownership_from(_: &Metadata, _: &Path) -> io::Result<()> {
    Ok(())
}

/// A folder has the permissions of its parent, and the data folder is its user's alone.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

pub(crate) fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}
