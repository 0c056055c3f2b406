use client::mastermind::solo::Intent;
use leptos::prelude::*;
use shared::mastermind::Mode;

use super::{
    archive::archive,
    board::playfield,
    controller::Mastermind,
    custom::custom_board,
    desk::{Desk, Move, Position},
    hands::{focus_board, start_over},
    result::result,
    review::{hint, review},
    rules::rules,
    scores,
    together::ways_to_play_together,
    words::{self, mode_name},
};
use crate::{
    profile::name_field,
    refusals,
    ui::{
        button, card, checkbox, choice, group, keyed_view, live, nothing, notice, paragraph,
        primary, redrawn, status, when,
    },
};

const TABS: [Mode; 5] = [Mode::Classic, Mode::Super, Mode::Daily, Mode::Practice, Mode::Custom];

pub(crate) fn solo_page(game: Mastermind) -> AnyView {
    let is_over = move || game.read().has_finished();
    // An onlooker at today's daily is sent none.
    let has_pegs = move || game.read().game().is_none_or(|game| game.rows.len() == game.guesses);
    let mood = move || if game.read().has_won() { "won" } else { "" }.into();
    let lines =
        [words::headline, words::detail, words::news].map(|line| live(move || line(&game.read())));
    let playfield = vec![
        status(live(mood), lines.into()),
        redrawn(move || interruption(game)),
        when(has_pegs, move || board(game)),
    ];
    let today = move || game.read().scores.today().filter(|_| tab_of(game) == Mode::Daily);
    let side = vec![
        when(is_over, move || result(game)),
        when(move || game.read().mode() == Mode::Custom, move || custom_board(game)),
        when(move || game.read().secret().is_some(), move || own_review(game)),
        when(move || !is_over(), move || rules(game)),
        hard_mode(game),
        scores::scores(game),
        keyed_view(
            move || today().map(|day| day.0.to_string()).unwrap_or_default(),
            move || today().map_or_else(nothing, |day| archive(game, day)),
        ),
        when(move || game.read().mode() != Mode::Archive, move || scores::statistics(game)),
        card("Play together", vec![ways_to_play_together()]),
    ];
    let name = name_field(game.app);
    let parts = vec![modes(game), name, group("playfield", playfield), group("side", side)];
    view! {
    <h1 class="unseen" tabindex="-1">"Mastermind"</h1>
    {group("mastermind", parts)} }
    .into_any()
}

fn board(game: Mastermind) -> AnyView {
    let position = move || {
        let state = game.read();
        let (board, draft) = (state.board(), state.pad.draft().cloned());
        let problem = match state.replaces_lost_game {
            true => "The relay no longer has your last game, so this is a new one.".into(),
            false => words::mistake(state.pad.mistake, board),
        };
        Some(Position { board, rows: state.rows().into(), draft, secret: state.secret(), problem })
    };
    let act = move |made| {
        game.act(match made {
            Move::Edit(edit) => Intent::Edit(edit),
            Move::Submit => Intent::Guess,
            Move::Escape => Intent::Confirm(false),
        });
    };
    let desk = Desk::new(live(position), Box::new(act));
    let extras = move || {
        let ask = move || button("Hint", move || game.act(Intent::Hint));
        [redrawn(move || hint(game)), when(move || game.read().mode() == Mode::Practice, ask)]
    };
    let shape = move || {
        let board = game.read().board();
        format!("{} {} {}", board.pegs(), board.colours(), board.tries())
    };
    keyed_view(shape, move || {
        let board = game.read().board();
        playfield(desk, board, "Guess", live(extras))
    })
}

fn hard_mode(game: Mastermind) -> AnyView {
    let is_for_later =
        move || game.read().game().is_some_and(|own| own.hard != game.read().wants_hard_mode());
    let switch = checkbox(
        "Hard mode",
        move || game.read().wants_hard_mode(),
        move |on| game.act(Intent::SetHard(on)),
    );
    let about = paragraph("muted", "Every guess must fit the earlier answers.");
    group(
        "card",
        vec![
            switch,
            about,
            when(is_for_later, || paragraph("muted", "This holds from your next game.")),
        ],
    )
}

fn own_review(game: Mastermind) -> AnyView {
    let read = move || Some((game.read().rows().to_vec(), game.read().coach.clone()));
    review("Review", live(read), Box::new(move || game.act(Intent::RetryReview)))
}

/// The archive is part of the daily's tab.
fn tab_of(game: Mastermind) -> Mode {
    Some(game.read().mode()).filter(|&mode| mode != Mode::Archive).unwrap_or(Mode::Daily)
}

fn modes(game: Mastermind) -> AnyView {
    let chosen = move || TABS.iter().position(|&mode| mode == tab_of(game)).unwrap_or(0);
    choice("Mode", &TABS.map(mode_name), chosen, move |index| game.act(Intent::Choose(TABS[index])))
}

fn interruption(game: Mastermind) -> Option<AnyView> {
    let state = game.read();
    let answer = move |intent| {
        move || {
            game.act(intent);
            focus_board();
        }
    };
    let refusal = state.room.as_ref()?.refusal.as_ref();
    let play =
        move |label, mode| vec![primary(label, move || start_over(game, Intent::Play(mode)))];
    Some(match (refusal, state.watched()) {
        _ if state.is_confirming => notice(
            "Give up this game? It counts as lost, and you see the secret.",
            vec![
                button("Yes, give up", answer(Intent::Confirm(true))),
                primary("Keep playing", answer(Intent::Confirm(false))),
            ],
        ),
        (Some(refusal), _) => notice(&refusals::refusal(refusal), Vec::new()),
        (_, Some(name)) if state.mode() == Mode::Daily && !state.is_past_daily() => notice(
            &format!(
                "This is {name}'s daily puzzle. You have the same secret today, so its pegs are hidden."
            ),
            play("Play today's puzzle", Mode::Daily),
        ),
        (_, Some(name)) => {
            notice(&format!("This is {name}'s game."), play("Play your own", state.mode()))
        }
        _ if state.mode() == Mode::Daily && state.is_past_daily() && !state.has_finished() => {
            notice(
                "A new puzzle is out. You can still finish this one.",
                vec![button("Today's puzzle", move || start_over(game, Intent::StartOver))],
            )
        }
        _ => return None,
    })
}
