//! What became of a program, for its report.

use std::{fmt, process::ExitStatus, time::Duration};

use serde::{Serialize, Serializer};

use super::output::{MAX_OUTPUT, Output, Stream};
use crate::grading::text::one_line;

#[derive(Clone, Serialize)]
pub(in crate::grading) struct Run {
    command: String,
    ending: Ending,
    /// `None` unless it exited by itself, and not by a signal.
    exit_status: Option<i32>,
    /// The end of its standard error.
    error_output: String,
    /// The end of its standard output, with the replies to its prompts.
    output: String,
    /// The line that it left open, as a prompt does.
    #[serde(skip)]
    prompt: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    /// It was still running when it was no longer needed.
    Stopped,
    Flooded,
    TimedOut(Duration),
}

impl Run {
    pub(super) fn new(command: &str, ending: Ending, output: &Output) -> Self {
        Self {
            command: one_line(command),
            ending,
            exit_status: if let Ending::Exited(status) = ending { status.code() } else { None },
            error_output: output.end_of(Stream::Errors),
            output: output.end_of(Stream::Screen),
            prompt: output.unanswered(),
        }
    }

    pub(in crate::grading) fn succeeded(&self) -> bool {
        self.exit_status == Some(0)
    }

    pub(in crate::grading) fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub(in crate::grading) fn broke_a_limit(&self) -> bool {
        matches!(self.ending, Ending::Flooded | Ending::TimedOut(_))
    }

    /// What may explain a game that did not go on, in a sentence.
    pub(in crate::grading) fn clue(&self) -> Option<String> {
        let lines = self
            .error_output
            .lines()
            .chain(self.output.lines().filter(|_| self.error_output.is_empty()));
        // A trace has its message first in Java and last in Python, and its frames are indented.
        let mut told = lines.filter(|line| line.starts_with(|c: char| !c.is_whitespace()));
        let is_error =
            |line: &&str| ["error:", "Error", "Exception"].iter().any(|w| line.contains(w));
        let last = told.clone().rfind(is_error).or_else(|| told.next_back());
        match (self.ending, &self.prompt) {
            (Ending::Stopped, Some(prompt)) => Some(format!(
                "The last that it printed was \"{prompt}\". If that is a prompt, add it to the answers."
            )),
            (Ending::Stopped, None) => None,
            (Ending::Exited(status), _) if !status.success() => {
                let last = last.map(|line| format!(": {}", one_line(line))).unwrap_or_default();
                Some(format!("It {}{}.", self.ending, last.trim_end_matches('.')))
            }
            (ending, _) => Some(format!("It {ending}.")),
        }
    }

    /// The end of its standard output, under a heading.
    pub(in crate::grading) fn screen(&self) -> String {
        quoted("The end of its output", &self.output)
    }
}

fn quoted(heading: &str, text: &str) -> String {
    let lines: String = text.lines().map(|line| format!("  | {line}\n")).collect();
    if lines.is_empty() { lines } else { format!("{heading}:\n{lines}") }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Ran \"{}\". It {}.", self.command, self.ending)?;
        f.write_str(&quoted("The end of its error output", &self.error_output))
    }
}

/// As the end of a sentence that begins with "It".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exited(status) => match status.code() {
                Some(code) => write!(f, "exited with status {code}"),
                None => write!(f, "was killed by {status}"),
            },
            Self::Stopped => f.write_str("was still running, and was ended"),
            Self::Flooded => write!(f, "printed more than {} MiB, and was ended", MAX_OUTPUT >> 20),
            Self::TimedOut(limit) => {
                write!(f, "ran for its time limit of {limit:?}, and was ended")
            }
        }
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
