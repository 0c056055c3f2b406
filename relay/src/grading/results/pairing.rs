//! One game of a tournament.

use shared::battleship::tcp::Role;

pub(in crate::grading) struct Pairing {
    /// The connector's place in the class, and the listener's.
    pub(in crate::grading) students: [usize; 2],
    pub(in crate::grading) played: Played,
    /// Why it has no winner, in one line.
    pub(in crate::grading) cause: String,
    /// Its wire log and reports.
    pub(in crate::grading) story: String,
}

#[derive(Clone, Copy)]
pub(in crate::grading) enum Played {
    Won(Role),
    /// With who is at fault, if anyone is shown to be.
    Failed(Option<Role>),
    Not(Option<Role>),
}

impl Played {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Won(_) => "finished",
            Self::Failed(_) => "failed",
            Self::Not(_) => "not_played",
        }
    }

    pub(in crate::grading) fn at_fault(self) -> Option<Role> {
        match self {
            Self::Won(_) => None,
            Self::Failed(role) | Self::Not(role) => role,
        }
    }
}

impl Pairing {
    pub(in crate::grading) fn winner(&self) -> Option<usize> {
        if let Played::Won(role) = self.played { Some(self.students[role as usize]) } else { None }
    }

    pub(super) fn culprit(&self) -> Option<usize> {
        self.played.at_fault().map(|role| self.students[role as usize])
    }
}
