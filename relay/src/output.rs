//! Printing, for the commands.

use std::{
    fmt::Display,
    io::{Write, stderr, stdout},
};

/// A line on standard output. `println!` would panic on a closed pipe.
pub(crate) fn say(line: impl Display) {
    let _ = writeln!(stdout(), "{line}");
}

/// A line on standard output that is a command's result, so that losing it is a failure.
pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    writeln!(stdout(), "{text}")
        .map_err(|error| anyhow::anyhow!("Cannot write the output: {error}"))
}

/// A line on standard error.
pub(crate) fn warn(line: impl Display) {
    let _ = writeln!(stderr(), "{line}");
}
