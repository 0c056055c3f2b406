use leptos::prelude::*;
use shared::mastermind::Mode;
use state::mastermind::{Intent, Stage, mode_name};

use super::{
    board::Playfield,
    controller::Mastermind,
    custom::custom_board,
    hands::{focus_board, start_over},
    result::result,
    review::review,
    rules::rules,
    scores, words,
};
use crate::{
    profile::name_field,
    router::{Route, Router},
    ui::{button, choice, effect, group, live, notice, primary, redrawn, status, when},
};

#[component]
pub(crate) fn MastermindPage(game: Mastermind, router: Router) -> impl IntoView {
    follow_address(game, router);
    on_cleanup(move || game.act(Intent::Leave));

    let board = Memo::new(move |_| game.read().board());
    let is_over = move || game.read().ending().is_some();
    let mood = move || if game.read().is_won() { "won" } else { "" }.into();
    let lines =
        [words::headline, words::detail, words::news].map(|line| live(move || line(&game.read())));
    let playfield = vec![
        status(live(mood), lines.into()),
        redrawn(move || interruption(game)),
        redrawn(move || Some(view! { <Playfield game board=board.get() /> }.into_any())),
    ];
    let side = vec![
        when(is_over, move || result(game)),
        when(move || game.read().mode() == Mode::Custom, move || custom_board(game)),
        when(is_over, move || review(game)),
        when(move || !is_over(), move || rules(game)),
        scores::scores(game),
        scores::statistics(game),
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
    // The address changes a moment before this page is taken down.
    let is_here = move || router.route() == Route::Mastermind;
    effect(move |_| {
        let id = router.parameter("game").and_then(|id| id.parse().ok());
        let mode = router.parameter("mode").and_then(|id| Mode::from_id(&id));
        if is_here() {
            game.act(Intent::Enter { game: id, mode });
        }
    });
    effect(move |_| {
        game.read().address().filter(|_| untrack(is_here)).inspect(|to| router.replace(to));
    });
}

fn modes(game: Mastermind) -> AnyView {
    let names: Vec<&str> = Mode::ALL.iter().map(|&mode| mode_name(mode)).collect();
    let chosen = move || Mode::ALL.iter().position(|&mode| mode == game.read().mode()).unwrap_or(0);
    choice("Mode", &names, chosen, move |index| game.act(Intent::Choose(Mode::ALL[index])))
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
        _ if state.is_past_daily() && state.ending().is_none() => notice(
            "A new puzzle is out. You can still finish this one.",
            vec![button("Today's puzzle", move || start_over(game, Intent::StartOver))],
        ),
        _ => return None,
    })
}
