//! What `relay serve` does to make the database its own: it alone serves it, and its user alone reads it.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow, bail};
use shared::Token;

use super::names::{all_beside, beside};
use crate::platform::{make_private, open_private};

/// What follows the database's name in those of SQLite's own files, the owner's secret and our copies.
const COMPANIONS: [&str; 5] = ["-wal", "-shm", ".owner", ".replaced-", ".rescued-"];

/// Keeps other relays out until the file is dropped or the process ends. SQLite's own locks cannot
/// tell a relay from a backup that is under way.
pub(super) fn lock(database: &Path) -> Result<File> {
    let file = open_private(&beside(database, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!("another relay is serving it; stop that one first"),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// These files hold tokens, fleets and the daily's secret.
pub(super) fn keep_from_other_users(database: &Path) -> io::Result<()> {
    make_private(database)?;
    for file in COMPANIONS.into_iter().flat_map(|suffix| all_beside(database, suffix)) {
        if let Err(error) = make_private(&file) {
            tracing::warn!("cannot keep other users out of {}: {error}", file.display());
        }
    }
    Ok(())
}

/// The secret by which the relay knows whoever started it. It has a file of its own, so that no
/// backup holds it, and deleting that file makes a new one.
pub(super) fn owner_secret(database: &Path) -> Result<Token> {
    let path = beside(database, ".owner");
    if let Some(secret) = fs::read_to_string(&path).ok().and_then(|text| text.parse().ok()) {
        return Ok(secret);
    }
    let secret = Token::random(&mut rand::rng());
    let write = || {
        let mut file = open_private(&path)?;
        file.set_len(0)?;
        writeln!(file, "{secret}")?;
        file.sync_all()
    };
    write().map_err(|error| anyhow!("Cannot write {}: {error}.", path.display()))?;
    Ok(secret)
}
