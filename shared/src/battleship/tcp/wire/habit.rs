use crate::battleship::Note;

/// A harmless departure from the clean form. Each is noted once a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Crlf,
    Spaces,
    Brackets,
    BlankLine,
    ByteOrderMark,
    Padding,
    NotUtf8,
    UntidyName,
    Unterminated,
    LateLineFeed,
    JavaUtf,
    RepeatedShot,
}

impl Habit {
    fn text(self) -> &'static str {
        match self {
            Self::Crlf => "Ends its lines with CRLF.",
            Self::Spaces => "Puts spaces in its messages.",
            Self::Brackets => "Puts brackets around its messages.",
            Self::BlankLine => "Sends blank lines.",
            Self::ByteOrderMark => "Sends a byte-order mark.",
            Self::Padding => "Pads its messages with NUL bytes; long runs are shown shortened.",
            Self::NotUtf8 => "Its name is not UTF-8, and was read as Latin-1.",
            Self::UntidyName => "Its name was shortened, or had control characters removed.",
            Self::Unterminated => "Sends no terminator, so its messages are told apart by silence.",
            Self::LateLineFeed => "A line feed came after a silence, so it does send lines.",
            Self::JavaUtf => "Frames its messages with Java's writeUTF.",
            Self::RepeatedShot => {
                "Shoots at a cell again. That gets the same answer and counts once."
            }
        }
    }
}

/// The habits that have been noted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Noted(u16);

impl Noted {
    /// A note for each habit that is new.
    pub(super) fn first(&mut self, habits: &[Habit]) -> Vec<Note> {
        let mut is_new = |habit: Habit| {
            let before = self.0;
            self.0 |= 1 << habit as u16;
            self.0 != before
        };
        habits
            .iter()
            .filter(|&&habit| is_new(habit))
            .map(|habit| Note::remark(habit.text()))
            .collect()
    }
}
