//! The last step before a program: this process gives up its rights, and becomes the shell.

use std::{
    ffi::OsString,
    fs,
    io::{stderr, stdin},
    os::unix::{fs::fchown, process::CommandExt},
    process::Command,
};

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, NetPort, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::{
    fs::Mode,
    process::{Gid, Resource, Rlimit, Uid, getrlimit, setrlimit, umask},
    thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets},
};

use super::{Orders, system_calls};
use crate::sandbox::{MAX_DISK, MAX_PROCESSES};

/// An older kernel enforces as much of it as it can.
const LANDLOCK: ABI = ABI::V6;
const DEVICES: [&str; 6] =
    ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"];
const MAX_OPEN_FILES: u64 = 4096;

pub(super) fn has_landlock() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// It returns only if it fails.
pub(super) fn run_restricted(orders: &Orders, command: &[OsString]) -> anyhow::Error {
    if let Err(error) = restrict(orders) {
        return error;
    }
    // The first process of a namespace is spared signals, so a shell stays above the program.
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "\"$@\"; exit", "sh"]).args(command).current_dir(&orders.folder).exec().into()
}

fn restrict(orders: &Orders) -> Result<()> {
    set_limits(orders).context("cannot set limits")?;
    thread::set_no_new_privs(true)?;
    if orders.confinement.has_landlock {
        restrict_files(orders).context("cannot use Landlock")?;
    }
    give_up_rights(orders).context("cannot change the user")?;
    system_calls::restrict(orders.user.is_some()).context("cannot use seccomp")
}

/// These hold between two looks of the keeper's, which enforces the stated limits.
fn set_limits(orders: &Orders) -> Result<()> {
    // The kernel counts a user's threads, and the teacher has many already.
    let is_counted_apart = orders.user.is_some();
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let all_threads =
        load.split(['/', ' ']).nth(4).and_then(|count| count.parse().ok()).unwrap_or(0);
    let threads = 4 * MAX_PROCESSES as u64 + if is_counted_apart { 0 } else { all_threads };
    for (resource, most) in [
        (Resource::Nproc, threads),
        (Resource::Fsize, MAX_DISK << 20),
        (Resource::Nofile, MAX_OPEN_FILES),
        (Resource::Core, 0),
    ] {
        let most = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    // If the machine runs out of memory all the same, the program goes first.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    umask(Mode::from_raw_mode(0o022));
    Ok(())
}

fn restrict_files(orders: &Orders) -> Result<()> {
    let mut rules = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?;
    let shares_network = !orders.confinement.has_namespaces;
    if shares_network {
        rules = rules.handle_access(AccessNet::ConnectTcp)?;
    }
    let terminal =
        fs::read_link("/proc/self/fd/0").ok().filter(|path| path.starts_with("/dev/pts"));
    let mut rules = rules
        .create()?
        .add_rules(path_beneath_rules([&orders.home], AccessFs::from_all(LANDLOCK)))?
        .add_rules(path_beneath_rules(
            &orders.confinement.readable.paths,
            AccessFs::from_read(LANDLOCK),
        ))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::from_file(LANDLOCK)))?
        .add_rules(path_beneath_rules(terminal, AccessFs::from_file(LANDLOCK)))?
        // With no list of processes, pkill and killall find no classmate.
        .add_rules(path_beneath_rules(["/proc"], AccessFs::ReadFile))?;
    for &port in orders.ports.iter().filter(|_| shares_network) {
        rules = rules.add_rule(NetPort::new(port, AccessNet::ConnectTcp))?;
    }
    rules.restrict_self()?;
    Ok(())
}

fn give_up_rights(orders: &Orders) -> Result<()> {
    let mut kept = CapabilitySet::empty();
    if let Some(id) = orders.user {
        if orders.confinement.readable.need_roots_right {
            // Docker withholds the first, which is the narrower.
            let held = thread::capabilities(None)?.permitted;
            let rights = [CapabilitySet::DAC_READ_SEARCH, CapabilitySet::DAC_OVERRIDE];
            kept = rights.into_iter().find(|right| held.contains(*right)).unwrap_or(kept);
            thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
        }
        // So that it can open /dev/stdout and /dev/stderr.
        if rustix::termios::isatty(stdin()) {
            let _ = fchown(stdin(), Some(id), None).and(fchown(stderr(), Some(id), None));
        }
        let (user, group) = (Uid::from_raw(id), Gid::from_raw(id));
        thread::set_thread_groups(&[])?;
        thread::set_thread_res_gid(group, group, group)?;
        thread::set_thread_res_uid(user, user, user)?;
    }
    thread::set_capabilities(
        None,
        CapabilitySets { effective: kept, permitted: kept, inheritable: kept },
    )?;
    if !kept.is_empty() {
        thread::configure_capability_in_ambient_set(kept, true)?;
    }
    Ok(())
}
