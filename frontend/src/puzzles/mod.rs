//! Battleship solitaire, and "Crack it in one".

mod crack;
mod menu;
mod pencil;
mod play;
mod solitaire;
mod statistics;
pub(crate) mod words;

use client::puzzles::Puzzles;
use leptos::prelude::*;

use self::{menu::Menu, play::Play};
pub(crate) use self::{menu::Picture, statistics::AllStatistics};
use crate::{browser, controller::Part};

/// The part of the state that these components read, and send intents to.
type State = Part<Puzzles>;

#[component]
pub(crate) fn PuzzlesPage(state: State) -> impl IntoView {
    let shown = Memo::new(move |_| {
        state.read().id().zip(state.read().game().map(|game| game.puzzle.clone()))
    });
    let screen = move |puzzle| {
        browser::show_screen("h1");
        match puzzle {
            Some((_, puzzle)) => view! { <Play state puzzle /> }.into_any(),
            None => view! { <Menu state /> }.into_any(),
        }
    };
    view! { <For each=move || [shown.get()] key=|shown| shown.as_ref().map(|&(id, _)| id) children=screen /> }
}
