//! Windows. `unix.rs` says what each item is for.

use std::{
    fs::{self, File, Metadata},
    io,
    path::Path,
};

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
