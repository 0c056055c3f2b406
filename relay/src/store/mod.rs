//! The database: its file, its migrations, one writer and one reader. Each feature has its own SQL.

mod clock;
pub(crate) mod copies;
pub(crate) mod file;
mod location;
mod watch;
mod writer;

use std::{fs, path::Path, sync::Arc, time::Duration};

use rusqlite::Connection;
use shared::Refusal;
use tokio::sync::Mutex;

pub(crate) use self::{clock::now, location::Database};
use self::{
    watch::FileWatch,
    writer::{Writer, failed},
};

/// A write that succeeded vouches for the disk for so long.
const TRUSTED_FOR: Duration = Duration::from_secs(5);
/// More than any one move writes.
const MOVE_BYTES: u32 = 64 * 1024;

/// Its clones share the connections.
#[derive(Clone)]
pub(crate) struct Store {
    // Dropped first: only the last connection to close folds the WAL into the file.
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    /// With no links in it.
    path: Arc<Path>,
}

impl Store {
    /// Creates the file if there is none. The error is one line for the host.
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        let db = file::open_and_migrate(path)?;
        let (reader, path) =
            (Arc::new(Mutex::new(file::open_reader(path)?)), dunce::canonicalize(path)?);
        watch::recall_rescues(&path);
        Ok(Self { reader, writer: Writer::start(db, FileWatch::new(&path)?)?, path: path.into() })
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

    /// Whether a move could be stored now. It writes only if nothing else has lately, and much only
    /// after a failure, since a full disk may still have room for one page.
    pub(crate) async fn check(&self) -> Result<(), Refusal> {
        if fs4::available_space(&self.path).is_ok_and(|free| free < MOVE_BYTES.into()) {
            return Err(failed(&"its disk is full"));
        }
        let bytes = match self.writer.last_success() {
            Some(then) if then.elapsed() < TRUSTED_FOR => return self.write(|_| Ok(())).await,
            Some(_) => 8,
            None => MOVE_BYTES,
        };
        self.write(move |db| {
            db.execute("UPDATE probe SET bytes = randomblob(?)", [bytes]).map(drop)
        })
        .await
    }

    pub(crate) fn bytes(&self) -> u64 {
        let size =
            |suffix| fs::metadata(file::beside(&self.path, suffix)).map_or(0, |file| file.len());
        size("") + size("-wal")
    }

    /// From now on a locked database fails at once, so that everyone can be told of a stop.
    pub(crate) fn stop_waiting(&self) {
        self.writer.stop_waiting();
    }

    /// Commits what is queued, and closes the file.
    pub(crate) async fn close(&self) {
        if let Ok(nothing) = Connection::open_in_memory() {
            *self.reader.lock().await = nothing;
        }
        self.writer.stop().await;
    }
}
