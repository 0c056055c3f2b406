//! The one thread that writes. It commits in groups, so that many moves share one sync.

use std::{io, thread};

use rusqlite::{Connection, TransactionBehavior};
use shared::{ErrorCode, Refusal};
use tokio::sync::{mpsc, oneshot};

/// A socket has one job under way at most, so a full queue only makes it wait.
const QUEUE: usize = 4096;
/// Bounds how long the first job of a group waits for the last.
const GROUP: usize = 512;

trait Job: Send {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()>;
    /// Called only once the group's commit has succeeded or failed.
    fn answer(self: Box<Self>, committed: Result<(), Refusal>);
}

struct Pending<F, T> {
    work: Option<F>,
    result: Option<T>,
    reply: oneshot::Sender<Result<T, Refusal>>,
}

impl<T: Send, F: FnOnce(&Connection) -> rusqlite::Result<T> + Send> Job for Pending<F, T> {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.result = self.work.take().map(|work| work(db)).transpose()?;
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<(), Refusal>) {
        if let Some(answer) = committed.and(Ok(self.result)).transpose() {
            let _ = self.reply.send(answer);
        }
    }
}

/// `None` in the queue stops the thread.
#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<Option<Box<dyn Job>>>);

impl Writer {
    pub(super) fn start(mut db: Connection) -> io::Result<Self> {
        let (sender, mut queue) = mpsc::channel(QUEUE);
        thread::Builder::new().name("store".into()).spawn(move || {
            let mut group = Vec::new();
            let mut stop = false;
            while !stop && queue.blocking_recv_many(&mut group, GROUP) > 0 {
                stop = group.iter().any(Option::is_none);
                let committed =
                    commit(&mut db, group.iter_mut().flatten()).map_err(|error| failed(&error));
                group.drain(..).flatten().for_each(|job| job.answer(committed.clone()));
            }
            // Before the queue, whose end tells `stop` that the file is closed.
            drop(db);
        })?;
        Ok(Self(sender))
    }

    /// Runs `work` in a transaction. If any job of its group fails, none takes effect.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ =
            self.0.send(Some(Box::new(Pending { work: Some(work), result: None, reply }))).await;
        answer.await.unwrap_or_else(|_| Err(failed(&"it is closed")))
    }

    pub(super) async fn stop(&self) {
        let _ = self.0.send(None).await;
        self.0.closed().await;
    }
}

fn commit<'a>(
    db: &mut Connection,
    mut jobs: impl Iterator<Item = &'a mut Box<dyn Job>>,
) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    jobs.try_for_each(|job| job.run(&transaction))?;
    transaction.commit()
}

/// Logs the cause for the host, and words it for the player.
pub(super) fn failed(cause: &dyn std::fmt::Display) -> Refusal {
    tracing::error!("the database failed: {cause}");
    let message = format!(
        "The relay's database failed ({cause}), so nothing changed. Try again in a moment."
    );
    Refusal::new(ErrorCode::Storage, message)
}
