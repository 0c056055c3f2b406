//! What Battleship's screens say beside the battle, and their buttons.

use client::battleship::{Alert, Note, Occasion, Offer, Stop, Wait};
use shared::{
    Name,
    battleship::tcp::{Due, Side},
};

use super::words::{at_device, describe, object, short};
use crate::{
    refusals::{self, ENGINE_FAILED, INVITATION_TAKEN},
    ui::plural,
};

pub(super) fn label(offer: &Offer) -> String {
    match offer {
        Offer::NewGame => "New game",
        Offer::GoBack | Offer::Cancel => "Cancel",
        Offer::Ready => "Ready",
        Offer::Decline | Offer::NotNow => "Not now",
        Offer::CallOff => "Call it off",
        Offer::WithdrawRematch => "Take the request back",
        Offer::NoRematch => "No rematch",
        Offer::Rematch => "Rematch",
        Offer::PlayAgain => "Play again",
        Offer::ConnectAgain => "Connect again",
        Offer::HostAgain => "Host again",
        Offer::HostInstead => "Let it call you instead",
        Offer::FindAnother(_) => "Find another opponent",
        Offer::SeekInstead(terms) => return format!("Join someone for {}", short(terms.rules)),
        Offer::ComputerMeanwhile => "Play the computer meanwhile",
        Offer::StopSeeking => "Stop looking",
        Offer::PassDevice => "Pass the device",
        Offer::Uncover(seat) => return format!("I am {}", at_device(*seat)),
        Offer::EndProgramGame(_) => "End it, and start this one",
        Offer::ReturnToProgramGame => "Go back to it",
        Offer::SwitchSeats => "Switch seats",
        Offer::SwapSides => "Swap sides",
        Offer::EarlierGame(_) => "Earlier game",
        Offer::LaterGame(_) => "Later game",
        Offer::TryAgain => "Try again",
        Offer::PlayHere => "Play here",
        Offer::Try(fix) => return format!("Try: {}", fix.label()),
        Offer::StartAgainWith(fix) => return format!("Start again with: {}", fix.label()),
        Offer::UseClassroomFleet(_) => "Use the classroom fleet",
        Offer::PlaceClassroomFleet => "Place it first",
    }
    .into()
}

/// Most players want it next.
pub(super) fn is_primary(offer: &Offer) -> bool {
    use Offer::*;
    matches!(
        offer,
        Ready
            | PassDevice
            | Uncover(_)
            | ComputerMeanwhile
            | EndProgramGame(_)
            | Rematch
            | PlayAgain
            | ConnectAgain
            | HostAgain
            | SwitchSeats
            | TryAgain
            | PlayHere
            | UseClassroomFleet(_)
    )
}

pub(super) fn title(occasion: &Occasion) -> String {
    match occasion {
        Occasion::InvitedBy(host) => format!("{host} has invited you"),
        Occasion::Against(name) => {
            format!("Against {}", name.as_ref().map_or("your friend", Name::as_str))
        }
        Occasion::AtDevice(seat) => format!("{}, place your ships", at_device(*seat)),
        Occasion::Rematch => "A rematch".into(),
    }
}

/// A headline, and the line under it.
pub(super) fn waiting(wait: &Wait) -> (&'static str, String) {
    match wait {
        Wait::Opening => ("Opening the game…", String::new()),
        Wait::Joining => ("Joining the game…", String::new()),
        Wait::ForFriend => {
            ("Waiting for your friend", "Send this link, or let them scan the code.".into())
        }
        Wait::ForStranger => (
            "Looking for an opponent",
            "The game begins by itself, with 30 seconds for a shot.".into(),
        ),
        Wait::Cancelled => ("This invitation was cancelled", "Ask for a new link.".into()),
        Wait::Reconnecting => (
            "Reconnecting…",
            "This game needs the relay, which cannot be reached. The page keeps trying.".into(),
        ),
        Wait::Paused => ("Paused", String::new()),
        Wait::Calling(address) => ("Connecting…", format!("Calling {address}.")),
        Wait::ForItsName(address) => {
            ("Connected", format!("Waiting for {address} to send its name."))
        }
        Wait::ForCaller => ("Waiting for a program", "Have it connect to this address.".into()),
    }
}

pub(super) fn alert(alert: &Alert) -> String {
    match alert {
        Alert::Refused(refusal) => refusals::refusal(refusal),
        Alert::ProxyRefused(refusal) => refusal.to_string(),
        Alert::EngineFailed => ENGINE_FAILED.into(),
        Alert::MoveIsKept => "The relay cannot be reached. Your move is kept, and is sent when the relay is back and this game is open.".into(),
        Alert::InvitationTaken => INVITATION_TAKEN.into(),
        Alert::WrongKey => "That private link leads to no seat. It may have been cut short: copy it again.".into(),
        Alert::RoundDidNotLoad => "That game did not load. Check your connection, and try again.".into(),
        Alert::ShortOfTime => "Your time is nearly up. If it runs out, you lose.".into(),
 Alert::ProgramGameIsOn => "You are still in a game against a program. Starting another ends it.".into(),
Alert::NeedsClassroomFleet => "Programs play the classroom game, with a ship of 4 and a ship of 2.".into(),
        Alert::BadAddress(problem) => problem.to_string(),
        Alert::BadPort => "The port to host on must be a number up to 65535. Leave it empty for any free port.".into(),
        Alert::OpenElsewhere => "This game is now open in another tab.".into(),
        Alert::Stopped(stop) => stopped(*stop).into(),
        Alert::Silent { due: due @ Due::Name(Side::Them), may_use_java_utf } => {
            let java = if *may_use_java_utf { " It is also possible that it uses Java's writeUTF and readUTF." } else { "" };
            format!("Still waiting for {due}. It may be busy with another connection, or may not have flushed its output.{java}")
        }
        Alert::Silent { due, .. } => format!("Still waiting for {due}. It may be waiting for us, too."),
        Alert::Findings(notes) => notes.clone(),
    }
}

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::Rules(rules) => describe(*rules),
        Note::OwnInvitation => {
            "This is your own invitation. It stays open if you close the tab.".into()
        }
        Note::Clock(millis) => {
            format!("Each has {} for a shot, and loses if that runs out.", span(*millis))
        }
        Note::TimeToPlace(millis) => format!(
            "It is called off unless both fleets are placed within {}.",
            span(millis.div_ceil(10_000) * 10_000)
        ),
        Note::Score { round, sides: [near, far], score: [ours, theirs] } => {
            format!("Game {}. Score: {} {ours}, {} {theirs}.", round + 1, object(near), object(far))
        }
        Note::Watching => "You are watching. The fleets show at the end.".into(),
        Note::FriendIsAway(friend) => {
            format!("{friend} is away. You can still shoot, and see at once if you hit.")
        }
        Note::WantsNoRematch(friend) => format!("{friend} wants no rematch."),
        Note::AwaitingRematch(friend) => format!("Waiting for {friend} to agree to a rematch…"),
        Note::HasLeft(friend) => format!("{friend} has left."),
        Note::WantsRematch(friend) => format!("{friend} wants a rematch."),
        Note::HasBothSeats => "You have both seats, so the game counts for nothing.".into(),
        Note::ProgramHidesFleet => {
            "A program never shows its fleet, but the review shows where it could be.".into()
        }
        Note::EngineFailed => ENGINE_FAILED.into(),
    }
}

fn stopped(stop: Stop) -> &'static str {
    match stop {
        Stop::Left => "You left this game.",
        Stop::RelayStopped => {
            "The relay was stopped or restarted, which ended this game. Your fleet is kept for a new one."
        }
        Stop::RelayUpgraded => {
            "The relay was upgraded, which ended this game. From now on, a game against a friend outlasts that."
        }
        Stop::Gone => {
            "The relay no longer has this game: it was restarted, or the game was left for too long. Start a new one."
        }
        Stop::Mismatch => {
            "The relay's record of this game does not match this page's. Start a new game."
        }
    }
}

/// A wait, rounded up, such as "30 minutes".
fn span(millis: u32) -> String {
    match millis.div_ceil(1000) as usize {
        seconds @ ..60 => plural(seconds, "second", "seconds"),
        seconds @ ..7200 => plural(seconds.div_ceil(60), "minute", "minutes"),
        seconds @ ..172_800 => plural(seconds.div_ceil(3600), "hour", "hours"),
        seconds => plural(seconds.div_ceil(86_400), "day", "days"),
    }
}
