//! The host's commands on the database. They never migrate it, and so are safe beside a running
//! relay of this or any older release.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use rusqlite::Connection;
use shared::mastermind::{
    Mode,
    message::{Day, Win},
};

use crate::{
    mastermind::scores,
    output::say,
    store::{Database, file, now},
};

#[derive(Subcommand)]
pub(super) enum Scores {
    /// Show each leaderboard, with the id of each win
    List(Database),
    /// Take a win off the leaderboards. If it was the record, the next best is
    Remove {
        /// From `relay scores list`
        id: i64,
        #[command(flatten)]
        database: Database,
    },
}

#[derive(Args)]
pub(super) struct Backup {
    /// A file that does not exist yet
    to: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Scores {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::List(database) => list(&file::open_read_only(&existing(&database)?)?),
            Self::Remove { id, database } => {
                let db = file::open_unmigrated(&existing(&database)?)?;
                let removed = scores::remove(&db, id).map_err(|error| {
                    anyhow!("Cannot remove the win: {error}. Try again once it can be written.")
                })?;
                let win = removed
                    .with_context(|| format!("No win has the id {id}. See `relay scores list`."))?;
                say(format_args!("Removed {}", describe(&win)));
                Ok(())
            }
        }
    }
}

impl Backup {
    pub(super) fn run(self) -> Result<()> {
        let to = self.to.display();
        ensure!(!self.to.is_dir(), "{to} is a folder. Name a new file in it.");
        ensure!(!self.to.exists(), "{to} already exists. Name a new file.");
        file::open_read_only(&existing(&self.database)?)?
            .execute("VACUUM INTO ?", [self.to.to_string_lossy()])
            .map_err(|error| {
                anyhow!("Cannot write {to}: {error}. Name a file in a writable folder.")
            })?;
        say(format_args!("Copied the database to {to}."));
        Ok(())
    }
}

fn existing(database: &Database) -> Result<PathBuf> {
    let path = database.path()?;
    ensure!(
        path.exists(),
        "There is no database at {}. Name the relay's with --db.",
        path.display()
    );
    Ok(path)
}

fn list(db: &Connection) -> Result<()> {
    for &mode in Mode::ALL.iter().filter(|mode| mode.is_ranked()) {
        let board = scores::leaderboard(db, mode, Day::at(now()))?;
        for (period, wins) in [("all time", board.all_time), ("last seven days", board.week)] {
            say(format_args!(
                "{}, {period}:{}",
                mode.id(),
                if wins.is_empty() { " no wins" } else { "" }
            ));
            (1..)
                .zip(&wins)
                .for_each(|(place, win)| say(format_args!("{place:>4}. {}", describe(win))));
        }
    }
    Ok(())
}

fn describe(win: &Win) -> String {
    format!(
        "id {}: {}, won in {}, {:.1} s",
        win.id,
        win.name,
        win.guesses,
        f64::from(win.millis) / 1000.0
    )
}
