//! `relay backup` and `relay restore`.

use std::{
    fs,
    os::unix::fs::{MetadataExt, chown, symlink},
};

use tempfile::TempDir;

use crate::support::{Client, Program, Relay, contains, run};

#[tokio::test]
async fn a_backup_of_a_running_relay_can_take_its_place_once_that_has_stopped() {
    let mut relay = Relay::start("").await;
    let (mut player, token, secret) = relay.classic().await;
    player.guess(&Client::wrong(&secret)).await;
    let copy = relay.back_up().await;
    contains(&run(&relay.command("backup", &copy)).await.err, "already exists");
    contains(&run(&relay.command("restore", &copy)).await.err, "is in use");
    let swapped = format!("restore '{}' --db '{}'", relay.file().display(), copy.display());
    contains(&run(&swapped).await.err, "Name the backup first");
    player.guess(&secret).await;

    // A kill leaves a write-ahead log, which must not be applied to the backup.
    relay.program.signal("KILL").await;
    relay.program.end().await;
    // As a service's own user, where the tests may give a file away.
    let _ = chown(relay.file(), Some(4242), Some(4242));
    let owner = || fs::metadata(relay.file()).map(|file| (file.uid(), file.mode())).unwrap();
    let before = owner();
    contains(&run(&relay.command("restore", &copy)).await.out, "What it held before is in");
    assert_eq!(owner(), before);
    let replaced = relay.beside("replaced").unwrap();
    contains(
        &run(&format!("scores list --db '{}'", replaced.display())).await.out,
        "Ada (a program), won in 2",
    );
    relay.restart("").await;
    assert_eq!(relay.rows(&token).await, 1);
}

#[tokio::test]
async fn a_backup_that_fails_leaves_no_file() {
    let (relay, folder) = (Relay::start("").await, TempDir::new().unwrap());
    let command = relay.command("backup", &folder.path().join("copy.db"));
    let ended = Program::start("ulimit -f 16", &command).end().await;
    contains(&ended.err, "Cannot write");
    assert_eq!((ended.code, fs::read_dir(&folder).unwrap().count()), (Some(1), 0));
}

#[tokio::test]
async fn an_empty_or_damaged_backup_is_refused_and_changes_nothing() {
    let mut relay = Relay::start("").await;
    let copy = relay.back_up().await;
    relay.classic().await;
    relay.program.signal("TERM").await;
    relay.program.end().await;
    let (good, live) = (fs::read(&copy).unwrap(), fs::read(relay.file()).unwrap());
    for (content, cause) in [
        (Vec::new(), "it is empty"),
        (b"This is a letter, not a database.".repeat(50), "not a database"),
        (good[..good.len() / 2].to_vec(), "malformed"),
    ] {
        fs::write(&copy, content).unwrap();
        let ended = run(&relay.command("restore", &copy)).await;
        contains(&ended.err, cause);
        assert_eq!(ended.code, Some(1));
        assert!(fs::read(relay.file()).unwrap() == live);
    }
    assert_eq!(relay.beside("replaced"), None);
    let (file, folder) = (relay.file(), copy.parent().unwrap());
    let into_folder = format!("restore '{}' --db '{}'", file.display(), folder.display());
    contains(&run(&into_folder).await.err, "is a folder");
    contains(&run(&relay.command("backup", &folder.join("new/copy.db"))).await.err, "no folder");
}

#[tokio::test]
async fn a_folder_that_cannot_be_entered_is_not_taken_for_an_empty_one() {
    // Root can enter any real folder, but not a link to itself.
    let folder = TempDir::new().unwrap();
    let closed = folder.path().join("closed");
    symlink(&closed, &closed).unwrap();
    let ended = run(&format!("scores list --db '{}/games.db'", closed.display())).await;
    contains(&ended.err, "Cannot look for");
}

#[tokio::test]
async fn no_command_takes_the_wrong_user_s_data_folder_for_the_relay_s() {
    let (relay, home) = (Relay::start("").await, TempDir::new().unwrap());
    let backup = relay.back_up().await;
    let own_home =
        format!("export HOME='{}'; unset XDG_DATA_HOME SUDO_USER", home.path().display());
    let restore = format!("restore '{}'", backup.display());
    let ended = Program::start(&own_home, &restore).end().await;
    contains(&ended.err, "Name the relay's with --db");
    assert_eq!((ended.code, fs::read_dir(&home).unwrap().count()), (Some(1), 0));

    // Now that user has a database too, from once trying the relay out.
    let mut tried = Program::start(&own_home, "serve --bind 0");
    tried.address().await;
    tried.signal("TERM").await;
    tried.end().await;
    let back_up = format!("backup '{}/copy.db'", home.path().display());
    for command in [&restore, &back_up, "scores list"] {
        let ended =
            Program::start(&format!("{own_home}; export SUDO_USER=ada"), command).end().await;
        contains(&ended.err, "Under sudo");
        assert_eq!(ended.code, Some(1));
    }
    assert_eq!(Program::start(&own_home, &restore).end().await.code, Some(0));
}
