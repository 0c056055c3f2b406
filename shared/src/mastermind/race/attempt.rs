//! One player's go at a shared secret, and the list of everyone's.

use std::cmp::Reverse;

use super::view::{RaceView, Standing, Total};
use crate::{
    ErrorCode, Name, Refusal,
    mastermind::{Board, Code, Feedback, Game, Row},
    time::millis_between,
};

#[derive(Clone)]
pub(super) struct Attempt {
    game: Game,
    /// When its clock began, in Unix milliseconds.
    began: i64,
    /// From then to the last move.
    millis: u32,
    given_up: bool,
}

/// Who looks at a race, and at how much of it.
#[derive(Clone, Copy)]
pub(crate) struct Viewer<'a> {
    pub(crate) player: Option<usize>,
    /// How many of the standings they get, beside their own.
    pub(crate) leaders: usize,
    pub(crate) name_of: &'a dyn Fn(usize) -> Name,
}

/// A line of the standings, before it is cut down to what the viewer may see.
pub(super) struct Entry<'a> {
    pub(super) player: usize,
    /// `None` for a round that the player sat out.
    pub(super) attempt: Option<&'a Attempt>,
    pub(super) total: Option<Total>,
}

pub(super) fn new_game(board: Board, secret: Code) -> Result<Game, Refusal> {
    let refuse =
        |error| Refusal::new(ErrorCode::BadGuess, format!("That secret does not fit. {error}"));
    Game::new(board, secret).map_err(refuse)
}

impl Attempt {
    pub(super) fn new(game: Game, began: i64) -> Self {
        Self { game, began, millis: 0, given_up: false }
    }

    /// With no `pegs`, the player gives up.
    pub(super) fn play(&mut self, pegs: Option<&[u8]>, now: i64) -> Result<(), Refusal> {
        if self.is_done() {
            return Err(Refusal::new(ErrorCode::GameOver, "You have finished with this secret."));
        }
        match pegs {
            Some(pegs) => {
                self.game.guess(pegs).map_err(|error| Refusal::new(ErrorCode::BadGuess, error))?;
            }
            None => self.given_up = true,
        }
        self.millis = self.millis.max(millis_between(self.began, now));
        Ok(())
    }

    pub(super) fn is_done(&self) -> bool {
        self.given_up || self.game.is_over()
    }

    pub(super) fn rows(&self) -> &[Row] {
        self.game.rows()
    }

    pub(super) fn win(&self) -> Option<Total> {
        self.game.is_won().then(|| Total { guesses: self.rows().len() as u32, millis: self.millis })
    }

    /// Winners first, and then whoever has come closest.
    fn rank(&self) -> impl Ord + use<> {
        let closest = self.rows().iter().map(|row| row.feedback()).max();
        (self.win().is_none(), self.win(), self.is_done(), Reverse(closest), self.rows().len())
    }
}

/// Fills in the standings and the viewer's rows. This is the one place that shows a player's pegs to
/// another, and it does so only where `is_open` says.
pub(super) fn list(
    mut entries: Vec<Entry<'_>>,
    viewer: Viewer<'_>,
    is_open: &dyn Fn(&Attempt) -> bool,
    view: RaceView,
) -> RaceView {
    entries.sort_by_cached_key(|entry| (entry.total, entry.attempt.map(Attempt::rank)));
    let is_own = |entry: &Entry<'_>| Some(entry.player) == viewer.player;
    let standing = |(place, entry): (usize, &Entry<'_>)| {
        let rows = entry.attempt.map_or(&[][..], Attempt::rows);
        let mark = |Feedback { black, white }| (black, white);
        Standing {
            player: entry.player,
            name: (viewer.name_of)(entry.player),
            place,
            guesses: rows.len(),
            won: entry.attempt.is_some_and(|attempt| attempt.game.is_won()),
            millis: entry.attempt.filter(|attempt| attempt.is_done()).map(|done| done.millis),
            marks: rows.iter().map(|row| mark(row.feedback())).collect(),
            rows: if entry.attempt.is_some_and(is_open) { rows.into() } else { Vec::new() },
            total: entry.total,
        }
    };
    let listed =
        (1..).zip(&entries).filter(|&(place, entry)| place <= viewer.leaders || is_own(entry));
    let own = entries.iter().find(|entry| is_own(entry)).and_then(|entry| entry.attempt);
    RaceView {
        rows: own.map_or(&[][..], Attempt::rows).into(),
        standings: listed.map(standing).collect(),
        racers: entries.len(),
        done: entries.iter().filter(|entry| entry.attempt.is_some_and(Attempt::is_done)).count(),
        ..view
    }
}
