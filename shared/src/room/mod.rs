//! A room is some players and one game, which the relay or the page referees. These are its rules,
//! and the messages of `/ws/room`.

mod event;
mod game;
mod games;
pub mod message;
mod outcome;
mod pairing;
mod reference;
mod roster;
mod state;
mod view;

pub use event::{Action, ComputerRules, Event, GameKind, reassign};
pub use outcome::{Outcome, Standing};
pub use pairing::{Seeker, partner_for};
pub use reference::{RoomCode, RoomRef};
pub use state::{Room, is_new_action};
pub use view::{ComputerView, Detail, GameView, PlayerView, View, ViewContext};
