//! A room is a roster and a game, which the relay referees and keeps. These are its rules, and the
//! messages of `/ws/room`.

mod event;
mod game;
pub mod message;
mod reference;
mod state;
mod view;

pub use event::{Action, Event, GameKind};
pub use reference::{RoomCode, RoomRef};
pub use state::Room;
pub use view::{Detail, GameView, PlayerView, View, ViewContext};
