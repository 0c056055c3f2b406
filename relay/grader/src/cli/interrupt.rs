//! Ctrl-C, and the other ways in which a process is asked to stop.

use std::process::ExitCode;

use anyhow::Result;

use common::{
    output::warn,
    runtime::{hang_up_signal, stop_signal},
};

/// As a shell reports Ctrl-C.
pub(super) const INTERRUPTED: u8 = 130;

/// Drops `work` when asked to stop, which ends every program that it started.
pub(super) async fn interruptible(work: impl Future<Output = ExitCode>) -> Result<ExitCode> {
    let (stop, hang_up) = (stop_signal()?, hang_up_signal()?);
    tokio::select! {
        code = work => return Ok(code),
        () = stop => {}
        () = hang_up => {}
    }
    warn("Stopped.");
    Ok(INTERRUPTED.into())
}
