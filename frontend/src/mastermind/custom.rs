//! The form for a board of the player's own.

use std::ops::RangeInclusive;

use client::mastermind::solo::Intent;
use leptos::prelude::*;
use shared::mastermind::Board;

use super::{controller::Mastermind, hands::start_over};
use crate::ui::{Live, card, checkbox, group, live, notice, primary, redrawn, select};

pub(super) fn custom_board(game: Mastermind) -> AnyView {
    let (fields, wanted) = board_fields(untrack(|| game.read().custom_board()));
    let start = move || {
        if let Some(board) = untrack(&wanted) {
            start_over(game, Intent::PlayBoard(board));
        }
    };
    card("Your own board", vec![fields, primary("Play this board", start)])
}

/// They begin at `board`, and come with the board that they describe, if there is one.
pub(super) fn board_fields(board: Board) -> (AnyView, Live<Option<Board>>) {
    let (sizes, repeats) = (
        RwSignal::new([board.pegs(), board.colours(), board.tries()]),
        RwSignal::new(board.repeats()),
    );
    let wanted = move || {
        let [pegs, colours, tries] = sizes.get();
        Board::new(pegs, colours, tries, repeats.get())
    };
    let size = |(index, (label, range)): (usize, (&'static str, RangeInclusive<u8>))| {
        let least = *range.start();
        let chosen = move || usize::from(sizes.get()[index] - least);
        select(label, range.map(|n| n.to_string()).collect(), chosen, move |n| {
            sizes.write()[index] = least + n as u8
        })
    };
    let fields = [("Pegs", Board::PEGS), ("Colours", Board::COLOURS), ("Tries", Board::TRIES)];
    let children = vec![
        group("fields", fields.into_iter().enumerate().map(size).collect()),
        checkbox("A colour may repeat", move || repeats.get(), move |on| repeats.set(on)),
        redrawn(move || Some(notice(&wanted().err()?.to_string(), Vec::new()))),
    ];
    (group("stack", children), live(move || wanted().ok()))
}
