//! Opens the file, always after a check that does not touch it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Error, Result, anyhow, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

/// `user_version` counts those that have run. A released one is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];
/// "PEGB", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x5045_4742;
/// Outlasts `relay scores remove`, and still tells a player of a lock in good time.
pub(super) const LOCK_WAIT: Duration = Duration::from_secs(2);
/// Holds the pages that 10,000 games in play touch.
const CACHE_KIB: i32 = 32 * 1024;

/// For `relay serve`, the only command that creates or migrates the file.
pub(crate) fn open_and_migrate(path: &Path) -> Result<Connection> {
    let checked =
        if path.exists() { inspect(path, open_reader).map(drop) } else { create_folder(path) };
    if checked.is_ok() && is_in_use(path) {
        tracing::warn!(
            "another program has the database open. If it is a second relay, stop one: their players cannot see each other"
        );
    }
    checked.and_then(|()| migrate(path)).map_err(|error| explain(path, &error))
}

/// Opens a file of this or any older format, which another relay may be using.
pub(crate) fn open_read_only(path: &Path) -> Result<Connection> {
    open_any_format(path).map_err(|error| explain(path, &error))
}

/// The same for a file that is to become the database, and so gets the slower, whole check.
pub(super) fn open_backup(path: &Path) -> Result<Connection> {
    let open = || {
        ensure!(path.try_exists()?, "there is no such file");
        let db = open_any_format(path)?;
        ensure_sound(&db, "integrity_check").map(|()| db)
    };
    open().map_err(|error| anyhow!("Cannot restore from {}: {error}. Nothing was changed. Name a file from `relay backup`.", path.display()))
}

fn open_any_format(path: &Path) -> Result<Connection> {
    let db = inspect(path, |path| open_reader(path).or_else(|error| open_copy(path, error)))?;
    ensure!(version(&db)? > 0, "it is empty");
    Ok(db)
}

/// The file with `suffix` after its whole name, as SQLite names its own.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A name for a copy, such as `games.db.rescued-2026-12-24T143000.250Z`. Windows allows no colon.
pub(super) fn dated(path: &Path, kind: &str) -> PathBuf {
    let time = humantime::format_rfc3339_millis(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    beside(path, &format!(".{kind}-{time}").replace(':', ""))
}

/// A relay of any release holds a lock for as long as it runs. A file too damaged to lock is unused.
pub(super) fn is_in_use(path: &Path) -> bool {
    let locked =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE).and_then(|db| {
            db.busy_timeout(Duration::ZERO)?;
            db.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        });
    locked.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

/// Opens it for a change, which must suit every format: an older relay may still be running.
pub(crate) fn open_unmigrated(path: &Path) -> Result<Connection> {
    open_read_only(path)?;
    connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE).map_err(|error| explain(path, &error.into()))
}

fn explain(path: &Path, error: &Error) -> Error {
    let cure = match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            "It is damaged or the wrong file, and was left untouched. Restore a backup, or name"
        }
        Some(ErrorCode::DatabaseBusy) => "Stop the program that holds it, or name",
        Some(_) => "Make it and its folder writable, or name",
        None => "Name",
    };
    anyhow!("Cannot use the database {}: {error}. {cure} another file with --db.", path.display())
}

/// Even a reader must create files beside the database, unless it is told that nothing can change.
/// That holds where it may not create them and no relay has left any.
fn open_copy(path: &Path, error: rusqlite::Error) -> rusqlite::Result<Connection> {
    let cause = error.sqlite_error_code();
    if !matches!(cause, Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
        || beside(path, "-wal").exists()
    {
        return Err(error);
    }
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    connect(format!("file:{escaped}?immutable=1").as_ref(), flags)
}

pub(super) fn open_reader(path: &Path) -> rusqlite::Result<Connection> {
    let db = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // Opens the WAL now, while there is certainly a descriptor for it.
    version(&db)?;
    Ok(db)
}

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(LOCK_WAIT)?;
    db.set_prepared_statement_cache_capacity(64);
    // Otherwise SQLite plans a statement anew whenever its parameters change.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(db)
}

pub(super) fn create_folder(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| anyhow!("its folder cannot be created: {error}"))
}

fn version(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn inspect(path: &Path, open: fn(&Path) -> rusqlite::Result<Connection>) -> Result<Connection> {
    ensure!(!path.is_dir(), "it is a folder");
    let db = open(path)?;
    let (found, known) = (version(&db)?, MIGRATIONS.len());
    if found as usize > known {
        bail!(
            "it is from a newer release (format {found}; this one reads {known}) and was left untouched; upgrade the relay"
        );
    }
    let id: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let empty: bool =
        db.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))?;
    ensure!(empty || id == APPLICATION_ID, "it belongs to another program, and was left untouched");
    ensure_sound(&db, "quick_check").map(|()| db)
}

fn ensure_sound(db: &Connection, check: &str) -> Result<()> {
    let verdict: String = db.query_row(&format!("PRAGMA {check}(1)"), [], |row| row.get(0))?;
    if verdict != "ok" {
        let corrupt = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT);
        bail!(rusqlite::Error::SqliteFailure(corrupt, Some(verdict.replace('\n', " "))));
    }
    Ok(())
}

fn migrate(path: &Path) -> Result<Connection> {
    let mut db = connect(path, OpenFlags::default())?;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // Moves wait for each checkpoint, and a longer WAL has more pages that need copying only once.
    db.pragma_update(None, "wal_autocheckpoint", 4000)?;
    // Temporary files would need a descriptor and a writable folder at the worst moment.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY",
    )?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in MIGRATIONS.iter().skip(version(&transaction)? as usize) {
        transaction.execute_batch(migration)?;
    }
    // Written at every start, so that a file that cannot be written shows now.
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.commit()?;
    Ok(db)
}
