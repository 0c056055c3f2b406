use serde::{Deserialize, Serialize};

use super::Board;

/// What kind of game is played, which decides its board and where its result counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// On [`Board::CLASSIC`], and ranked.
    #[default]
    Classic,
    /// On [`Board::SUPER`], and ranked.
    Super,
    /// One secret for everybody for a UTC day. It can be passed on, so it sets no record.
    Daily,
    /// On a board of the player's choice, and unranked.
    Custom,
    /// The page gives hints.
    Practice,
    /// The daily puzzle of a day that has passed. It counts for nothing.
    Archive,
}

impl Mode {
    /// Every mode, the default first.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Super, Self::Daily, Self::Practice, Self::Custom, Self::Archive];

    /// The name in messages, URLs and the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Super => "super",
            Self::Daily => "daily",
            Self::Custom => "custom",
            Self::Practice => "practice",
            Self::Archive => "archive",
        }
    }

    /// Reads an [`id`](Self::id), in any letter case and with any spaces around it.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }

    /// `None` where the player chooses the board.
    pub fn board(self) -> Option<Board> {
        match self {
            Self::Classic | Self::Daily | Self::Archive => Some(Board::CLASSIC),
            Self::Super => Some(Board::SUPER),
            Self::Custom | Self::Practice => None,
        }
    }

    /// Whether it has a record and a leaderboard.
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Classic | Self::Super)
    }

    /// Whether its secret is that of a day.
    pub fn has_days(self) -> bool {
        matches!(self, Self::Daily | Self::Archive)
    }

    /// Whether the page referees it, so that it needs no relay.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Practice | Self::Custom)
    }
}
