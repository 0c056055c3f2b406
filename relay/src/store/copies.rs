//! Backups, and putting one back. Each file is made under another name, and so appears whole or not at all.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::{
    file,
    names::{beside, dated},
};
use crate::platform::{make_private, take_ownership_from};

pub(crate) fn back_up(database: &Path, to: &Path) -> Result<()> {
    let shown = to.display();
    ensure!(!to.is_dir(), "{shown} is a folder. Name a new file in it.");
    ensure!(!to.exists(), "{shown} already exists. Name a new file.");
    let is_placed = to.file_name().is_some() && folder(to).is_ok_and(|folder| folder.is_dir());
    ensure!(is_placed, "There is no folder for {shown}. Make it, or name another file.");
    write_copy(&file::open_read_only(database)?, to)
}

pub(super) fn write_copy(db: &Connection, to: &Path) -> Result<()> {
    let written =
        draft(db, to).and_then(|draft| Ok(draft.persist_noclobber(to).map_err(io::Error::from)?));
    written.map(drop).map_err(|error| {
        anyhow!(
            "Cannot write {}: {error}. It needs a writable folder with room for it.",
            to.display()
        )
    })
}

/// Gives the name under which the database that it replaced is kept.
pub(crate) fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>> {
    ensure!(
        !(beside(backup, "-wal").exists() && file::is_in_use(backup)),
        "{} is a database in use, and no backup. Name the backup first, and the database with --db.",
        backup.display()
    );
    let source = file::open_backup(backup)?;
    // Through any link, so that the file that the relay opens is the one replaced.
    let database = &dunce::canonicalize(database).unwrap_or_else(|_| database.into());
    ensure!(
        dunce::canonicalize(backup)? != *database,
        "That is the database itself. Name a backup."
    );
    let shown = database.display();
    ensure!(!database.is_dir(), "{shown} is a folder. Name the database in it with --db.");
    let failed = |error: anyhow::Error| {
        anyhow!(
            "Cannot restore {shown}: {error}. Make its folder writable, with room for two copies."
        )
    };
    file::create_folder(database).map_err(failed)?;
    let draft = draft(&source, database).map_err(failed)?;
    ensure!(
        !file::is_in_use(database),
        "{shown} is in use, and was left untouched. Stop the relay, and try again."
    );
    replace(database, draft).map_err(|error| failed(error.into()))
}

/// A copy of `db`, on disk and in the folder of `destination`. It is deleted if it is dropped.
fn draft(db: &Connection, destination: &Path) -> Result<NamedTempFile> {
    let draft = tempfile::Builder::new()
        .prefix(".pegboard-")
        .suffix(".part")
        .tempfile_in(folder(destination)?)?;
    db.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn replace(database: &Path, draft: NamedTempFile) -> io::Result<Option<PathBuf>> {
    let old = fs::metadata(database).ok();
    take_ownership_from(
        &old.clone().map_or_else(|| fs::metadata(folder(database)?), Ok)?,
        draft.path(),
    )?;
    let kept = dated(database, "replaced");
    if let Some(old) = &old {
        fs::set_permissions(draft.path(), old.permissions())?;
        make_private(draft.path())?;
        fs::copy(database, &kept)?;
        make_private(&kept)?;
    }
    // They belong to the old file, and would damage the new one.
    for part in ["-wal", "-shm"].into_iter().filter(|part| beside(database, part).exists()) {
        fs::rename(beside(database, part), beside(&kept, part))?;
    }
    draft.persist(database)?;
    Ok(old.map(|_| kept))
}

fn folder(file: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(file)?;
    path.pop();
    Ok(path)
}
