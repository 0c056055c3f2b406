use leptos::prelude::*;

use client::mastermind::solo::Intent;

use super::{controller::Mastermind, hands::start_over, pegs};
use crate::ui::{button, card, fold, paragraph, redrawn, when};

const SCORING: &str = "Each guess earns a black peg for each right colour in the right hole, and a \
    white peg for each further right colour in a wrong hole. The order of these small pegs means \
    nothing.";
const EXAMPLE: &str = "Here the first red is in place, and the yellow belongs elsewhere. The second \
    red earns nothing, since the secret has only one.";
const GESTURES: &str = "Tap a colour, or drag it to a hole. Tap or drag a peg of an earlier row to \
    use it again. The lock under a peg holds it for the next row.";
const KEYS: &str = "Type digits for colours, Backspace to undo and Enter to guess. The arrows choose \
    a hole, and H holds its peg.";

pub(super) fn scoring(repeats: bool) -> AnyView {
    let may = if repeats { "a colour may repeat" } else { "no colour repeats" };
    paragraph("", &format!("Find the hidden code, in which {may}. {SCORING}"))
}

pub(super) fn rules(game: Mastermind) -> AnyView {
    let restart = move || button("Start over", move || start_over(game, Intent::StartOver));
    card(
        "How to play",
        vec![
            redrawn(move || Some(scoring(game.read().board().repeats()))),
            pegs::example([1, 3, 4, 2], &[[1, 1, 2, 5]], true),
            paragraph("muted", EXAMPLE),
            fold("Keys and gestures", vec![paragraph("", GESTURES), paragraph("", KEYS)]),
            when(
                move || !game.read().mode().has_days() && game.read().watched().is_none(),
                restart,
            ),
        ],
    )
}
