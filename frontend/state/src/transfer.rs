//! The file that takes games and statistics to another device.

use serde::{Deserialize, Serialize};

use crate::{Storage, battleship::Library, mastermind::Archive, words::plural};

pub(crate) const FILE_NAME: &str = "pegboard-games.json";
/// Twice what a browser lets a site store.
pub const MAX_FILE_BYTES: usize = 10_000_000;
/// What the first format and every later one have in their `format`.
const FORMAT: &str = "pegboard-games-";

#[derive(Serialize, Deserialize)]
#[serde(tag = "format")]
enum File {
    #[serde(rename = "pegboard-games-1")]
    First { mastermind: Archive, battleship: Library },
    #[serde(other)]
    Other,
}

pub(crate) fn export(storage: &dyn Storage) -> String {
    let (mastermind, battleship) = (Archive::read(storage), Library::read(storage).sound());
    let file = File::First { mastermind, battleship };
    serde_json::to_string(&file).unwrap_or_default()
}

/// Adds to what is stored, or else changes nothing. Either way it gives a message.
pub(crate) fn import(text: &str, storage: &mut dyn Storage) -> Result<String, String> {
    let refuse = |problem: &str| Err(format!("{problem}. Nothing was changed."));
    let (mastermind, battleship) = match serde_json::from_str(text) {
        Ok(File::First { mastermind, battleship }) if battleship.is_sound() => {
            (mastermind, battleship)
        }
        _ if !text.contains(FORMAT) => {
            return refuse("That is not a file of Pegboard's. Choose the one that Export saved");
        }
        Ok(File::Other) => {
            return refuse(
                "That file is from a later release. Import it once this relay is upgraded",
            );
        }
        _ => return refuse("That file is damaged or was cut short. Export your games again"),
    };
    let count = |mastermind: &Archive, battleship: &Library| {
        mastermind.len().saturating_add(battleship.len())
    };
    let stored = |storage: &dyn Storage| count(&Archive::read(storage), &Library::read(storage));
    let (held, before) = (count(&mastermind, &battleship), stored(storage));
    mastermind.merge_into(storage);
    battleship.merge_into(storage);
    let new = stored(storage).saturating_sub(before);
    Ok(format!("Imported {}, {new} of them new here.", plural(held, "game", "games")))
}
