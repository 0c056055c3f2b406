//! The host's commands on the database. They are safe beside a running relay.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use shared::mastermind::{Mode, message::Win};

use super::say;
use crate::{mastermind::Store, options::Database};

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
    pub(super) async fn run(self) -> Result<()> {
        match self {
            Self::List(database) => with_store(&database, list).await,
            Self::Remove { id, database } => {
                let removed =
                    with_store(&database, async |store| Ok(store.remove_win(id).await?)).await?;
                let win = removed
                    .with_context(|| format!("No win has the id {id}. See `relay scores list`."))?;
                say(format_args!("Removed {}", describe(&win)));
                Ok(())
            }
        }
    }
}

impl Backup {
    pub(super) async fn run(self) -> Result<()> {
        let to = self.to.display();
        ensure!(!self.to.is_dir(), "{to} is a folder. Name a new file in it.");
        ensure!(!self.to.exists(), "{to} already exists. Name a new file.");
        let failed =
            |error| anyhow!("Cannot write {to}: {error}. Name a file in a writable folder.");
        with_store(&self.database, async |store| store.back_up(&self.to).await.map_err(failed))
            .await?;
        say(format_args!("Copied the database to {to}."));
        Ok(())
    }
}

async fn with_store<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> Result<T>,
) -> Result<T> {
    let path = database.path()?;
    ensure!(
        path.exists(),
        "There is no database at {}. Name the relay's with --db.",
        path.display()
    );
    let store = Store::open(&path)?;
    let result = work(&store).await;
    store.close().await;
    result
}

async fn list(store: &Store) -> Result<()> {
    for &mode in Mode::ALL.iter().filter(|mode| mode.is_ranked()) {
        let board = store.leaderboard(mode).await?;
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
