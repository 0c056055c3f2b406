//! The game in sentences.

use shared::battleship::{Due, Outcome, Point, Side, message::Presence};

use super::{
    game::Game,
    state::{Line, State},
};

pub(super) fn headline(state: &State) -> String {
    let Some(game) = state.game() else { return String::new() };
    let (name, turns) = (game.their_name(), game.turns());
    match (turns.outcome(), turns.due()) {
        (Some(Outcome::Sunk(Side::Them)), _) => "You won".into(),
        (Some(Outcome::Resigned(Side::Them)), _) => format!("You won: {name} resigned"),
        (Some(Outcome::Sunk(Side::Us)), _) => "You lost".into(),
        (Some(Outcome::Resigned(Side::Us)), _) => "You lost: you resigned".into(),
        _ if game.is_over() => "The game stopped".into(),
        _ if state.live.line == Line::Replaced => "Paused".into(),
        _ if state.live.line == Line::Down => "Reconnecting…".into(),
        _ if state.may_shoot() => "Your turn".into(),
        _ if presence(game) == Some(Presence::Away) => format!("{name} is away"),
        (_, Due::Shot(Side::Them) | Due::Answer(Side::Us)) => format!("{name} is aiming…"),
        _ => "Waiting for the answer…".into(),
    }
}

/// The last answered shot of `side`, as one sentence.
pub(super) fn last_shot(state: &State, side: Side) -> Option<String> {
    let game = state.game()?;
    let shot = game.turns().shots().iter().rfind(|shot| shot.by == side && shot.hit.is_some())?;
    let who = if side == Side::Us { "You" } else { game.their_name() };
    let result = if shot.hit? { "hit" } else { "miss" };
    let wire = game.program().map(|_| shot.at.shifted(game.turns().settings().base.offset()));
    let wire = wire.map(|Point { x, y }| format!(" ({x},{y})")).unwrap_or_default();
    Some(format!("{who} shot at {}{wire}: {result}.", place(state, shot.at)))
}

/// The name of the cell where `at` is drawn.
pub(super) fn place(state: &State, at: Point) -> Point {
    at.cell().map_or(at, |cell| state.habits().drawn(cell).into())
}

pub(super) fn presence(game: &Game) -> Option<Presence> {
    Some(game.friendly()?.friend?.presence)
}
