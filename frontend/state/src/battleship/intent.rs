use shared::{
    Route,
    battleship::{Cell, Ship, engine::Level, referee::Rules, tcp::Fix},
};

use super::preferences::Habits;

/// What the player can do. One that does not fit the screen, such as the second half of a double
/// tap, does nothing. Cells and fleets are as they are drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Visit(Route),
    NewGame,
    QuickGame,
    SetRules(Rules),
    SetFleet(Vec<Ship>),
    SetLevel(Level),
    SetHeat(bool),
    SetAddress(String),
    SetHabits(Habits),
    PlayComputer,
    Invite,
    Connect,
    /// On this port, as it was typed.
    Host(String),
    /// `Connect` or `Host` with the classroom fleet, whatever the rules that are chosen.
    AsClassroom(Box<Intent>),
    Ready,
    /// One turn's cells.
    Shoot(Vec<Cell>),
    /// Work out the review of a game that is over.
    Review,
    Resign,
    /// The same opponent once more.
    Again,
    /// Give up an invitation, a wait or a rematch, without a loss.
    Leave,
    /// Take the game back from another tab, or try the engine again.
    Retry,
    /// Use this setting with a program.
    Apply(Fix),
    /// Look from the other side of a room, taking that seat if it is free.
    OtherSeat,
    /// A room's earlier match, or the latest.
    ShowRound(usize),
}

/// Of a game that only this browser has.
pub(super) fn address_of(id: shared::Token) -> Route {
    Route::LocalBattleship(id.to_string())
}
