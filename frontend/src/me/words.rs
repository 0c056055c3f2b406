//! What the player's own page says of what they have asked for.

use client::player::{BadFile, MAX_FILE_BYTES, Outcome, Task};
use shared::player::message::Device;

use crate::{refusals::failure, ui::plural};

/// What is under way.
pub(super) fn under_way(task: &Task) -> &'static str {
    match task {
        Task::AddingDevice(..) => "Making the link…",
        Task::ReadingLink(..) => "Reading the link…",
        Task::Offering(_) | Task::AskingWhose(..) => "",
        Task::Merging(_) => "Adding this device…",
        Task::Exporting(..) => "Exporting…",
        Task::Importing(_) => "Importing…",
        Task::Forgetting(_) => "Forgetting you…",
        Task::Restarting(_) => "One moment…",
    }
}

/// The error is for an alert.
pub(super) fn outcome(outcome: &Outcome) -> Result<String, String> {
    match outcome {
        Outcome::DeviceLink(_) => Ok(String::new()),
        Outcome::SamePlayer => Ok("That link is for you, and this device has your games already.".into()),
        Outcome::DeviceAdded => Ok("This device now has your games.".into()),
        Outcome::Exported => Ok("Your games are in the file.".into()),
        Outcome::Imported { games, new } => {
            Ok(format!("Imported {}, {new} of them new here.", plural(*games as usize, "game", "games")))
        }
        Outcome::BadLink => Err("That device link is for no player of this relay. It may have been cut short, or its player \
            forgotten. Copy the whole of it, or make a new one with \"Add a device\". Nothing was changed."
            .into()),
        Outcome::TooManyPeople => Err(format!("A device has room for {} people. Switch to one, and forget them.", Device::MAX_PEOPLE)),
        Outcome::BadFile(problem) => Err(format!("{}. Nothing was changed.", bad_file(*problem))),
        Outcome::ImportStopped(cause) => {
            Err(format!("The import did not finish. {} Import the file again: no game counts twice.", failure(cause)))
        }
        Outcome::ImportNotStored => Err("The relay has the file's finished games, but this browser did not store the \
            others. Allow site data or free some space, and import the file again."
            .into()),
        Outcome::Failed(cause) => Err(failure(cause)),
    }
}

fn bad_file(problem: BadFile) -> String {
    match problem {
        BadFile::TooLarge => {
            return format!(
                "That file is over {} MB, which is the most that can be imported",
                MAX_FILE_BYTES / 1_000_000
            );
        }
        BadFile::Unreadable => "That file cannot be read. Choose it again",
        BadFile::NotOurs => "That is not a file of Pegboard's. Choose the one that Export saved",
        BadFile::FromLaterRelease => {
            "That file is from a later release. Import it once this relay is upgraded"
        }
        BadFile::Damaged => "That file is damaged or was cut short. Export your games again",
    }
    .into()
}
