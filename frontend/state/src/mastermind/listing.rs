//! The games in words, for "Your games".

use shared::mastermind::Mode;

use super::{game::Game, shelf::Shelf};
use crate::{
    listed::{Listed, Standing},
    storage::Storage,
    words::plural,
};

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Super => "Super",
        Mode::Daily => "Daily",
        Mode::Practice => "Practice",
        Mode::Archive => "Archive",
        Mode::Custom => "Custom",
        Mode::Classic => "Classic",
    }
}

/// Such as "1 guess" or "3 guesses".
pub fn guesses(count: usize) -> String {
    plural(count, "guess", "guesses")
}

/// The games in play that have a guess, and the finished ones.
pub fn list(storage: &dyn Storage) -> Vec<Listed> {
    Shelf::read(storage).games.iter().filter(|game| game.has_begun()).map(listed).collect()
}

fn listed(game: &Game) -> Listed {
    let (rows, tries) = (game.rows.len(), game.board.tries().into());
    let (standing, detail) = match game.ending {
        Some(_) if game.is_won() => (Standing::Won, format!("Won in {}", guesses(rows))),
        Some(_) if game.was_given_up() => (Standing::Lost, "Given up".into()),
        Some(_) => (Standing::Lost, "Lost".into()),
        // From format 1, which stored no rows.
        None if rows == 0 => (Standing::YourTurn, "In play".into()),
        None => (Standing::YourTurn, format!("Guess {} of {tries}", (rows + 1).min(tries))),
    };
    let title = format!("{} Mastermind", mode_name(game.mode));
    Listed { href: game.address(), title, detail, standing, touched: game.touched }
}
