//! Linux and macOS.

use std::{
    fs::{self, DirBuilder, File, Metadata, Permissions},
    io,
    os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, chown},
    path::Path,
    process::Stdio,
    sync::Once,
};

use futures::FutureExt;
use rustix::{
    process::{Pid, Signal, kill_process, kill_process_group},
    termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr},
};
use tokio::signal::unix::{SignalKind, signal};

use super::process::{Process, known};

/// So that a port can be opened again while its last connections linger.
pub(crate) const REUSES_ADDRESSES: bool = true;
/// A process may fork while the list of them is read.
const MAX_SWEEPS: usize = 10;

/// A process and all that it starts.
pub(crate) struct ProcessGroup {
    id: u32,
    /// A variable in the environment of each, which finds those that have left the process group.
    mark: String,
    /// Afterwards the id may be another's.
    killed: Once,
}

/// On a terminal, since C holds back its prompts from a pipe, and some programs refuse one.
pub(crate) fn spawn(
    prefix: Option<&str>,
    command: &str,
    folder: &Path,
) -> io::Result<(Process, ProcessGroup)> {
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
    let group = ProcessGroup { id: known(child.id())?, mark, killed: Once::new() };
    let ((screen, keyboard), errors) = (terminal.into_split(), known(child.stderr.take())?);
    let (keyboard, screen, errors) = (Box::new(keyboard), Box::new(screen), Box::new(errors));
    let exit = async move { child.wait().await.ok() }.boxed().shared();
    Ok((Process { exit, keyboard, screen, errors }, group))
}

impl ProcessGroup {
    pub(crate) fn kill(&self) {
        let pid = |id: u32| Pid::from_raw(id.try_into().ok()?);
        // Only Linux has these files.
        let marked = |entry: fs::DirEntry| {
            let id = pid(entry.file_name().to_str()?.parse().ok()?)?;
            let environment = fs::read(entry.path().join("environ")).ok()?;
            let mut variables = environment.split(|&byte| byte == 0);
            variables.any(|variable| variable.starts_with(self.mark.as_bytes())).then_some(id)
        };
        self.killed.call_once(|| {
            if let Some(group) = pid(self.id) {
                let _ = kill_process_group(group, Signal::KILL);
            }
            for _ in 0..MAX_SWEEPS {
                let all = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(marked);
                if all.filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
                    return;
                }
            }
        });
    }
}

pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// The terminal was closed.
pub(crate) fn hang_up_signal() -> io::Result<impl Future<Output = ()>> {
    let mut hang_up = signal(SignalKind::hangup())?;
    Ok(async move { _ = hang_up.recv().await })
}

/// A write past `ulimit -f` then fails as on a full disk, and does not kill the process.
pub(crate) fn outlive_file_size_limit() -> io::Result<()> {
    signal(SignalKind::from_raw(Signal::XFSZ.as_raw())).map(drop)
}

/// Tells a file from another that takes its name. It does not open the file, since closing it again
/// would drop SQLite's locks.
pub(crate) fn file_identity(path: &Path) -> Option<(u64, u64)> {
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// So that a service can write what root has put in its folder.
pub(crate) fn take_ownership_from(model: &Metadata, path: &Path) -> io::Result<()> {
    if fs::metadata(path)?.uid() == model.uid() {
        Ok(())
    } else {
        chown(path, Some(model.uid()), Some(model.gid()))
    }
}

/// With its parents. Those that are new are for this user alone.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Opens a file for writing. If it is new, it is for this user alone.
pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).mode(0o600).open(path)
}

/// Leaves only its owner any access, if everyone had some. Access for a group alone was given on purpose.
pub(crate) fn make_private(path: &Path) -> io::Result<()> {
    match fs::metadata(path)?.mode() {
        mode if mode & 0o007 == 0 => Ok(()),
        mode => fs::set_permissions(path, Permissions::from_mode(mode & 0o700)),
    }
}
