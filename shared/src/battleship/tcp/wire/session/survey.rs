//! Shots beyond the end of a game. A peer that says "hit" to everything and one that has swapped 0
//! and 1 look alike for six shots, and only its other cells tell them apart.

use crate::battleship::{
    Cell, Point,
    engine::ShotMask,
    tcp::{Base, wire::text::Message},
};

#[derive(Debug, Default)]
pub(super) struct Survey {
    /// `None` until it opens.
    answers: Option<ShotMask>,
    asked: Option<Cell>,
}

impl Survey {
    /// Whether there is anything to learn.
    pub(super) fn open(&mut self, answers: ShotMask) -> bool {
        self.answers = Some(answers).filter(|answers| answers.inverted().is_possible());
        self.is_open()
    }

    pub(super) fn is_open(&self) -> bool {
        self.answers.is_some()
    }

    pub(super) fn answers(&self) -> Option<ShotMask> {
        self.answers
    }

    /// What to send in reply, or `None` once the survey is over.
    pub(super) fn hear(&mut self, message: Message, base: Base) -> Option<Vec<Message>> {
        let answers = self.answers?;
        match (message, self.asked.take()) {
            (Message::Answer(hit), Some(cell)) => {
                self.answers = Some(answers.with(cell, hit));
                Some(Vec::new())
            }
            (Message::Shot(_), None) => {
                // Where its ships would be, were its answers the wrong way round.
                let (swapped, heat) = (answers.inverted(), answers.inverted().heat());
                let cell = heat.likeliest(swapped).filter(|&cell| heat.at(cell) > 0)?;
                self.asked = Some(cell);
                let shot = Message::Shot(Point::from(cell).shifted(base.offset()));
                Some(vec![Message::Answer(false), shot])
            }
            _ => None,
        }
    }
}
