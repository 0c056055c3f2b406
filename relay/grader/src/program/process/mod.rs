//! Starting a shell command on each system, and ending it with all that it started.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{io, process::ExitStatus};

use futures::future::{BoxFuture, Shared};
use tokio::io::{AsyncRead, AsyncWrite};

pub(crate) use self::system::{ProcessGroup, quote, spawn};

pub(crate) type Reader = Box<dyn AsyncRead + Send + Unpin>;

/// A shell command that has been started.
pub(crate) struct Process {
    /// `None` if the system cannot tell.
    pub(crate) exit: Shared<BoxFuture<'static, Option<ExitStatus>>>,
    pub(crate) keyboard: Box<dyn AsyncWrite + Send + Unpin>,
    pub(crate) screen: Reader,
    pub(crate) errors: Reader,
}

fn known<T>(part: Option<T>) -> io::Result<T> {
    part.ok_or_else(|| io::Error::other("the new process is incomplete"))
}
