//! What a client sends in Mastermind's line protocol, on a plain TCP socket.

use std::str::FromStr;

use super::{BadCode, Board, Code};
use crate::{ErrorCode, Name, Refusal};

/// One line from a client, in any letter case and with any spaces around it.
///
/// ```
/// use shared::mastermind::Line;
///
/// assert_eq!("1,1,2,2\r\n".parse::<Line>(), "1122".parse());
/// assert_eq!("quit".parse(), Ok(Line::Quit));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// On the classic board.
    Guess(Code),
    /// `NEW`: begin another game.
    New,
    /// `NAME Ada`.
    Name(Name),
    /// `QUIT`.
    Quit,
}

impl FromStr for Line {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        match (word.to_ascii_uppercase().as_str(), rest) {
            ("NEW", "") => Ok(Self::New),
            ("QUIT", "") => Ok(Self::Quit),
            ("NAME", "") => {
                Err(Refusal::new(ErrorCode::BadName, "Put the name after it: NAME Ada."))
            }
            ("NAME", name) => name
                .parse()
                .map(Self::Name)
                .map_err(|error| Refusal::new(ErrorCode::BadName, error)),
            _ => match Board::CLASSIC.parse_code(text) {
                Ok(guess) => Ok(Self::Guess(guess)),
                Err(BadCode::NotDigits | BadCode::Length { got: 0, .. }) => {
                    let message = "Send a guess such as 1122, or NEW, NAME Ada or QUIT.";
                    Err(Refusal::new(ErrorCode::BadMessage, message))
                }
                Err(error) => Err(Refusal::new(ErrorCode::BadGuess, error)),
            },
        }
    }
}
