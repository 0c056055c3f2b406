//! Printing, for the commands.

use std::{
    fmt::Display,
    io::{Write, stderr, stdout},
};

/// A line on standard output. `println!` would panic on a closed pipe.
pub(crate) fn say(line: impl Display) {
    let _ = writeln!(stdout(), "{line}");
}

/// A line on standard error.
pub(crate) fn warn(line: impl Display) {
    let _ = writeln!(stderr(), "{line}");
}
