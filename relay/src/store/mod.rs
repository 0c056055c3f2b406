//! The database: its file, its migrations, one writer and one reader. Each feature has its own SQL.

pub(crate) mod file;
mod location;
mod writer;

use std::{path::Path, sync::Arc, time::SystemTime};

use rusqlite::Connection;
use shared::Refusal;
use tokio::sync::Mutex;

pub(crate) use self::location::Database;
use self::writer::{Writer, failed};

/// Its clones share the connections.
#[derive(Clone)]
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

    /// Runs `work` after all that was sent before it, and returns once its changes are on disk.
    ///
    /// An error of `work` undoes other players' changes too, so a mere refusal belongs in `T`.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.writer.run(work).await
    }

    /// Runs `query` on what has been committed, without holding up the writer.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut db = self.reader.clone().lock_owned().await;
        let result = tokio::task::spawn_blocking(move || query(&*db.transaction()?)).await;
        result.map_err(|error| failed(&error))?.map_err(|error| failed(&error))
    }

    /// Whether a change could begin now.
    pub(crate) async fn check(&self) -> Result<(), Refusal> {
        self.write(|_| Ok(())).await
    }

    /// Commits what is queued, and closes the file.
    pub(crate) async fn close(&self) {
        if let Ok(nothing) = Connection::open_in_memory() {
            *self.reader.lock().await = nothing;
        }
        self.writer.stop().await;
    }
}

/// The time as it is stored, in Unix milliseconds.
pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}
