//! The log of `relay serve`, on standard error. A thread of its own writes it, so a reader that
//! stalls costs lines and holds up no game.

use std::{io, time::Duration};

use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

const QUEUED_LINES: usize = 1024;
const REPORT_EVERY: Duration = Duration::from_secs(1);

/// Dropping the guard gives the last lines a second to be written. The counter has those dropped.
pub(crate) fn start() -> (WorkerGuard, ErrorCounter) {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES).finish(io::stderr());
    let dropped = writer.error_counter();
    tracing_subscriber::fmt()
        .with_writer(writer)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    (guard, dropped)
}

/// Says in the log how many lines it lacks, once it takes lines again. It never ends.
pub(crate) async fn report_dropped(dropped: &ErrorCounter) {
    let (mut ticks, mut reported) = (tokio::time::interval(REPORT_EVERY), 0);
    loop {
        ticks.tick().await;
        let count = dropped.dropped_lines();
        if count > reported {
            tracing::warn!("{} log lines were dropped, since nothing read them", count - reported);
            if dropped.dropped_lines() == count {
                reported = count;
            }
        }
    }
}
