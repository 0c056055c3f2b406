//! Running a command's asynchronous work, and the signals that ask it to stop.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{ctrl_c, ctrl_close};

pub fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(async {
        outlive_file_size_limit()?;
        work.await
    });
    // A DNS look-up cannot be cancelled, and must not hold up the exit.
    runtime.shutdown_background();
    result
}

/// A write past `ulimit -f` then fails as on a full disk, and does not kill the process.
pub fn outlive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(())
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

/// The terminal was closed.
pub fn hang_up_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut hang_up = signal(SignalKind::hangup())?;
    #[cfg(windows)]
    let mut hang_up = ctrl_close()?;
    Ok(async move { _ = hang_up.recv().await })
}
