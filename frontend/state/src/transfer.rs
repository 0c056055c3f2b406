//! The file that takes games and statistics to another device.

use serde::{Deserialize, Serialize};

use crate::{
    Storage,
    battleship::Library,
    kept::Kept,
    mastermind::{Archive, race::Entry},
    words::plural,
};

pub(crate) const FILE_NAME: &str = "pegboard-games.json";
/// Twice what a browser lets a site store.
pub const MAX_FILE_BYTES: usize = 10_000_000;
/// What the first format and every later one have in their `format`.
const FORMAT: &str = "pegboard-games-";
const FIRST_FORMAT: &str = "pegboard-games-1";

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    mastermind: Archive,
    battleship: Library,
    #[serde(default)]
    races: Vec<Entry>,
}

pub(crate) fn export(storage: &dyn Storage) -> String {
    let (mastermind, battleship) = (Archive::read(storage), Library::read(storage).sound());
    let file =
        File { format: FIRST_FORMAT.into(), mastermind, battleship, races: Entry::all(storage) };
    serde_json::to_string(&file).unwrap_or_default()
}

/// Adds to what is stored, or else changes nothing. Either way it gives a message.
pub(crate) fn import(text: &str, storage: &mut dyn Storage) -> Result<String, String> {
    let refuse = |problem: &str| Err(format!("{problem}. Nothing was changed."));
    let value = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
    let File { mastermind, battleship, races, .. } = match File::deserialize(&value) {
        Ok(file) if file.format == FIRST_FORMAT && file.battleship.is_sound() => file,
        _ if !text.contains(FORMAT) => {
            return refuse("That is not a file of Pegboard's. Choose the one that Export saved");
        }
        _ if value["format"].as_str().is_some_and(|format| format != FIRST_FORMAT) => {
            return refuse(
                "That file is from a later release. Import it once this relay is upgraded",
            );
        }
        _ => return refuse("That file is damaged or was cut short. Export your games again"),
    };
    let count = |mastermind: &Archive, battleship: &Library, races: &[Entry]| {
        mastermind.len().saturating_add(battleship.len() + races.len())
    };
    let stored = |storage: &dyn Storage| {
        count(&Archive::read(storage), &Library::read(storage), &Entry::all(storage))
    };
    let (held, before) = (count(&mastermind, &battleship, &races), stored(storage));
    mastermind.merge_into(storage);
    battleship.merge_into(storage);
    races.iter().for_each(|entry| entry.merge(storage));
    let new = stored(storage).saturating_sub(before);
    Ok(format!("Imported {}, {new} of them new here.", plural(held, "game", "games")))
}
