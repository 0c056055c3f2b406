//! Printing, for the commands.

use std::{
    fmt::Display,
    io::{ErrorKind, Write, stderr, stdout},
};

/// A line on standard output. `println!` would panic on a closed pipe.
pub fn say(line: impl Display) {
    let _ = writeln!(stdout(), "{line}");
}

/// A line on standard output that is a command's result, so that losing it is a failure.
/// A reader that has seen enough, as `head` has, is none.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    match writeln!(stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            anyhow::bail!("Cannot write the output: {error}")
        }
        _ => Ok(()),
    }
}

/// A line on standard error.
pub fn warn(line: impl Display) {
    let _ = writeln!(stderr(), "{line}");
}
