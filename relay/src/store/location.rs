//! Which file is the database.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::{copies, file, names::dated};
use crate::platform::make_private;

/// What `sudo`, `doas` and `pkexec` set in place of the caller's own variables.
const SIGNS_OF_ANOTHER_USER: [&str; 3] = ["SUDO_USER", "DOAS_USER", "PKEXEC_UID"];

#[derive(Args, Debug)]
pub(crate) struct Database {
    /// The SQLite file [default: pegboard/pegboard.db in the user's local data folder]
    #[arg(long, env = "RELAY_DB", value_name = "FILE")]
    db: Option<PathBuf>,
}

impl Database {
    /// For `relay serve`, which creates it if need be.
    pub(crate) fn to_serve(&self) -> Result<PathBuf> {
        if let Some(named) = &self.db {
            return Ok(named.clone());
        }
        let path = default_in(dirs::data_local_dir())?;
        move_if_new(&default_in(dirs::data_dir())?, &path)?;
        if let Some(folder) = path.parent().filter(|folder| folder.exists()) {
            make_private(folder)?;
        }
        Ok(path)
    }

    /// For `relay restore`, which creates only a database that was named.
    pub(crate) fn to_restore(&self) -> Result<PathBuf> {
        self.db
            .clone()
            .map_or_else(|| self.existing(), Ok)
            .map_err(|error| anyhow!("{error} A database that --db names is created if need be."))
    }

    /// For the other commands.
    pub(crate) fn existing(&self) -> Result<PathBuf> {
        let path = match &self.db {
            Some(named) => named.clone(),
            None => {
                ensure!(
                    SIGNS_OF_ANOTHER_USER.into_iter().all(|name| env::var_os(name).is_none()),
                    "Under sudo, RELAY_DB is dropped and the data folder is another user's. Name the relay's database with --db."
                );
                default_in(dirs::data_local_dir())?
            }
        };
        let shown = path.display();
        let exists = path.try_exists().map_err(|error| {
            anyhow!("Cannot look for {shown}: {error}. Run this as the relay's user, or as root.")
        })?;
        ensure!(exists, "There is no database at {shown}. Name the relay's with --db.");
        Ok(path)
    }
}

fn default_in(data_folder: Option<PathBuf>) -> Result<PathBuf> {
    let folder = data_folder.context("This user has no data folder. Name a file with --db.")?;
    Ok(folder.join("pegboard").join("pegboard.db"))
}

/// On Windows, format 3 lay in the roaming folder. That may be a network share, where SQLite's
/// write-ahead log does not work. Elsewhere the two paths are one.
fn move_if_new(roaming: &Path, local: &Path) -> Result<()> {
    if local.exists() || !roaming.exists() {
        return Ok(());
    }
    ensure!(
        !file::is_in_use(roaming),
        "A relay is using {}. Stop it, and start this one again.",
        roaming.display()
    );
    file::create_folder(local)?;
    copies::back_up(roaming, local)?;
    fs::rename(roaming, dated(roaming, "moved"))?;
    tracing::info!("the database has moved from {}", roaming.display());
    Ok(())
}

#[test]
fn a_database_in_the_roaming_folder_moves_whole_and_once() {
    let home = tempfile::tempdir().unwrap();
    let [roaming, local] =
        ["Roaming", "Local"].map(|folder| default_in(Some(home.path().join(folder))).unwrap());
    file::create_folder(&roaming).unwrap();
    fs::write(&roaming, include_bytes!("../../../tests/released/71e8419/games.db")).unwrap();
    let games = |path: &Path| -> u32 {
        let db = rusqlite::Connection::open(path).unwrap();
        db.query_row("SELECT count(*) FROM games", [], |row| row.get(0)).unwrap()
    };
    let before = games(&roaming);
    for _ in 0..2 {
        move_if_new(&roaming, &local).unwrap();
        assert_eq!((games(&local), roaming.exists()), (before, false));
    }
}
