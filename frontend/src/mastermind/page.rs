use std::ops::RangeInclusive;

use leptos::prelude::*;
use shared::mastermind::{Board, Mode};

use super::{
    Mastermind, board::Playfield, pegs, result, review, saved::Choice, scores, state::Stage, words,
};
use crate::{
    profile::NameField,
    router::Router,
    ui::{
        button, card, checkbox, choice, fold, group, live, notice, paragraph, primary, redrawn,
        select, status, when,
    },
};

#[component]
pub(crate) fn MastermindPage(game: Mastermind, router: Router) -> impl IntoView {
    // A link that names a mode is for playing it, not for looking at how the last game ended.
    let linked = untrack(|| router.parameter("mode")).and_then(|id| Mode::from_id(&id));
    router.clear_parameters();
    game.change(|state| match linked {
        Some(mode) => {
            state.open(Choice { mode, ..state.choice }, |mark| !mark.finished || mark.day.is_some())
        }
        None => state.open(state.choice, |_| true),
    });
    on_cleanup(move || game.change(|state| state.stage = Stage::Away));

    let board = Memo::new(move |_| game.read().board());
    let is_over = move || game.read().ending().is_some();
    let mood = move || {
        if game.read().ending().is_some_and(|ending| ending.won) { "won" } else { "" }.to_owned()
    };
    let lines =
        [words::headline, words::detail, words::news].map(|line| live(move || line(&game.read())));
    view! {
        <h1 class="unseen" tabindex="-1">"Mastermind"</h1>
        <div class="mastermind">
            {modes(game)}
            <div class="playfield">
                {status(live(mood), lines.into())}
                {redrawn(move || interruption(game))}
                {redrawn(move || Some(view! { <Playfield game board=board.get() /> }.into_any()))}
            </div>
            <div class="side">
                {when(is_over, move || result::result(game))}
                {when(move || game.read().choice.mode == Mode::Custom, move || custom_board(game))}
                {when(is_over, move || review::review(game))}
                {when(move || !is_over(), move || rules(game))}
                {scores::scores(game)}
                {scores::statistics(game)}
            </div>
        </div>
    }
}

fn modes(game: Mastermind) -> AnyView {
    let names: Vec<&str> = Mode::ALL.iter().map(|&mode| words::mode(mode)).collect();
    let chosen = move || {
        Mode::ALL.iter().position(|&mode| mode == game.read().choice.mode).unwrap_or_default()
    };
    choice("Mode", &names, chosen, move |index| {
        game.change(|state| {
            state.open(Choice { mode: Mode::ALL[index], ..state.choice }, |_| true)
        });
    })
}

fn interruption(game: Mastermind) -> Option<AnyView> {
    let state = game.read();
    let (text, label) = match state.stage {
        Stage::Replaced => ("This game is now open in another tab.", "Play here"),
        Stage::Unseated => {
            ("Your seat went to someone who was waiting. Your game is kept.", "Go on")
        }
        Stage::Refused => (state.problem.as_deref()?, "Try again"),
        _ => return None,
    };
    Some(notice(
        text,
        vec![primary(label, move || game.change(|state| state.open(state.choice, |_| true)))],
    ))
}

fn custom_board(game: Mastermind) -> AnyView {
    let board = untrack(|| game.read().choice.custom);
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
    let start = move || {
        if let Ok(custom) = untrack(wanted) {
            game.change(|state| state.restart(Choice { custom, ..state.choice }));
            crate::browser::show_screen("h1");
        }
    };
    card(
        "Your own board",
        vec![
            group("fields", fields.into_iter().enumerate().map(size).collect()),
            checkbox("A colour may repeat", move || repeats.get(), move |on| repeats.set(on)),
            redrawn(move || Some(notice(&wanted().err()?.to_string(), Vec::new()))),
            primary("Play this board", start),
        ],
    )
}

fn rules(game: Mastermind) -> AnyView {
    let may_restart = move || game.read().choice.mode != Mode::Daily;
    card(
        "How to play",
        vec![
            paragraph(
                "",
                "Find the hidden code. Each guess earns a black peg for each right colour in the right hole, and a white peg for each further right colour in a wrong hole.",
            ),
            pegs::example([1, 3, 4, 2], &[[1, 1, 2, 5]], true),
            paragraph(
                "muted",
                "Here the first red is in place, and the yellow belongs elsewhere. The second red earns nothing, since the secret has only one.",
            ),
            fold(
                "Keys and gestures",
                vec![
                    paragraph(
                        "",
                        "Tap a colour, or drag it to a hole. Tap or drag a peg of an earlier row to use it again. The lock under a peg holds it for the next row.",
                    ),
                    paragraph(
                        "",
                        "Type digits for colours, Backspace to undo and Enter to guess. The arrows choose a hole, and H holds its peg.",
                    ),
                ],
            ),
            group(
                "fields",
                vec![
                    view! { <NameField profile=game.profile /> }.into_any(),
                    when(may_restart, move || {
                        button("Start over", move || {
                            game.change(|state| state.restart(state.choice))
                        })
                    }),
                ],
            ),
        ],
    )
}
