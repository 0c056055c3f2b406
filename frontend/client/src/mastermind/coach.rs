//! What the engine says of one game: a hint when asked, and a review of each row.

use shared::{
    mastermind::{Board, Hint, Row, RowReview},
    worker::{Answer, Question},
};

use crate::{News, Slow, Ticket, World};

#[derive(Clone, Default)]
pub struct Coach {
    pub hint: Slow<Hint>,
    /// Each row is reviewed as it is played, so that little is left to do at the end.
    pub reviews: Vec<RowReview>,
    pub next_review: Slow<()>,
    /// How many rows the game had when it was last seen.
    rows: usize,
}

impl Coach {
    /// Keeps up with the game's rows.
    pub(super) fn follow(&mut self, board: Board, played: &[Row], world: &mut World) {
        let rows = played.len();
        if rows < self.rows {
            *self = Self::default();
        }
        if rows != std::mem::replace(&mut self.rows, rows) {
            self.hint = Slow::NotAsked;
            self.retry();
        }
        if let Some((earlier, &[row, ..])) = played.split_at_checked(self.reviews.len())
            && self.next_review == Slow::NotAsked
        {
            let question = Question::Review { board, earlier: earlier.into(), row };
            self.next_review = Slow::Pending(world.ask(question));
        }
    }

    pub(super) fn ask_for_hint(&mut self, board: Board, rows: &[Row], world: &mut World) {
        let question = Question::Hint { board, rows: rows.into() };
        self.hint = Slow::Pending(world.ask(question));
    }

    pub(super) fn retry(&mut self) {
        if self.next_review == Slow::Failed {
            self.next_review = Slow::NotAsked;
        }
    }

    pub(crate) fn hear(&mut self, ticket: Ticket, news: &News) {
        let answer = if let News::Answered(answer) = news { answer.clone() } else { None };
        match (self.hint.awaits(ticket), self.next_review.awaits(ticket), answer) {
            (true, _, Some(Answer::Hint(hint))) => self.hint = Slow::Ready(hint),
            (true, ..) => self.hint = Slow::Failed,
            (_, true, Some(Answer::Review(review))) => {
                self.reviews.push(review);
                self.next_review = Slow::NotAsked;
            }
            (_, true, _) => self.next_review = Slow::Failed,
            _ => {}
        }
    }
}
