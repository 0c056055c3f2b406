//! No other user of the machine can read what the relay stores.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use tempfile::TempDir;

use crate::support::{Program, Relay, run};

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

/// Gives how many files there are.
fn assert_private_files(folder: &Path) -> usize {
    let files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    for file in &files {
        assert_eq!(mode(file), 0o600, "{file:?}");
    }
    files.len()
}

#[tokio::test]
async fn a_new_database_and_its_folders_are_private_and_an_open_one_is_made_so() {
    let home = TempDir::new().unwrap();
    let prelude = format!("umask 0; export HOME='{}'; unset XDG_DATA_HOME", home.path().display());
    let folder = home.path().join(".local/share/pegboard");
    for _ in 0..2 {
        let mut relay = Program::start(&prelude, "serve --bind 0");
        relay.address().await;
        // The database, SQLite's two files, the lock and the owner's secret.
        assert_eq!((mode(&folder), assert_private_files(&folder)), (0o700, 5));
        relay.signal("KILL").await;
        relay.end().await;
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        for name in ["pegboard.db", "pegboard.db-wal", "pegboard.db-shm", "pegboard.db.owner"] {
            fs::set_permissions(folder.join(name), Permissions::from_mode(0o644)).unwrap();
        }
    }
}

#[tokio::test]
async fn every_copy_is_private_too() {
    let mut relay = Relay::start_after("umask 0", "").await;
    let backup = relay.back_up().await;
    fs::rename(relay.file(), relay.file().with_extension("gone")).unwrap();
    relay.get("/healthz", "").await;
    relay.program.signal("TERM").await;
    relay.program.end().await;
    fs::copy(&backup, relay.file()).unwrap();
    fs::set_permissions(relay.file(), Permissions::from_mode(0o644)).unwrap();
    assert_eq!(run(&relay.command("restore", &backup)).await.code, Some(0));
    assert!(relay.beside("rescued").is_some() && relay.beside("replaced").is_some());
    assert_private_files(backup.parent().unwrap());
}
