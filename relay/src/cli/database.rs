//! The host's commands on the database. They never migrate it, so they suit a relay of this or any
//! older release.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{ArgGroup, Args, Subcommand};
use rusqlite::Connection;
use shared::{
    Name,
    mastermind::{
        Mode,
        message::{Day, Win},
    },
};

use crate::{
    mastermind::scores::{self, Selection},
    output::{print, say},
    store::{Database, copies, file, now},
};

#[derive(Subcommand)]
pub(super) enum Scores {
    /// Show each leaderboard, with the id of each win
    List(Database),
    /// Take wins off the leaderboards. If one was the record, the next best is
    Remove(Remove),
}

#[derive(Args)]
#[command(group(ArgGroup::new("which").required(true).multiple(true)))]
pub(super) struct Remove {
    /// One win, by its id in `relay scores list`
    #[arg(group = "which")]
    id: Option<i64>,
    /// Every win under this name, in any letter case
    #[arg(long, group = "which")]
    name: Option<Name>,
    /// Every win from this local time on, such as 2026-12-24 or "2026-12-24 14:30"
    #[arg(long, group = "which", value_name = "TIME")]
    since: Option<String>,
    /// Every win before this time
    #[arg(long, group = "which", value_name = "TIME")]
    until: Option<String>,
    /// Only say what would be removed
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
pub(super) struct Backup {
    /// A file that does not exist yet
    to: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
pub(super) struct Restore {
    /// A file from `relay backup`, of this release or an older one
    from: PathBuf,
    #[command(flatten)]
    database: Database,
}

impl Scores {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::List(database) => list(&file::open_read_only(&existing(&database)?)?),
            Self::Remove(remove) => remove.run(),
        }
    }
}

impl Remove {
    fn run(self) -> Result<()> {
        let mut db = file::open_unmigrated(&existing(&self.database)?)?;
        let time = |text: Option<String>| text.map(|text| unix_millis(&db, &text)).transpose();
        let (since, until) = (time(self.since)?, time(self.until)?);
        let name = self.name.map(|name| name.to_string());
        let wins = scores::select(&db, &Selection { id: self.id, name, since, until })?;
        let which = self.id.map_or("fits that".into(), |id| format!("has the id {id}"));
        let best =
            wins.last().with_context(|| format!("No win {which}. See `relay scores list`."))?;
        if !self.dry_run {
            scores::remove(&mut db, &wins).map_err(|error| {
                anyhow!("Cannot remove the win: {error}. Try again once it can be written.")
            })?;
        }
        let verb = if self.dry_run { "Would remove" } else { "Removed" };
        print(match wins.len() {
            1 => format!("{verb} {}", describe(best)),
            count => format!("{verb} {count} wins. The best is {}", describe(best)),
        })
    }
}

fn unix_millis(db: &Connection, text: &str) -> Result<i64> {
    // Without the pattern, SQLite would take a bare time as one of the year 2000.
    let query = "SELECT iif(?1 GLOB '????-??-??*', 1000 * unixepoch(?1, 'utc'), NULL)";
    db.query_row(query, [text.trim()], |row| row.get::<_, Option<i64>>(0))?.with_context(|| {
        format!("Cannot read the time {text:?}. Write it as 2026-12-24 or \"2026-12-24 14:30\".")
    })
}

impl Backup {
    pub(super) fn run(self) -> Result<()> {
        copies::back_up(&existing(&self.database)?, &self.to)?;
        print(format_args!("Copied the database to {}.", self.to.display()))
    }
}

impl Restore {
    pub(super) fn run(self) -> Result<()> {
        let database = self.database.path()?;
        let kept = copies::restore(&self.from, &database)?;
        let before = kept.map_or("There was no such file before.".into(), |kept| {
            format!("What it held before is in {}.", kept.display())
        });
        print(format_args!(
            "{} is now a copy of {}. {before}",
            database.display(),
            self.from.display()
        ))
    }
}

fn existing(database: &Database) -> Result<PathBuf> {
    let path = database.path()?;
    let shown = path.display();
    let exists = path.try_exists().map_err(|error| {
        anyhow!("Cannot look for {shown}: {error}. Run this as the relay's user, or as root.")
    })?;
    ensure!(exists, "There is no database at {shown}. Name the relay's with --db.");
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
