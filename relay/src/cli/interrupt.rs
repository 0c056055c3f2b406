//! Ctrl-C, and the other ways in which a process is asked to stop.

use std::{io, process::ExitCode};

use anyhow::Result;

use crate::output::warn;

/// As a shell reports Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Drops `work` when asked to stop, which ends every program that it started.
pub(super) async fn interruptible(
    work: impl Future<Output = Result<ExitCode>>,
) -> Result<ExitCode> {
    let (stop, hang_up) = (stop_signal()?, hang_up_signal()?);
    tokio::select! {
        result = work => return result,
        () = stop => {}
        () = hang_up => {}
    }
    warn("Stopped.");
    Ok(INTERRUPTED.into())
}

/// The terminal was closed.
fn hang_up_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut signal = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
    #[cfg(windows)]
    let mut signal = tokio::signal::windows::ctrl_close()?;
    Ok(async move { _ = signal.recv().await })
}

#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
