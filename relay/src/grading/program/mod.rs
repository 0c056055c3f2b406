//! Running a student's program: starting it, answering its prompts, and ending it.

mod answers;
mod output;
mod port;
mod run;

use std::{
    future::{pending, ready},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, anyhow};
use futures::{
    StreamExt,
    stream::{select, unfold},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

pub(crate) use self::answers::Answers;
use self::{
    answers::Typist,
    output::{MAX_OUTPUT, Output, Stream},
    run::Ending,
};
pub(super) use self::{answers::Venue, port::Port, run::Run};
use super::text::one_line;
use crate::platform::{self, Process, ProcessGroup, Reader};

/// For the last of the output, and for a terminal that nobody reads to take a reply.
const IO_WAIT: Duration = Duration::from_millis(200);
/// For what a program did on the network just before it exited to reach us.
const AFTER_EXIT: Duration = Duration::from_millis(300);

/// How to start a program.
#[derive(Clone)]
pub(crate) struct Launch {
    /// For the shell, with `{host}` and `{port}` to fill in.
    pub(crate) command: String,
    pub(crate) folder: PathBuf,
    /// A sandbox, or the like.
    pub(crate) prefix: Option<String>,
    pub(crate) answers: Answers,
    pub(crate) time_limit: Duration,
}

/// Dropping it ends the program and its children.
pub(super) struct Running {
    group: Arc<ProcessGroup>,
    stop: CancellationToken,
    ended: CancellationToken,
    task: JoinHandle<Run>,
}

impl Launch {
    pub(super) fn start(&self, venue: Venue) -> Result<Running> {
        let command = venue.fill(&self.command);
        let prefix = self.prefix.as_deref().map(|prefix| venue.fill(prefix));
        let (process, group) = platform::spawn(prefix.as_deref(), &command, &self.folder)
            .map_err(|error| anyhow!("Cannot start \"{}\": {error}.", one_line(&command)))?;
        let (group, stop, ended) =
            (Arc::new(group), CancellationToken::new(), CancellationToken::new());
        let typist = Typist::new(self.answers.clone(), venue);
        let (limit, shared) = (self.time_limit, (group.clone(), stop.clone(), ended.clone()));
        let task = tokio::spawn(async move {
            let (group, stop, ended) = shared;
            let _ended = ended.drop_guard();
            attend(process, &group, &stop, limit, Output::new(typist), &command).await
        });
        Ok(Running { group, stop, ended, task })
    }
}

impl Running {
    /// Does `work`, unless the program ends first.
    pub(super) async fn during<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let gone = async {
            self.ended.cancelled().await;
            sleep(AFTER_EXIT).await;
        };
        tokio::select! {
            biased;
            result = work => Some(result),
            () = gone => None,
        }
    }

    /// Lets it end by itself within `grace`, and then ends it.
    pub(super) async fn end(mut self, grace: Duration) -> Option<Run> {
        let _ = timeout(grace, self.ended.cancelled()).await;
        self.stop.cancel();
        (&mut self.task).await.ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.group.kill();
    }
}

async fn attend(
    Process { exit, mut keyboard, screen, errors }: Process,
    group: &ProcessGroup,
    stop: &CancellationToken,
    time_limit: Duration,
    mut output: Output,
    command: &str,
) -> Run {
    let mut printed = select(chunks(Stream::Screen, screen), chunks(Stream::Errors, errors));
    let converse = async {
        while let Some((stream, bytes)) = printed.next().await {
            let replies = output.take(stream, &bytes);
            if output.size() > MAX_OUTPUT {
                return Ending::Flooded;
            }
            let _ = timeout(IO_WAIT, keyboard.write_all(replies.as_bytes())).await;
        }
        pending().await
    };
    let ending = tokio::select! {
        Some(status) = exit.clone() => Ending::Exited(status),
        () = stop.cancelled() => Ending::Stopped,
        () = sleep(time_limit) => Ending::TimedOut(time_limit),
        ending = converse => ending,
    };
    group.kill();
    let rest = printed.for_each(|(stream, bytes)| ready(_ = output.take(stream, &bytes)));
    let _ = timeout(IO_WAIT, rest).await;
    let _ = timeout(IO_WAIT, exit).await;
    Run::new(command, ending, &output)
}

fn chunks(stream: Stream, reader: Reader) -> impl futures::Stream<Item = (Stream, Vec<u8>)> {
    // A terminal whose program has gone gives an error, not an end.
    Box::pin(unfold(reader, move |mut reader| async move {
        let mut bytes = Vec::with_capacity(4096);
        reader.read_buf(&mut bytes).await.ok().filter(|&length| length > 0)?;
        Some(((stream, bytes), reader))
    }))
}
