//! The parent of a confined program. It enforces the limits, and outlives all that the program
//! starts, so that none of it survives.

use std::{
    collections::HashSet,
    ffi::OsString,
    fs::{self, File},
    os::unix::fs::lchown,
    path::Path,
    process::{Command, ExitCode},
    time::Duration,
};

use anyhow::Result;
use common::runtime::{hang_up_signal, stop_signal};
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, wait};
use tokio::signal::unix::{SignalKind, signal};
use walkdir::WalkDir;

use super::{BROKEN_LIMIT, ORDERS, OWN_BINARY, Orders, namespaces, usage};
use crate::sandbox::Limit;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// Adding up the disk takes longer than the other limits.
const LOOKS_PER_DISK: u32 = 3;
/// As a shell reports a program that was killed.
const KILLED: u8 = 137;

pub(super) fn keep(root: &Path, command: &[OsString]) -> Result<ExitCode> {
    let text = fs::read_to_string(root.join(ORDERS))?;
    let orders: Orders = serde_json::from_str(&text)?;
    // Opened now, since its own /tmp may hide the folder.
    let broken_limit = File::create(root.join(BROKEN_LIMIT))?;
    let home = root.join("home");
    if orders.user.is_some() {
        for entry in WalkDir::new(&home) {
            lchown(entry?.path(), orders.user, orders.user)?;
        }
    }
    if orders.confinement.has_namespaces {
        namespaces::enter_for_one_program(orders.confinement.has_own_tmp().then_some(&home))?;
    }
    // Orphans come to us, and not to init.
    set_child_subreaper(Some(getpid()))?;

    let mut program = Command::new(OWN_BINARY);
    program.args(["sandbox", "restrict", &text, "--"]).args(command);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let ending = runtime.block_on(watch(program, &orders));
    end_all();
    match ending? {
        Ok(status) => Ok(status.into()),
        Err(limit) => {
            serde_json::to_writer(broken_limit, &limit)?;
            Ok(KILLED.into())
        }
    }
}

/// Gives the program's exit status, or the limit that it broke.
async fn watch(mut program: Command, orders: &Orders) -> Result<Result<u8, Limit>> {
    // A grader that is killed closes the terminal, which is a hang-up.
    let (stop, hang_up) = (stop_signal()?, hang_up_signal()?);
    let mut child_ended = signal(SignalKind::child())?;
    let program = Pid::from_child(&program.spawn()?);
    let (mut ticks, mut looks) = (tokio::time::interval(LOOK_EVERY), 0);
    tokio::pin!(stop, hang_up);
    loop {
        tokio::select! {
            () = &mut stop => return Ok(Ok(KILLED)),
            () = &mut hang_up => return Ok(Ok(KILLED)),
            _ = child_ended.recv() => {
                if let Some(status) = reap(program) {
                    return Ok(usage::disk_limit(&orders.home).map_or(Ok(status), Err));
                }
            }
            _ = ticks.tick() => {
                looks = (looks + 1) % LOOKS_PER_DISK;
                let disk = || if looks == 0 { usage::disk_limit(&orders.home) } else { None };
                if let Some(limit) = usage::process_limit(orders.memory).or_else(disk) {
                    return Ok(Err(limit));
                }
            }
        }
    }
}

/// Collects the children that have ended, and gives the status of `program` if it is one.
/// It stops after a while, since a fork bomb has no end of them.
fn reap(program: Pid) -> Option<u8> {
    let ended = std::iter::from_fn(|| wait(WaitOptions::NOHANG).ok().flatten());
    let (_, status) = ended.take(1000).find(|(id, _)| *id == program)?;
    Some(status.exit_status().and_then(|code| code.try_into().ok()).unwrap_or(KILLED))
}

fn end_all() {
    loop {
        // The dead keep their places until they are collected, so a fork bomb runs out of them.
        let mut killed = HashSet::new();
        loop {
            let fresh: Vec<Pid> =
                usage::descendants().into_iter().filter(|&id| killed.insert(id)).collect();
            if fresh.is_empty() {
                break;
            }
            for id in fresh {
                let _ = kill_process(id, Signal::KILL);
            }
        }
        loop {
            match wait(WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                Ok(None) => break std::thread::sleep(Duration::from_millis(2)),
                Err(_) => return,
            }
        }
    }
}
