//! A screen that nobody sees, for a program with windows.

use std::{process::Stdio, time::Duration};

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    sync::Mutex,
    time::timeout,
};

/// The port of display 0.
const FIRST_PORT: u16 = 6000;
const START_LIMIT: Duration = Duration::from_secs(30);

/// Displays with one number, each on a network of its own, share a file while they start.
static STARTING: Mutex<()> = Mutex::const_new(());

/// It ends when it is dropped.
pub(super) struct VirtualDisplay {
    number: u16,
    _server: Child,
}

impl VirtualDisplay {
    /// `None` unless Xvfb is installed. It is on TCP, since the sandbox allows no other socket, and
    /// takes callers from this machine only.
    pub(super) async fn start() -> Option<Self> {
        let _turn = STARTING.lock().await;
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x800x24 -terminate -listen tcp -nolisten unix -nolisten local".split(' '))
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .ok()?;
        let mut lines = BufReader::new(server.stdout.take()?).lines();
        let number =
            timeout(START_LIMIT, lines.next_line()).await.ok()?.ok()??.trim().parse().ok()?;
        Some(Self { number, _server: server })
    }

    pub(super) fn port(&self) -> u16 {
        FIRST_PORT.saturating_add(self.number)
    }

    /// For the variable `DISPLAY`.
    pub(super) fn address(&self) -> String {
        format!("127.0.0.1:{}", self.number)
    }
}
