//! Opens the file: checks it without touching it, and then migrates it.

use std::{fs, path::Path, time::Duration};

use anyhow::{Result, anyhow, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

/// `user_version` counts those that have run. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];
/// "PEGB", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x5045_4742;
/// Outlasts `relay scores remove`, and still tells a player of a lock in good time.
const LOCK_WAIT: Duration = Duration::from_secs(2);
/// Holds the pages that 10,000 games in play touch.
const CACHE_KIB: i32 = 32 * 1024;

pub(super) fn open(path: &Path) -> Result<Connection> {
    let checked = if path.exists() { inspect(path) } else { create_folder(path) };
    checked.and_then(|()| migrate(path)).map_err(|error| {
        let cure = match error
            .downcast_ref::<rusqlite::Error>()
            .and_then(rusqlite::Error::sqlite_error_code)
        {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                "It is damaged or the wrong file, and was left untouched. Restore a backup, or name"
            }
            Some(ErrorCode::DatabaseBusy) => "Stop the program that holds it, or name",
            Some(_) => "Make it and its folder writable, or name",
            None => "Name",
        };
        anyhow!(
            "Cannot use the database {}: {error}. {cure} another file with --db.",
            path.display()
        )
    })
}

pub(super) fn open_reader(path: &Path) -> Result<Connection> {
    let db = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // Opens the WAL now, while there is certainly a descriptor for it.
    version(&db)?;
    Ok(db)
}

fn connect(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(LOCK_WAIT)?;
    db.set_prepared_statement_cache_capacity(32);
    // Otherwise SQLite plans a statement anew whenever its parameters change.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(db)
}

fn create_folder(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| anyhow!("its folder cannot be created: {error}"))
}

fn version(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn inspect(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "it is a folder");
    let db = open_reader(path)?;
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
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        let corrupt = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT);
        bail!(rusqlite::Error::SqliteFailure(corrupt, Some(verdict.replace('\n', " "))));
    }
    Ok(())
}

fn migrate(path: &Path) -> Result<Connection> {
    let mut db = connect(path, OpenFlags::default())?;
    db.pragma_update(None, "cache_size", -CACHE_KIB)?;
    // Guesses wait for each checkpoint, and a longer WAL has more pages that need copying only once.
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
