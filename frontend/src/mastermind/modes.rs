//! The menu of modes, which also has hard mode and the ways to play together.

use client::mastermind::solo::Intent;
use leptos::prelude::*;
use shared::{Route, mastermind::Mode};

use super::{Mastermind, custom::BoardFields, hands::focus_board, words::mode_name};
use crate::{
    language::t,
    ui::{Button, Checkbox, Dialog, Glyph, Icon, Link, Show, Tile, text},
};

const MODES: [Mode; 5] = [Mode::Classic, Mode::Super, Mode::Daily, Mode::Practice, Mode::Custom];

#[component]
pub(super) fn ModeMenu(game: Mastermind) -> impl IntoView {
    let (is_open, mode) = (RwSignal::new(false), Memo::new(move |_| game.read().mode()));
    let play = Callback::new(move |intent: Intent| {
        game.act(intent);
        // Custom has a form in the menu.
        if intent != Intent::Choose(Mode::Custom) {
            is_open.set(false);
            focus_board();
        }
    });
    let tile = move |own: Mode| {
        view! {
            <Tile label=mode_name(own) is_chosen=move || mode.get() == own choose=move || play.run(Intent::Choose(own))>
                <span>{t!("mode-about", mode = own.id())}</span>
            </Tile>
        }
    };
    view! {
        <button class="menu" aria-haspopup="dialog" aria-label=move || t!("mode-is", mode = mode_name(mode.get())) on:click=move |_| is_open.set(true)>
            {move || text(mode_name(mode.get()))}
            <Show when=move || game.read().game().is_some_and(|own| own.hard)><span class="badge plain">{t!("hard-mode")}</span></Show>
            <Icon glyph=Glyph::Down />
        </button>
        <Dialog title=t!("ways-to-play") is_open>
            <div class="modes">{MODES.map(tile)}</div>
            <Show when=move || mode.get() == Mode::Custom><CustomBoard game play /></Show>
            <HardMode game />
            <div class="actions">
                <Link label=t!("host-race") to=Route::Race />
                <Link label=t!("set-secret-for-friend") to=Route::Challenge />
            </div>
        </Dialog>
    }
}

#[component]
fn CustomBoard(game: Mastermind, play: Callback<Intent>) -> impl IntoView {
    let board = RwSignal::new(Some(game.read().custom_board()));
    let press = move || {
        if let Some(board) = board.get_untracked() {
            play.run(Intent::PlayBoard(board));
        }
    };
    view! {
        <BoardFields board />
        <Button label=t!("play-this-board") primary=true press />
    }
}

#[component]
fn HardMode(game: Mastermind) -> impl IntoView {
    let is_for_later =
        move || game.read().game().is_some_and(|own| own.hard != game.read().wants_hard_mode());
    view! {
        <div>
            <Checkbox label=t!("hard-mode") checked=move || game.read().wants_hard_mode() set=move |on: bool| game.act(Intent::SetHard(on)) />
            <p class="muted">{t!("hard-mode-about")} " " {move || is_for_later().then(|| t!("from-next-game"))}</p>
        </div>
    }
}
