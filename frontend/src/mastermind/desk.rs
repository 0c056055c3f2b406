//! What a board is drawn from, whichever machine has the game.

use client::mastermind::{Draft, Edit};
use leptos::prelude::*;
use shared::mastermind::{Board, Code, Row};

use crate::ui::Live;

#[derive(Clone, PartialEq)]
pub(super) struct Position {
    pub(super) board: Board,
    pub(super) rows: Vec<Row>,
    /// While there is a row to put together.
    pub(super) draft: Option<Draft>,
    pub(super) secret: Option<Code>,
    pub(super) problem: String,
}

/// What a player can do at a board.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Edit(Edit),
    Submit,
    Escape,
}

#[derive(Clone, Copy)]
pub(super) struct Desk {
    /// `None` just before the board is taken down.
    position: Memo<Option<Position>>,
    act: StoredValue<Box<dyn Fn(Move) + Send + Sync>>,
}

impl Desk {
    pub(super) fn new(
        position: Live<Option<Position>>,
        act: Box<dyn Fn(Move) + Send + Sync>,
    ) -> Self {
        Self { position: Memo::new(move |_| position()), act: StoredValue::new(act) }
    }

    pub(super) fn get(self) -> Option<Position> {
        self.position.get()
    }

    pub(super) fn draft(self) -> Option<Draft> {
        self.get()?.draft
    }

    pub(super) fn act(self, made: Move) {
        self.act.with_value(|act| act(made));
    }

    pub(super) fn edit(self, edit: Edit) {
        self.act(Move::Edit(edit));
    }
}
