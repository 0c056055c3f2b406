//! Linux and macOS.

use std::{
    fs::{self, DirBuilder, File, Metadata, Permissions},
    io,
    os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, chown},
    path::Path,
};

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
