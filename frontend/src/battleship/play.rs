//! The two grids of a game in play, and its ending.

use std::sync::Arc;

use leptos::prelude::*;
use shared::battleship::{
    Cell, Fleet, Move, Outcome, Side, Turns, Verification, message::Presence,
};

use super::{
    Battleship,
    game::{Game, Opponent},
    grid::{By, Look, Scene, grid},
    prompts, review,
    state::State,
    wire_log, words,
};
use crate::ui::{
    button, checkbox, confetti, group, live, paragraph, primary, redrawn, status, when,
};

pub(super) fn play(game: Battleship) -> AnyView {
    // The shot of ours that the review is at.
    let step = RwSignal::new(None::<usize>);
    let has_won = move || {
        game.read().turns().and_then(Turns::outcome).and_then(Outcome::loser) == Some(Side::Them)
    };
    let mood = move || {
        if has_won() {
            "won"
        } else if game.read().may_shoot() {
            "turn"
        } else {
            ""
        }
        .to_owned()
    };
    let shots = [Side::Us, Side::Them]
        .map(|side| live(move || words::last_shot(&game.read(), side).unwrap_or_default()));
    let lines = [live(move || words::headline(&game.read()))].into_iter().chain(shots).collect();
    let own_scene = live(move || waters(&game.read(), Side::Us, Some(game.read().fleet())));
    let own = vec![
        heading(game, Side::Us),
        grid(game, "Your waters", RwSignal::new(Cell::default()), own_scene, Arc::new(|_, _| ())),
        when(move || !game.read().is_over(), move || options(game)),
    ];
    let has_wire = move || game.read().game().is_some_and(|game| game.program().is_some());
    group(
        "battle",
        vec![
            status(live(mood), lines),
            enemy(game, step),
            group(
                "prompts",
                vec![redrawn(move || prompts::advice(game)), redrawn(move || ending(game, step))],
            ),
            group("own", own),
            when(has_wire, move || wire_log::wire_log(game)),
            when(has_won, confetti),
        ],
    )
}

fn enemy(game: Battleship, step: RwSignal<Option<usize>>) -> AnyView {
    // A finger only aims, so that one that lands a cell off fires no shot.
    let aimed = RwSignal::new(None::<Cell>);
    let is_open = move |cell: Cell| {
        game.read().turns().is_some_and(|turns| turns.waters(Side::Them).at(cell).is_none())
    };
    let target = move || aimed.get().filter(|&cell| is_open(cell) && !game.read().is_over());
    let choose = move |cell: Cell, by: By| {
        if by == By::MouseOrKey || untrack(target) == Some(cell) {
            game.change(|state| state.shoot(cell));
        }
        aimed.set(Some(cell).filter(|_| by == By::Finger));
    };
    let their_fleet = Memo::new(move |_| game.read().game().and_then(Game::their_fleet));
    let scene = move || {
        let state = game.read();
        if let Some(scene) = step.get().and_then(|step| review::scene(state.turns()?, step)) {
            return scene;
        }
        let mut scene = waters(&state, Side::Them, their_fleet.get());
        if let Some(game) = state
            .game()
            .filter(|game| state.preferences.heat && game.computer().is_some() && !game.is_over())
        {
            review::add_heat(&mut scene, game.turns().waters(Side::Them));
        }
        target().into_iter().for_each(|cell| scene.cells[cell.index()].mark = "aimed");
        scene
    };
    let trigger = move || {
        let state = game.read();
        Some(match target() {
            _ if state.is_over() => return None,
            Some(cell) => primary(&format!("Fire at {}", state.habits().drawn(cell)), move || {
                game.change(|state| state.shoot(cell))
            }),
            None => group(
                "how",
                vec![
                    paragraph("touch", "Tap a cell to aim, then fire."),
                    paragraph("mouse", "Click a cell, or use the arrows and Enter."),
                ],
            ),
        })
    };
    let children = vec![
        heading(game, Side::Them),
        grid(game, "Enemy waters", RwSignal::new(Cell::default()), live(scene), Arc::new(choose)),
        group("trigger", vec![redrawn(trigger)]),
        when(move || step.get().is_some(), move || review::stepper(game, step)),
    ];
    view! { <div class="enemy" class:armed=live(move || game.read().may_shoot())>{children}</div> }
        .into_any()
}

fn heading(game: Battleship, owner: Side) -> AnyView {
    let title = move || match (owner, game.read().game()) {
        (Side::Them, Some(game)) => format!("Enemy waters · {}", game.their_name()),
        _ => "Your waters".to_owned(),
    };
    let hits = move || {
        format!(
            "{} of {} hit",
            game.read().turns().map_or(0, |turns| turns.waters(owner).hits()),
            Fleet::CELLS
        )
    };
    view! { <div class="heading"><h2>{live(title)}</h2><span>{live(hits)}</span></div> }.into_any()
}

/// The grid of `owner`, with as much of the fleet as is known.
fn waters(state: &State, owner: Side, fleet: Option<Fleet>) -> Scene {
    let turns = state.turns();
    let known = turns.map(|turns| turns.waters(owner)).unwrap_or_default();
    let latest =
        turns.and_then(|turns| turns.shots().iter().rfind(|shot| shot.by != owner)?.at.cell());
    let pending = state.live.pending.filter(|_| owner == Side::Them).map(|(play, _)| play);
    let look = |cell: Cell| {
        let word = match (known.at(cell), fleet.and_then(|fleet| fleet.ship_at(cell))) {
            (Some(true), _) => "hit",
            (Some(false), _) => "miss",
            (None, Some(_)) => "ship",
            (None, None) if owner == Side::Us => "water",
            (None, None) => "unknown",
        };
        let is_latest = pending.map_or(latest == Some(cell), |play| play == Move::Shot(cell));
        Look { word, mark: if is_latest { "latest" } else { "" }, heat: None }
    };
    let ships = fleet.into_iter().flat_map(Fleet::ships);
    let ships = ships.map(|ship| {
        (ship, if ship.cells().all(|cell| known.at(cell) == Some(true)) { "sunk" } else { "" })
    });
    Scene { cells: Cell::all().map(look).collect(), ships: ships.collect() }
}

fn options(game: Battleship) -> AnyView {
    let is_sure = RwSignal::new(false);
    let resign = redrawn(move || {
        let mut buttons =
            vec![button(if is_sure.get() { "Play on" } else { "Resign" }, move || {
                is_sure.update(|sure| *sure = !*sure)
            })];
        buttons.extend(is_sure.get().then(|| {
            primary("Yes, resign", move || game.change(|state| state.play(Move::Resign)))
        }));
        Some(group("actions", buttons))
    });
    let heat = move || {
        let set =
            move |on: bool| game.change(|state| state.preferences.change(&|all| all.heat = on));
        checkbox("Heat map", move || game.read().preferences.heat, set)
    };
    group(
        "options",
        vec![
            when(move || game.read().game().is_some_and(|game| game.computer().is_some()), heat),
            resign,
        ],
    )
}

fn ending(game: Battleship, step: RwSignal<Option<usize>>) -> Option<AnyView> {
    let state = game.read();
    let played = state.game().filter(|game| game.is_over())?;
    let (again, news) = match &played.opponent {
        Opponent::Computer(_) => (Some("Play again"), String::new()),
        Opponent::Program(program) => (
            Some(if program.address.is_some() { "Connect again" } else { "Host again" }),
            String::new(),
        ),
        Opponent::Friend(friendly) => match friendly.friend.filter(|_| played.stopped.is_none()) {
            Some(friend) if friend.presence == Presence::Left => {
                (None, format!("{} has left.", played.their_name()))
            }
            Some(_) if friendly.next.is_some() => {
                (None, format!("Waiting for {} to agree to a rematch…", played.their_name()))
            }
            Some(friend) if friend.rematch => {
                (Some("Rematch"), format!("{} wants a rematch.", played.their_name()))
            }
            friend => (friend.map(|_| "Rematch"), String::new()),
        },
    };
    let mut actions: Vec<AnyView> =
        again.map(|label| primary(label, move || game.change(State::again))).into_iter().collect();
    actions.push(button("New game", move || game.change(State::leave)));
    if played.turns().answers(Side::Us).next().is_some() {
        let toggle = move || step.update(|step| *step = step.is_none().then_some(0));
        actions.push(button(if step.get().is_some() { "Close review" } else { "Review" }, toggle));
    }
    let text = [honesty(played), news].join(" ");
    Some(group(
        "ending",
        vec![view! { <p aria-live="polite">{text}</p> }.into_any(), group("actions", actions)],
    ))
}

fn honesty(game: &Game) -> String {
    let name = game.their_name();
    match (game.verification(), game.turns().outcome()) {
        (Some(Verification::Honest), _) => {
            format!("Verified: {name} kept to one fleet, and every answer was true.")
        }
        (Some(Verification::OtherFleet), _) => {
            format!("Not honest: {name} showed another fleet than the one they began with.")
        }
        (Some(Verification::FalseAnswer(cell)), _) => {
            format!("Not honest: {name} gave a false answer at {cell}.")
        }
        (None, Some(_)) if game.friendly().is_some() => {
            format!("Not verified: {name} has not shown their fleet.")
        }
        (None, Some(Outcome::Sunk(Side::Us))) if game.program().is_some() => {
            "A program never shows its fleet, but the review shows where it could be.".to_owned()
        }
        _ => String::new(),
    }
}
