//! A room is a roster and a game, which the relay referees and keeps. These are its rules, and the
//! messages of `/ws/room`.

mod event;
mod game;
mod locator;
pub mod message;
mod state;
mod view;

pub use event::{Action, Event, Kind};
pub use locator::{Code, Locator};
pub use state::Room;
pub use view::{Detail, GameView, PlayerView, Scene, View};
