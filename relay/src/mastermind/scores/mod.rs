//! Records, leaderboards and the daily puzzle's results. What a game or a route asks for reads a
//! bounded number of rows.

mod bests;
mod daily;
mod removal;
mod standing;
mod wins;

pub(crate) use self::{
    bests::{PlayerKind, unlist_player},
    removal::{Selection, is_by_a_program, remove, select, undo_removal},
    wins::leaderboard,
};
pub(super) use self::{
    bests::{list_player, ranking, relist},
    daily::{count_daily, daily_results},
    standing::{Standing, add_win, record},
};
