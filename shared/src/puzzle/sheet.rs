//! One player's work on one puzzle.

use serde::{Deserialize, Serialize};

use super::{Cells, Level, Puzzle, crack};
use crate::{ErrorCode, Refusal, mastermind::message::Day};

/// What a puzzle's room is opened with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleRules {
    /// As its line.
    pub puzzle: Puzzle,
    /// It is stored so that a replay needs no search.
    pub solution: Cells,
    /// That of its hardest step.
    pub level: Level,
    /// Of a daily puzzle.
    pub day: Option<Day>,
}

/// What has been written on a grid. A cell that is in neither set is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// Ships, or the pegs that are chosen.
    pub yes: Cells,
    /// Water, or the pegs that are crossed out.
    pub no: Cells,
}

/// One move, which one undo takes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marking {
    /// The cells that become [`Marks::yes`].
    #[serde(skip_serializing_if = "Cells::is_empty")]
    pub yes: Cells,
    /// Those that become [`Marks::no`].
    #[serde(skip_serializing_if = "Cells::is_empty")]
    pub no: Cells,
    /// Those that become open.
    #[serde(skip_serializing_if = "Cells::is_empty")]
    pub clear: Cells,
}

/// A puzzle in play. It has the whole of its state in its view.
#[derive(Clone)]
pub struct Sheet {
    view: PuzzleView,
    solution: Cells,
    earlier: Vec<Marks>,
    moves: usize,
    began: i64,
}

/// All that one viewer may know of a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleView {
    /// As its line.
    pub puzzle: Puzzle,
    /// That of its hardest step.
    pub level: Level,
    /// Of a daily puzzle.
    pub day: Option<Day>,
    /// With the given ones. An onlooker gets only those, since they may want to solve it too.
    pub marks: Marks,
    /// `None` until it is over.
    pub solved: Option<bool>,
    /// For its player, once it is over.
    pub solution: Option<Cells>,
    /// How many were asked for.
    pub hints: u32,
    /// From its opening to its latest move.
    pub millis: u32,
}

impl PuzzleView {
    /// The marks after a move, which changes no given cell.
    pub fn after(&self, Marking { yes, no, clear }: Marking) -> Marks {
        let free = self.puzzle.cells() - self.puzzle.given().all();
        let changed = (yes | no | clear) & free;
        Marks {
            yes: (self.marks.yes - changed) | (yes & free),
            no: (self.marks.no - changed) | ((no - yes) & free),
        }
    }
}

impl Marks {
    /// The cells that have either mark.
    pub fn all(self) -> Cells {
        self.yes | self.no
    }
}

impl Sheet {
    /// A puzzle ends unsolved with this move, which bounds what the relay keeps of one.
    pub const MAX_MOVES: usize = 2000;

    pub(crate) fn new(rules: &PuzzleRules, now: i64) -> Result<Self, Refusal> {
        let PuzzleRules { puzzle, solution, level, day } = rules.clone();
        if !puzzle.is_solved_by(solution) || day > Some(Day::LAST) {
            return Err(Refusal::new(
                ErrorCode::BadBoard,
                "That is not this puzzle's solution, or not its day.",
            ));
        }
        let view = PuzzleView {
            marks: puzzle.given(),
            puzzle,
            level,
            day,
            solved: None,
            solution: None,
            hints: 0,
            millis: 0,
        };
        Ok(Self { view, solution, earlier: Vec::new(), moves: 0, began: now })
    }

    /// `make` is one of the moves below.
    pub(crate) fn play(
        &mut self,
        now: i64,
        make: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.view.solved.is_some() {
            return Err(Refusal::new(ErrorCode::GameOver, "This puzzle is over. Start a new one."));
        }
        make(self)?;
        self.moves += 1;
        self.view.millis = now.saturating_sub(self.began).clamp(0, u32::MAX.into()) as u32;
        if self.moves == Self::MAX_MOVES {
            self.view.solved.get_or_insert(false);
        }
        Ok(())
    }

    /// A solitaire is solved once its ships are marked, whether or not its water is.
    pub(crate) fn mark(&mut self, marking: Marking) {
        let view = &mut self.view;
        self.earlier.push(view.marks);
        view.marks = view.after(marking);
        if matches!(view.puzzle, Puzzle::Solitaire(_)) && view.marks.yes == self.solution {
            view.solved = Some(true);
        }
    }

    pub(crate) fn undo(&mut self) {
        self.view.marks = self.earlier.pop().unwrap_or(self.view.marks);
    }

    pub(crate) fn count_hint(&mut self) {
        self.view.hints += 1;
    }

    pub(crate) fn give_up(&mut self) {
        self.view.solved = Some(false);
    }

    /// The one guess of "Crack it in one".
    pub(crate) fn guess(&mut self, pegs: &[u8]) -> Result<(), Refusal> {
        let Puzzle::Crack(puzzle) = &self.view.puzzle else {
            return Err(Refusal::new(
                ErrorCode::BadMessage,
                "A solitaire takes marks, and no guess.",
            ));
        };
        let code =
            puzzle.board().code(pegs).map_err(|error| Refusal::new(ErrorCode::BadGuess, error))?;
        self.view.marks.yes = crack::cells_of(code);
        self.view.solved = Some(self.view.marks.yes == self.solution);
        Ok(())
    }

    pub(crate) fn state(&self) -> &PuzzleView {
        &self.view
    }

    pub(crate) fn view_for(&self, is_player: bool) -> PuzzleView {
        let marks = if is_player { self.view.marks } else { self.view.puzzle.given() };
        let solution = (is_player && self.view.solved.is_some()).then_some(self.solution);
        PuzzleView { marks, solution, ..self.view.clone() }
    }
}
