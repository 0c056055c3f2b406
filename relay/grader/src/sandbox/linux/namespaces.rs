//! A network, a list of processes and a /tmp for each program, where the system allows them.

use std::{
    fs,
    net::Ipv4Addr,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::Result;
use nix::{
    mount::{MsFlags, mount},
    sched::{CloneFlags, unshare},
    unistd::sethostname,
};
use rtnetlink::{LinkUnspec, RouteMessageBuilder};
use rustix::process::{getegid, geteuid};

use super::{OWN_BINARY, OWN_TMP};

/// The first interface of every network namespace.
const LOOPBACK: u32 = 1;

/// Whether this process can make namespaces.
pub(crate) struct Namespaces {
    pub(super) work: bool,
}

impl Namespaces {
    /// It must be called while the process has one thread. Another process tries first, since
    /// Ubuntu lets one into a user namespace and then forbids it everything there.
    pub(crate) fn enter() -> Result<Self> {
        let mut trial = Command::new(OWN_BINARY);
        trial.args(["sandbox", "try-namespaces"]).stdin(Stdio::null()).stderr(Stdio::null());
        let work = trial.status().is_ok_and(|status| status.success());
        if work {
            gain_the_right()?;
        }
        Ok(Self { work })
    }
}

pub(super) fn try_them() -> Result<()> {
    gain_the_right()?;
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(enter_new_network())
}

/// An ordinary user may make namespaces within a user namespace, where they stay themselves.
fn gain_the_right() -> Result<()> {
    let (user, group) = (geteuid(), getegid().as_raw());
    if !user.is_root() {
        unshare(CloneFlags::CLONE_NEWUSER)?;
        fs::write("/proc/self/setgroups", "deny")?;
        fs::write("/proc/self/uid_map", format!("{0} {0} 1", user.as_raw()))?;
        fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    }
    Ok(())
}

pub(in crate::sandbox) async fn enter_new_network() -> Result<()> {
    unshare(CloneFlags::CLONE_NEWNET)?;
    let (connection, kernel, _) = rtnetlink::new_connection()?;
    let _connection = tokio_util::task::AbortOnDropHandle::new(tokio::spawn(connection));
    kernel.link().set(LinkUnspec::new_with_index(LOOPBACK).up().build()).execute().await?;
    // Many programs learn their own address by asking for the route to a public one.
    let route = RouteMessageBuilder::<Ipv4Addr>::new()
        .output_interface(LOOPBACK)
        .pref_source(Ipv4Addr::LOCALHOST);
    Ok(kernel.route().add(route.build()).execute().await?)
}

/// The next process that this one starts sees no other, and all below it end when it does.
pub(super) fn enter_for_one_program(own_tmp: Option<&Path>) -> Result<()> {
    gain_the_right()?;
    unshare(
        CloneFlags::CLONE_NEWPID
            | CloneFlags::CLONE_NEWNS
            | CloneFlags::CLONE_NEWIPC
            | CloneFlags::CLONE_NEWUTS,
    )?;
    // A program that listens on its machine's name then listens on its loopback.
    sethostname("localhost")?;
    let none = None::<&str>;
    mount(none, "/", none, MsFlags::MS_REC | MsFlags::MS_PRIVATE, none)?;
    if let Some(home) = own_tmp {
        mount(Some(home), OWN_TMP, none, MsFlags::MS_BIND, none)?;
        // For the semaphores of Python's multiprocessing. Not every system has the folder.
        let _ = mount(Some(OWN_TMP), "/dev/shm", none, MsFlags::MS_BIND, none);
    }
    Ok(())
}
