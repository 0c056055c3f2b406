//! Battleship against the computer, a friend, or a program on TCP. Each kind of opponent has a
//! module of its own, which turns its game into the one kind of [`Page`] that the components draw.

mod analyst;
mod battle;
mod computer;
mod friend;
mod intent;
mod library;
mod machine;
mod opponent;
mod page;
mod preferences;
mod program;
mod review;
mod rules;
mod shot;
mod statistics;
mod upgrade;

pub use battle::{Battle, Grid};
pub(crate) use friend::Membership;
pub use intent::Intent;
pub(crate) use library::Library;
pub use machine::Battleship;
pub use page::{Invitation, Lobby, Offer, Page, Placing, Prompt, Screen, Wire};
pub use preferences::{Habits, LEVELS, Preferences};
pub use review::{Chances, Review, Step};
pub use rules::{Layout, SHIPS, describe, kind, set_name};
pub use shot::Shot;
pub use statistics::Tally;
pub(crate) use upgrade::migrate;
