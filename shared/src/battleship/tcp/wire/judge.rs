//! What a peer's message means at this point of the game, and what there is to say of it.

use super::text::Message;
use crate::{
    Name,
    battleship::{
        Fleet, Point,
        tcp::{
            Base, Defeat, Due, Event, Fix, Log, Names, Note, Outcome, Role, Rule, Side, Turns,
            habit::Habit,
        },
    },
};

const OFF_THE_GRID: &str = "Shot off the grid, which is a miss.";

/// The event that `message` amounts to. `log` is the game before it.
pub(super) fn message(log: &Log, message: Message) -> (Event, Vec<Note>) {
    let (turns, due) = (log.turns(), log.turns().due());
    let (event, note) = match (message, due) {
        (Message::Defeat, Due::Defeat(Side::Them)) => (Event::Defeat, None),
        (Message::Shot(_), Due::Defeat(Side::Them)) => {
            let text = "Shot on after its sixth cell was hit. It should send -1,-1 instead.";
            (Event::End, Some(Note::fault(Rule::Defeat, text)))
        }
        (Message::Defeat, Due::Nothing)
            if turns.outcome().and_then(Outcome::loser) == Some(Side::Us) =>
        {
            (Event::Ignored, Some(Habit::DefeatAsWinner.note()))
        }
        (_, Due::Nothing | Due::Defeat(_)) => (Event::Ignored, Some(after_the_end())),
        (Message::Defeat, _) => (Event::Defeat, Some(early_defeat(turns))),
        (Message::Shot(at), Due::Shot(Side::Them)) => {
            let at = at.shifted(-turns.settings().base.offset());
            return (Event::Shot(at), shot(turns, at));
        }
        (Message::Answer(hit), Due::Answer(Side::Them)) => {
            return (Event::Answer(hit), answer(turns, hit));
        }
        (Message::Shot(_), Due::Answer(Side::Them)) if gave_an_unreadable_answer(log) => {
            let text = "Went on to its shot, but the game cannot go on without the answer.";
            (Event::End, Some(Note::remark(text)))
        }
        (Message::Shot(_), Due::Answer(Side::Them)) if turns.shots().len() == 1 => {
            (Event::End, Some(crossed_openings(turns)))
        }
        (Message::Shot(_), _) if turns.turn_order_in_doubt() => {
            let event = if due == Due::Shot(Side::Us) { Event::Ignored } else { Event::End };
            (event, Some(other_turn_order(turns)))
        }
        (Message::Shot(_) | Message::Answer(_), _) => {
            let text = format!("Sent {} while {due} was due.", message.text());
            (Event::Ignored, Some(Note::fault(Rule::Turns, text)))
        }
    };
    (event, note.into_iter().collect())
}

pub(super) fn unreadable(turns: &Turns) -> Note {
    let (rule, wanted) = match turns.due() {
        Due::Shot(Side::Them) => (Rule::Shot, "A shot is x,y, such as 3,7."),
        Due::Answer(Side::Them) => (Rule::Answer, "An answer is 1 for a hit or 0 for a miss."),
        Due::Defeat(Side::Them) => (Rule::Defeat, "A sunk side sends -1,-1."),
        Due::Defeat(Side::Us) | Due::Nothing => return after_the_end(),
        _ => (
            Rule::Turns,
            "The protocol has only names, shots, answers and -1,-1. Print other text on the screen.",
        ),
    };
    Note::fault(rule, format!("Cannot read this. {wanted}"))
}

pub(super) fn foreign(turns: &Turns, kind: &str) -> Note {
    let rule = match turns.due() {
        Due::Name(_) => Rule::Name,
        Due::Answer(_) => Rule::Answer,
        _ => Rule::Shot,
    };
    Note::fault(
        rule,
        format!("This looks like {kind}, not Battleship. The peer must send plain text."),
    )
}

pub(super) fn survived(turns: &Turns) -> Note {
    let other = turns.settings().base.other();
    let text = "The peer's fleet survived a shot at every cell, so the game is undecided.";
    let may_hide = turns.shot_mask(Side::Them).hits() > 0 && turns.their_shots_fit(other);
    Note::remark(text).suggesting(may_hide.then_some(Fix::Base(other)))
}

pub(super) fn banner(banner: &Name) -> Note {
    let text = format!(
        "Sent \"{banner}\" before its name. Only messages go to the socket: print other text on the screen."
    );
    Note::fault(Rule::Name, text)
}

pub(super) fn shot_for_a_name() -> Note {
    let text = "Its first message is a shot. Each side sends its name first.";
    Note::fault(Rule::Name, text).suggesting(Fix::Names(Names::None))
}

/// For a shot after our `-1,-1`, which it had `answered`, or which had come `twice`.
pub(super) fn shot_after_defeat(answered: bool, twice: bool) -> Note {
    if answered {
        let text = "Answered our -1,-1 as if it were a shot, and shot on. Test for -1,-1 before looking a shot up.";
        Note::fault(Rule::Stop, text)
    } else if twice {
        Note::fault(Rule::Stop, "Shot on after -1,-1 had come twice. That ends the game.")
    } else {
        Note::remark("Shot on after our -1,-1. It looks for that only as an answer, or not at all.")
            .suggesting(Fix::Defeat(Defeat::InsteadOfHit))
    }
}

pub(super) fn other_turn_order(turns: &Turns) -> Note {
    let fix = Fix::Turns(turns.settings().turns.other());
    Note::remark("The peer shot out of turn after a hit.").suggesting(fix)
}

fn gave_an_unreadable_answer(log: &Log) -> bool {
    let since_our_shot = log.entries().iter().rev().take_while(|entry| entry.from == Side::Them);
    since_our_shot.flat_map(|entry| &entry.notes).any(|note| note.broke == Some(Rule::Answer))
}

fn after_the_end() -> Note {
    Note::remark("Sent something more after the game was decided.")
}

/// What the peer's first move, a shot if `shoots`, shows of how it opens a game.
fn opening(turns: &Turns, shoots: bool) -> Vec<Note> {
    let answered_our_name = turns.name(Side::Them).is_some_and(|n| matches!(n.as_str(), "0" | "1"));
    let listener_first = shoots == (turns.role() == Role::Connector);
    let mut notes = Vec::new();
    if turns.has_moved(Side::Them) {
        return notes;
    }
    if turns.settings().names == Names::None {
        notes.push(Note::fault(Rule::Name, "Sends no name. Each side sends its name first."));
    }
    if listener_first && shoots && answered_our_name {
        let text = "Answered our name as if it were a shot.";
        notes.push(Note::fault(Rule::Name, text).suggesting(Fix::Names(Names::None)));
    } else if listener_first {
        let text = "It has the listener shoot first, where the connector should.";
        notes.push(Note::fault(Rule::FirstShot, text));
    }
    notes
}

fn early_defeat(turns: &Turns) -> Note {
    if turns.outcome() == Some(Outcome::Resigned(Side::Us)) {
        after_the_end()
    } else if turns.due() == Due::Answer(Side::Them) && turns.hit_would_sink() {
        Habit::DefeatForHit.note()
    } else {
        let (hits, cells) = (turns.shot_mask(Side::Them).hits(), Fleet::CELLS);
        Note::fault(
            Rule::Defeat,
            format!("Sent -1,-1 with {hits} of its {cells} cells hit: a resignation."),
        )
    }
}

fn crossed_openings(turns: &Turns) -> Note {
    let theirs = turns.role().other();
    let note = Note::remark("Both sides shot first, and the shots crossed.")
        .suggesting(Fix::First(theirs));
    Note { broke: (theirs == Role::Listener).then_some(Rule::FirstShot), ..note }
}

fn shot(turns: &Turns, at: Point) -> Vec<Note> {
    let (base, other) = (turns.settings().base, turns.settings().base.other());
    let other_held = turns.their_shots_fit(other);
    let other_holds = other_held && at.shifted(base.offset() - other.offset()).cell().is_some();
    // The protocol leaves the base open, so only shots that fit neither are a fault.
    let grid = match at.cell() {
        None if other_holds => Some(Note::remark(OFF_THE_GRID).suggesting(Fix::Base(other))),
        None => Some(Note::fault(Rule::Grid, OFF_THE_GRID)),
        Some(_) if other_held && !other_holds && !turns.their_shots_fit(base) => {
            Some(Note::fault(Rule::Grid, "Has now shot at both 0 and 10, so one is off the grid."))
        }
        Some(_) => None,
    };
    opening(turns, true).into_iter().chain(grid).collect()
}

fn answer(turns: &Turns, hit: bool) -> Vec<Note> {
    let (shots, before) = (turns.shots(), turns.shot_mask(Side::Them));
    let cell = shots.last().and_then(|shot| shot.at.cell());
    let impossible =
        cell.filter(|&cell| !before.with(cell, hit).is_possible() && before.is_possible());
    let fleet = impossible.map(|cell| {
        let n = shots.iter().filter(|shot| shot.by == Side::Us).count();
        let (at, wraps) = (turns.wire(cell), turns.fits_wrapped(before.with(cell, hit)));
        let why =
            if wraps { " They would if it counts from 1, and reads our 0 as 10." } else { "" };
        let text = format!("At shot {n} ({at}), its answers stopped fitting any legal fleet.{why}");
        Note::fault(Rule::Fleet, text).suggesting(wraps.then_some(Fix::Base(Base::One)))
    });
    opening(turns, false).into_iter().chain(fleet).collect()
}
