//! All that differs between operating systems.

mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub(crate) use self::{
    process::{Process, Reader},
    system::{
        ProcessGroup, REUSES_ADDRESSES, create_private_folder, file_identity, hang_up_signal,
        make_private, open_private, outlive_file_size_limit, spawn, stop_signal,
        take_ownership_from,
    },
};

/// Elsewhere than on Linux, a listener on all addresses and one on a single address can have one port.
pub(crate) const LISTENERS_OVERLAP: bool = !cfg!(target_os = "linux");
