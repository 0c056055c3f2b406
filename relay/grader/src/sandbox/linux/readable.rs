//! What a confined program may read: the system's programs, the compilers, and what the teacher shares.

use std::{
    env, fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::sandbox::{Sandbox, TeachersFiles};

const SYSTEM: [&str; 12] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/nix/store",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/var/cache/fontconfig",
];
/// What a compiler needs beside the folder of its commands. The rest, as in `~/.local` or
/// `~/.cargo`, may be private.
const BESIDE_COMMANDS: [&str; 9] = [
    "conf",
    "include",
    "jre",
    "lib",
    "lib64",
    "libexec",
    "pyvenv.cfg",
    "release",
    "x86_64-conda-linux-gnu",
];

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Readable {
    pub(super) paths: Vec<PathBuf>,
    /// Some lie where another user cannot go, as in /root. The program then keeps root's right to
    /// pass through any folder, and Landlock holds it to these paths.
    pub(super) need_roots_right: bool,
}

impl Readable {
    pub(super) fn list(
        sandbox: &Sandbox,
        files: &TeachersFiles,
        may_keep_roots_right: bool,
    ) -> Self {
        let mut private = existing(files.private.iter().cloned().chain([sandbox.folder().into()]));
        // A folder of commands may be, or lie directly in, one that holds the teacher's own files.
        let beside_private = private.iter().filter_map(|path| Some(path.parent()?.to_owned()));
        let personal = existing(beside_private.chain(env::home_dir()).chain(env::current_dir()));
        let mut wanted: Vec<PathBuf> = SYSTEM.map(PathBuf::from).into();
        for folder in &sandbox.toolchains.command_folders {
            let folder = folder.canonicalize().unwrap_or_else(|_| folder.clone());
            if let Some(prefix) =
                folder.parent().filter(|prefix| !personal.iter().any(|own| own == prefix))
            {
                wanted.extend(BESIDE_COMMANDS.map(|name| prefix.join(name)));
            }
            if !personal.iter().any(|own| own.starts_with(&folder)) {
                wanted.push(folder);
            }
        }
        let mut wanted = existing(wanted.into_iter().chain(files.shared.iter().cloned()));
        wanted.sort();
        wanted.dedup_by(|inner, outer| inner.starts_with(outer));

        let is_closed = |path: &Path| {
            fs::metadata(path)
                .is_ok_and(|file| file.mode() & if file.is_dir() { 0o001 } else { 0o004 } == 0)
        };
        let scratch = sandbox.folder().to_owned();
        let need_roots_right = may_keep_roots_right
            && wanted.iter().chain([&scratch]).any(|path| path.ancestors().any(is_closed));
        if need_roots_right {
            let settings =
                WalkDir::new("/etc").into_iter().flatten().filter(|entry| !entry.path_is_symlink());
            private.extend(settings.map(|entry| entry.into_path()).filter(|path| is_closed(path)));
        }
        Self {
            paths: wanted.iter().flat_map(|path| without(path, &private)).collect(),
            need_roots_right,
        }
    }
}

fn existing(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.filter_map(|path| path.canonicalize().ok()).collect()
}

/// Landlock can only allow, so a folder that holds something private is allowed part by part.
fn without(path: &Path, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.iter().any(|own| own == path) {
        Vec::new()
    } else if private.iter().any(|own| own.starts_with(path)) {
        let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        entries.filter(|part| !part.is_symlink()).flat_map(|part| without(&part, private)).collect()
    } else {
        vec![path.into()]
    }
}

#[test]
fn a_folder_that_holds_the_class_is_allowed_around_it() {
    let top = tempfile::TempDir::new().unwrap();
    for folder in ["lib", "src/class/work", "src/other"] {
        fs::create_dir_all(top.path().join(folder)).unwrap();
    }
    std::os::unix::fs::symlink("class", top.path().join("src/link")).unwrap();
    let mut allowed = without(top.path(), &[top.path().join("src/class")]);
    allowed.sort();
    assert_eq!(allowed, ["lib", "src/other"].map(|folder| top.path().join(folder)));
}
