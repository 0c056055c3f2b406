//! The database. Nothing outside this module knows SQL.

pub(crate) mod file;
mod games;
pub(crate) mod scores;
mod writer;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, SystemTime},
};

use rusqlite::Connection;
use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::{
        Mode,
        message::{DailyResults, Day, Leaderboard},
    },
};
use tokio::sync::Mutex;

pub(super) use self::games::{Guessed, NewGame, Stored, unknown_game};
use self::writer::Writer;

/// Every change is on disk before its method returns.
pub(crate) struct Store {
    // Dropped first: only the last connection to close folds the WAL into the file.
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
}

impl Store {
    /// Creates the file if there is none. The error is one line for the host.
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        let writer = Writer::start(file::open_and_migrate(path)?)?;
        Ok(Self { reader: Arc::new(Mutex::new(file::open_reader(path)?)), writer })
    }

    pub(super) async fn start(&self, token: Token, game: NewGame) -> Result<Stored, Refusal> {
        self.writer.run(move |db| games::start(db, token, &game, now())).await?
    }

    /// Goes through the writer, so that it sees every guess that was sent before it.
    pub(super) async fn load(&self, token: Token) -> Result<Stored, Refusal> {
        self.writer.run(move |db| games::resume(db, token)).await?
    }

    pub(super) async fn guess(
        &self,
        token: Token,
        pegs: Vec<u8>,
        row: Option<u8>,
    ) -> Result<Guessed, Refusal> {
        self.writer.run(move |db| games::guess(db, token, &pegs, row, now())).await?
    }

    pub(super) async fn rename(&self, token: Token, name: Name) -> Result<(), Refusal> {
        self.writer.run(move |db| games::rename(db, token, &name)).await
    }

    /// Deletes some of the unfinished games that nobody has touched for `age`.
    pub(crate) async fn expire(&self, age: Duration) -> Result<usize, Refusal> {
        self.writer.run(move |db| games::expire(db, now() - age.as_millis() as i64)).await
    }

    /// Whether a change could begin now.
    pub(crate) async fn check(&self) -> Result<(), Refusal> {
        self.writer.run(|_| Ok(())).await
    }

    pub(crate) async fn leaderboard(&self, mode: Mode) -> Result<Leaderboard, Refusal> {
        self.read(move |db| scores::leaderboard(db, mode, Day::at(now()))).await
    }

    pub(crate) async fn daily_results(&self, day: Option<Day>) -> Result<DailyResults, Refusal> {
        self.read(move |db| scores::daily_results(db, day.unwrap_or(Day::at(now())))).await
    }

    /// Commits what is queued, and closes the file.
    pub(crate) async fn close(&self) {
        if let Ok(nothing) = Connection::open_in_memory() {
            *self.reader.lock().await = nothing;
        }
        self.writer.stop().await;
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut db = self.reader.clone().lock_owned().await;
        let result = tokio::task::spawn_blocking(move || query(&*db.transaction()?)).await;
        result.map_err(|error| failed(&error))?.map_err(|error| failed(&error))
    }
}

pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

/// Logs the cause for the host, and words it for the player.
fn failed(cause: &dyn std::fmt::Display) -> Refusal {
    tracing::error!("the database failed: {cause}");
    let message = format!(
        "The relay's database failed ({cause}), so nothing changed. Try again in a moment."
    );
    Refusal::new(ErrorCode::Storage, message)
}
