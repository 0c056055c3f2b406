//! The daily puzzles of earlier days.

use client::mastermind::solo::Intent;
use leptos::prelude::*;
use shared::mastermind::message::Day;

use super::{controller::Mastermind, hands::start_over, words};
use crate::ui::{button, card, group, paragraph, select};

const DAYS: u32 = 366;

pub(super) fn archive(game: Mastermind, today: Day) -> AnyView {
    let day = move |index: usize| Day(today.0.saturating_sub(index as u32 + 1));
    let dates = (0..DAYS as usize).map(|index| words::date(day(index))).collect();
    let chosen = RwSignal::new(0);
    let play = move || start_over(game, Intent::PlayDay(day(chosen.get_untracked())));
    let fields = vec![
        select("Day", dates, move || chosen.get(), move |index| chosen.set(index)),
        button("Play that day", play),
    ];
    card(
        "Archive",
        vec![
            paragraph("muted", "An earlier day's puzzle counts for no streak or list."),
            group("fields", fields),
        ],
    )
}
