//! Backups, and putting one back. Each file is made under another name, and so appears whole or not at all.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::NamedTempFile;

use super::{
    clock::now,
    file::{self, beside},
};
use crate::platform::take_ownership_from;

pub(crate) fn back_up(database: &Path, to: &Path) -> Result<()> {
    let shown = to.display();
    ensure!(!to.is_dir(), "{shown} is a folder. Name a new file in it.");
    ensure!(!to.exists(), "{shown} already exists. Name a new file.");
    let db = file::open_read_only(database)?;
    let write =
        || anyhow::Ok(draft(&db, to)?.persist_noclobber(to).map(drop).map_err(io::Error::from)?);
    write().map_err(|error| {
        anyhow!("Cannot write {shown}: {error}. Name a file in a writable folder with room for it.")
    })
}

/// Gives the name under which the database that it replaced is kept.
pub(crate) fn restore(backup: &Path, database: &Path) -> Result<Option<PathBuf>> {
    let source = file::open_backup(backup)?;
    // Through any link, so that the file that the relay opens is the one replaced.
    let database = &fs::canonicalize(database).unwrap_or_else(|_| database.into());
    ensure!(fs::canonicalize(backup)? != *database, "That is the database itself. Name a backup.");
    let failed = |error: anyhow::Error| {
        anyhow!(
            "Cannot restore {}: {error}. Make its folder writable, with room for two copies.",
            database.display()
        )
    };
    file::create_folder(database).map_err(failed)?;
    let draft = draft(&source, database).map_err(failed)?;
    ensure_unused(database)?;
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

/// A relay of any release holds a lock for as long as it runs. A file too damaged to lock is unused.
fn ensure_unused(database: &Path) -> Result<()> {
    let locked =
        Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE).and_then(|db| {
            db.busy_timeout(std::time::Duration::ZERO)?;
            db.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        });
    if locked.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)) {
        bail!(
            "{} is in use, and was left untouched. Stop the relay, and try again.",
            database.display()
        );
    }
    Ok(())
}

fn replace(database: &Path, draft: NamedTempFile) -> io::Result<Option<PathBuf>> {
    let old = fs::metadata(database).ok();
    take_ownership_from(
        &old.clone().map_or_else(|| fs::metadata(folder(database)?), Ok)?,
        draft.path(),
    )?;
    let kept = beside(database, &format!(".replaced-{}", now()));
    if let Some(old) = &old {
        fs::set_permissions(draft.path(), old.permissions())?;
        fs::copy(database, &kept)?;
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
