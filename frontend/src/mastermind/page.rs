use leptos::prelude::*;
use shared::{Route, mastermind::Mode};
use state::mastermind::{Draft, Intent, Stage, mode_name};

use super::{
    archive::archive,
    board::playfield,
    controller::{Mastermind, Races},
    custom::custom_board,
    desk::{Desk, Move, Position},
    hands::{focus_board, start_over},
    result::result,
    review::{hint, review},
    rules::rules,
    scores,
    together::ways_to_play_together,
    words,
};
use crate::{
    profile::name_field,
    router::{Page, Router},
    ui::{
        button, card, choice, effect, group, keyed_view, live, nothing, notice, primary, redrawn,
        status, when,
    },
};

const TABS: [Mode; 5] = [Mode::Classic, Mode::Super, Mode::Daily, Mode::Practice, Mode::Custom];

#[component]
pub(crate) fn MastermindPage(game: Mastermind, races: Races, router: Router) -> impl IntoView {
    follow_address(game, router);
    on_cleanup(move || game.act(Intent::Leave));

    let is_over = move || game.read().ending().is_some();
    let mood = move || if game.read().is_won() { "won" } else { "" }.into();
    let lines =
        [words::headline, words::detail, words::news].map(|line| live(move || line(&game.read())));
    let playfield =
        vec![status(live(mood), lines.into()), redrawn(move || interruption(game)), board(game)];
    let today = move || game.read().scores.today().filter(|_| tab_of(game) == Mode::Daily);
    let side = vec![
        when(is_over, move || result(game, races, router)),
        when(move || game.read().mode() == Mode::Custom, move || custom_board(game)),
        when(is_over, move || own_review(game)),
        when(move || !is_over(), move || rules(game)),
        scores::scores(game),
        keyed_view(
            move || today().map(|day| day.0.to_string()).unwrap_or_default(),
            move || today().map_or_else(nothing, |day| archive(game, day)),
        ),
        when(move || game.read().mode() != Mode::Archive, move || scores::statistics(game)),
        card("Play together", vec![ways_to_play_together()]),
    ];
    let name = name_field(game.profile);
    let parts = vec![modes(game), name, group("playfield", playfield), group("side", side)];
    view! {
        <h1 class="unseen" tabindex="-1">"Mastermind"</h1>
        {group("mastermind", parts)}
    }
}

/// The address chooses the game, and then names whichever game is on the board.
fn follow_address(game: Mastermind, router: Router) {
    effect(move |_| {
        if let Route::Mastermind { game: id, mode } = router.route() {
            game.act(Intent::Enter { game: id, mode });
        }
    });
    effect(move |_| {
        // The address changes a moment before this page is taken down.
        let is_here = untrack(|| router.page() == Page::Mastermind);
        if let Some(address) = game.read().address().filter(|_| is_here) {
            router.replace(&address);
        }
    });
}

fn board(game: Mastermind) -> AnyView {
    let position = move || {
        let state = game.read();
        let problem =
            state.problem().filter(|_| state.stage() != Stage::Refused).unwrap_or_default().into();
        let (board, secret) = (state.board(), state.ending().map(|ending| ending.secret));
        let draft =
            secret.is_none().then(|| state.draft().cloned().unwrap_or_else(|| Draft::new(board)));
        Some(Position { board, rows: state.rows().into(), draft, secret, problem })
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

fn own_review(game: Mastermind) -> AnyView {
    let read =
        move || game.read().play.as_ref().map(|play| (play.game.rows.clone(), play.coach.clone()));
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
    let go_on = |label| vec![primary(label, answer(Intent::GoOn))];
    Some(match state.stage() {
        _ if state.is_confirming() => notice(
            "Give up this game? It counts as lost, and you see the secret.",
            vec![
                button("Yes, give up", answer(Intent::Confirm(true))),
                primary("Keep playing", answer(Intent::Confirm(false))),
            ],
        ),
        Stage::Replaced => notice("This game is now open in another tab.", go_on("Play here")),
        Stage::Unseated => {
            notice("Your seat went to someone who was waiting. Your game is kept.", go_on("Go on"))
        }
        Stage::Refused => notice(state.problem()?, go_on("Try again")),
        _ if state.mode() == Mode::Daily && state.is_past_daily() && state.ending().is_none() => {
            notice(
                "A new puzzle is out. You can still finish this one.",
                vec![button("Today's puzzle", move || start_over(game, Intent::StartOver))],
            )
        }
        _ => return None,
    })
}
