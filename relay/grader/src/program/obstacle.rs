//! What kept a program from a fair trial. Each may be the set-up's fault, and so costs no mark.

use std::fmt;

#[derive(Clone)]
pub(crate) enum Obstacle {
    /// It waited for input, after this prompt if it printed one.
    Prompt(Option<String>),
    NoDisplay,
    /// With the shell's words.
    MissingCommand(String),
    /// With the program's words.
    Forbidden(String),
    /// It ran on, but never turned up at the port. With the sentence that says so.
    NoContact(String),
}

impl Obstacle {
    /// The cure, for a teacher.
    pub(crate) fn advice_for_a_class(&self) -> &'static str {
        match self {
            Self::Prompt(_) => {
                "Add that prompt to answers, or have the student hand in a pegboard.toml from \"relay battleship record\"."
            }
            Self::NoDisplay => "Install Xvfb, which gives it a virtual display.",
            Self::MissingCommand(_) => "Install that command, or mend the one in the class's file.",
            Self::Forbidden(_) => {
                "The sandbox may have refused that. If it needs a file of yours, name that under share."
            }
            Self::NoContact(_) => {
                "If it has a port of its own, give that as port under [student.NAME]."
            }
        }
    }

    /// The cure, for someone who checks their own program.
    pub(crate) fn advice_for_its_author(&self) -> &'static str {
        match self {
            Self::Prompt(_) => "Give the reply in a file for --answers.",
            Self::NoDisplay => "Run the check on a desktop, or under xvfb-run.",
            Self::MissingCommand(_) | Self::Forbidden(_) => "Check the command of --run.",
            Self::NoContact(_) => {
                "Put {port} in the command. If it has a port of its own, name that one in the address."
            }
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prompt(Some(prompt)) => {
                write!(f, "It waited for input at the prompt \"{prompt}\", which has no answer.")
            }
            Self::Prompt(None) => f.write_str("It waited for input, with no prompt."),
            Self::NoDisplay => f.write_str("It opens a window, and there is no display."),
            Self::MissingCommand(words) => write!(f, "A command is missing: {words}."),
            Self::Forbidden(words) => write!(f, "It was refused something: {words}."),
            Self::NoContact(sentence) => {
                write!(f, "{sentence} It must use the port that it is given.")
            }
        }
    }
}
