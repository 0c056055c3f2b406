//! What differs between operating systems in keeping the database's files.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub(crate) use self::system::{
    create_private_folder, file_identity, make_private, open_private, take_ownership_from,
};
