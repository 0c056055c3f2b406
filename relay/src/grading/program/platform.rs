//! What each system needs to start a shell command, and to end it with all its children.

use std::{
    io,
    path::Path,
    process::Stdio,
    sync::atomic::{AtomicBool, Ordering},
};

use tokio::{
    io::{AsyncRead, AsyncWrite},
    process::Child,
};

pub(super) type Reader = Box<dyn AsyncRead + Send + Unpin>;

pub(super) struct Process {
    pub(super) child: Child,
    pub(super) keyboard: Box<dyn AsyncWrite + Send + Unpin>,
    pub(super) screen: Reader,
    pub(super) errors: Reader,
}

/// A process and all that it starts.
pub(super) struct Family {
    id: u32,
    /// A variable in the environment of each, which finds those that have left the process group.
    #[cfg(unix)]
    mark: String,
    /// Afterwards the id may be another's.
    killed: AtomicBool,
}

impl Family {
    pub(super) fn kill(&self) {
        if !self.killed.swap(true, Ordering::Relaxed) {
            kill(self);
        }
    }
}

fn known<T>(part: Option<T>) -> io::Result<T> {
    part.ok_or_else(|| io::Error::other("the new process is incomplete"))
}

/// On a terminal, since C holds back its prompts from a pipe, and some programs refuse one.
#[cfg(unix)]
pub(super) fn spawn(
    prefix: Option<&str>,
    command: &str,
    folder: &Path,
) -> io::Result<(Process, Family)> {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

    let (terminal, its_end) = pty_process::open().map_err(io::Error::other)?;
    terminal.resize(pty_process::Size::new(24, 80)).map_err(io::Error::other)?;
    // An echoed reply could be taken for a prompt.
    let mut modes = tcgetattr(&its_end)?;
    modes.local_modes.remove(LocalModes::ECHO);
    tcsetattr(&its_end, OptionalActions::Now, &modes)?;

    let mark = format!("PEGBOARD_RUN_{:016x}", rand::random::<u64>());
    let script = format!("exec {} sh -c \"$0\"", prefix.unwrap_or_default().trim());
    let shell = pty_process::Command::new("sh").args(["-c", &script, command]);
    let shell = shell.current_dir(folder).env(&mark, "1").env("TERM", "dumb");
    let mut child = shell.stderr(Stdio::piped()).spawn(its_end).map_err(io::Error::other)?;
    let family = Family { id: known(child.id())?, mark, killed: false.into() };
    let ((screen, keyboard), errors) = (terminal.into_split(), known(child.stderr.take())?);
    let (keyboard, screen, errors) = (Box::new(keyboard), Box::new(screen), Box::new(errors));
    Ok((Process { child, keyboard, screen, errors }, family))
}

#[cfg(unix)]
fn kill(family: &Family) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};

    /// A process may fork while the list is read.
    const MAX_SWEEPS: usize = 10;

    let pid = |id: u32| Pid::from_raw(id.try_into().ok()?);
    pid(family.id).inspect(|&group| _ = kill_process_group(group, Signal::KILL));
    // Only Linux has these files.
    let marked = |entry: std::fs::DirEntry| {
        let id = pid(entry.file_name().to_str()?.parse().ok()?)?;
        let environment = std::fs::read(entry.path().join("environ")).ok()?;
        let mut variables = environment.split(|&byte| byte == 0);
        variables.any(|variable| variable.starts_with(family.mark.as_bytes())).then_some(id)
    };
    for _ in 0..MAX_SWEEPS {
        let all = std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(marked);
        if all.filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
            return;
        }
    }
}

#[cfg(windows)]
pub(super) fn spawn(
    prefix: Option<&str>,
    command: &str,
    folder: &Path,
) -> io::Result<(Process, Family)> {
    let mut shell = tokio::process::Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{} {command}\"", prefix.unwrap_or_default()));
    shell.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = shell.spawn()?;
    let family = Family { id: known(child.id())?, killed: false.into() };
    let keyboard = Box::new(known(child.stdin.take())?);
    let screen = Box::new(known(child.stdout.take())?);
    let errors = Box::new(known(child.stderr.take())?);
    Ok((Process { child, keyboard, screen, errors }, family))
}

#[cfg(windows)]
fn kill(family: &Family) {
    let arguments = ["/T", "/F", "/PID", &family.id.to_string()];
    let _ = std::process::Command::new("taskkill").args(arguments).output();
}
