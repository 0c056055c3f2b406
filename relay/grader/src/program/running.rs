//! A program while it runs: its prompts are answered, and its output is kept within bounds.

use std::{
    future::pending,
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures::{
    StreamExt,
    stream::{select, unfold},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    sync::{Notify, watch},
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{
    answers::PromptAnswerer,
    display::VirtualDisplay,
    output::{MAX_OUTPUT, Output, Stream},
    process::{Process, ProcessGroup, Reader},
    run::{Ending, ProgramRun},
};
use crate::sandbox::Workspace;

/// For the last of the output, and for a terminal that nobody reads to take a reply.
const IO_WAIT: Duration = Duration::from_millis(200);
/// For what a program did on the network just before it exited to reach us.
const AFTER_EXIT: Duration = Duration::from_millis(300);
/// A program that has printed nothing for this long, and stirs within it once a line is typed, was
/// waiting for that line.
const REACTION: Duration = Duration::from_millis(800);

/// Dropping it ends the program and its children.
pub(crate) struct RunningProgram {
    command: String,
    shared: Arc<Shared>,
    task: JoinHandle<Ending>,
    /// Its output when the check gave up on it, and whether it was waiting for input then.
    abandoned: OnceLock<(Output, bool)>,
    surroundings: Surroundings,
}

/// What has to last for as long as the program.
#[derive(Default)]
pub(super) struct Surroundings {
    pub(super) workspace: Option<Arc<Workspace>>,
    pub(super) _display: Option<VirtualDisplay>,
}

struct Shared {
    group: ProcessGroup,
    output: watch::Sender<Output>,
    type_a_line: Notify,
    stop: CancellationToken,
    ended: CancellationToken,
}

impl RunningProgram {
    pub(super) fn new(
        command: String,
        process: Process,
        group: ProcessGroup,
        answerer: PromptAnswerer,
        time_limit: Duration,
        surroundings: Surroundings,
    ) -> Self {
        let shared = Arc::new(Shared {
            group,
            output: watch::Sender::new(Output::new(answerer)),
            type_a_line: Notify::new(),
            stop: CancellationToken::new(),
            ended: CancellationToken::new(),
        });
        let task = tokio::spawn(attend(process, shared.clone(), time_limit));
        Self { command, shared, task, abandoned: OnceLock::new(), surroundings }
    }

    /// Does `work`, unless the program ends first.
    pub(crate) async fn during<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let gone = async {
            self.shared.ended.cancelled().await;
            sleep(AFTER_EXIT).await;
        };
        tokio::select! {
            biased;
            result = work => Some(result),
            () = gone => None,
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.shared.ended.is_cancelled()
    }

    /// Says that the check is about to hang up. What the program does from here on is not held
    /// against it.
    pub(crate) fn abandon(&self) {
        if !self.has_ended() {
            self.abandoned.get_or_init(|| (self.shared.output.borrow().clone(), false));
        }
    }

    /// Abandons a silent program, and finds out whether it was waiting at the keyboard, by typing a
    /// line. `sends` ends if it stirs on the network.
    pub(crate) async fn was_waiting_for_input(&self, sends: impl Future<Output = ()>) -> bool {
        if self.has_ended() {
            return false;
        }
        let mut output = self.shared.output.subscribe();
        let before = output.borrow_and_update().clone();
        let stirs = async {
            self.shared.type_a_line.notify_one();
            tokio::select! {
                _ = output.changed() => {}
                () = self.shared.ended.cancelled() => {}
                () = sends => {}
            }
        };
        let was_waiting = before.quiet_for() >= REACTION && timeout(REACTION, stirs).await.is_ok();
        self.abandoned.get_or_init(|| (before, was_waiting)).1
    }

    /// Lets it end by itself within `grace`, and then ends it.
    pub(crate) async fn end(mut self, grace: Duration) -> ProgramRun {
        if self.abandoned.get().is_none() {
            let _ = timeout(grace, self.shared.ended.cancelled()).await;
        }
        self.shared.stop.cancel();
        let mut ending = (&mut self.task).await.unwrap_or(Ending::Stopped);
        let workspace = self.surroundings.workspace.as_deref();
        if let Some(limit) = workspace.and_then(Workspace::broken_limit) {
            ending = Ending::OverLimit(limit);
        }
        let is_confined = workspace.is_some_and(|workspace| workspace.sandbox().is_confined());
        match self.abandoned.get() {
            Some((output, was_waiting)) => {
                let ending = if let Ending::Exited(_) = ending { Ending::Stopped } else { ending };
                ProgramRun::new(&self.command, ending, output, *was_waiting, is_confined)
            }
            None => ProgramRun::new(
                &self.command,
                ending,
                &self.shared.output.borrow(),
                false,
                is_confined,
            ),
        }
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        self.shared.group.kill();
    }
}

async fn attend(
    Process { exit, mut keyboard, screen, errors }: Process,
    shared: Arc<Shared>,
    time_limit: Duration,
) -> Ending {
    let _ended = shared.ended.clone().drop_guard();
    let mut printed = printed(screen, errors);
    let take = |(stream, bytes): (Stream, Vec<u8>)| {
        let mut replies = String::new();
        shared.output.send_modify(|output| replies = output.take(stream, &bytes));
        replies
    };
    let converse = async {
        loop {
            let typed = tokio::select! {
                chunk = printed.next() => match chunk {
                    Some(chunk) => take(chunk),
                    None => return pending().await,
                },
                () = shared.type_a_line.notified() => "?\n".into(),
            };
            if shared.output.borrow().size() > MAX_OUTPUT {
                return Ending::Flooded;
            }
            let _ = timeout(IO_WAIT, keyboard.write_all(typed.as_bytes())).await;
        }
    };
    let ending = tokio::select! {
        Some(status) = exit.clone() => Ending::Exited(status),
        () = shared.stop.cancelled() => Ending::Stopped,
        () = sleep(time_limit) => Ending::TimedOut(time_limit),
        ending = converse => ending,
    };
    shared.group.kill();
    let read_the_rest = async {
        while let Some(chunk) = printed.next().await {
            take(chunk);
        }
    };
    let _ = timeout(IO_WAIT, read_the_rest).await;
    let _ = timeout(IO_WAIT, exit).await;
    ending
}

/// Both of a program's streams, as they come.
pub(crate) fn printed(
    screen: Reader,
    errors: Reader,
) -> impl futures::Stream<Item = (Stream, Vec<u8>)> + Unpin {
    select(chunks(Stream::Screen, screen), chunks(Stream::Errors, errors))
}

fn chunks(
    stream: Stream,
    reader: Reader,
) -> impl futures::Stream<Item = (Stream, Vec<u8>)> + Unpin {
    // A terminal whose program has gone gives an error, not an end.
    Box::pin(
        unfold(reader, move |mut reader| async move {
            let mut bytes = Vec::with_capacity(4096);
            reader.read_buf(&mut bytes).await.ok().filter(|&length| length > 0)?;
            Some(((stream, bytes), reader))
        })
        .fuse(),
    )
}
