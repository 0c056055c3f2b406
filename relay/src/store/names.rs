//! The names of the files beside the database.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use jiff::Timestamp;

/// The file with `suffix` after its whole name, as SQLite names its own.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A name for a copy, such as `games.db.rescued-2026-12-24T143000.250Z`. Windows allows no colon.
pub(super) fn dated(path: &Path, kind: &str) -> PathBuf {
    let time = Timestamp::try_from(SystemTime::now()).unwrap_or_default();
    beside(path, &format!(".{kind}-{}", time.strftime("%Y-%m-%dT%H%M%S%.3fZ")))
}

/// Every file whose name begins as that of [`beside`] would. `path` must be absolute.
pub(super) fn all_beside(path: &Path, suffix: &str) -> Vec<PathBuf> {
    let start = beside(path, suffix);
    let entries = path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.to_string_lossy().starts_with(&*start.to_string_lossy()));
    files
}
