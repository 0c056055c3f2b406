//! What a peer's message means at this point of the game, and what there is to say of it.

use super::text::Message;
use crate::battleship::{
    Due, Event, Fix, Fleet, Log, Note, Outcome, Point, Role, Rule, Side, Turns,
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
        _ => (Rule::Turns, "The protocol has only names, shots, answers and -1,-1."),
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

pub(super) fn hung_up(turns: &Turns) -> Vec<Note> {
    let due = turns.due();
    if due == Due::Defeat(Side::Them) {
        return vec![never_conceded()];
    }
    let mut notes =
        vec![Note::remark(format!("The peer closed the connection while {due} was due."))];
    if due == Due::Answer(Side::Them) {
        if let Some(fix) = turns.edge_in_doubt() {
            notes.push(Note::remark("Our last shot may have been off its grid.").suggesting(fix));
        }
        if turns.shots().len() == 1 {
            let fix = Fix::First(turns.role().other());
            notes.push(Note::remark("It may have meant to shoot first.").suggesting(fix));
        }
    }
    notes
}

pub(super) fn silent(turns: &Turns) -> Vec<Note> {
    let due = turns.due();
    if due == Due::Defeat(Side::Them) {
        return vec![never_conceded()];
    }
    let suspect = |fix| Note::remark("Both sides may be waiting for each other.").suggesting(fix);
    let why = match (due, turns.role()) {
        (Due::Name(_), Role::Connector) => " A listener replies with its name.",
        (Due::Name(_), Role::Listener) => " A connector sends its name first.",
        _ => "",
    };
    let stopped = Note::remark(format!("Stopped waiting for {due}.{why}"));
    std::iter::once(stopped).chain(turns.suspects().into_iter().map(suspect)).collect()
}

pub(super) fn survived(turns: &Turns) -> Note {
    let text = "The peer's fleet survived a shot at every cell, so the game is undecided.";
    Note::remark(text).suggesting(Fix::Base(turns.settings().base.other()))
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

fn never_conceded() -> Note {
    Note::fault(
        Rule::Defeat,
        "Never sent -1,-1, though its sixth cell was hit. Six hits win anyway.",
    )
}

fn listener_first() -> Note {
    Note::fault(Rule::FirstShot, "It has the listener shoot first, where the connector should.")
}

fn early_defeat(turns: &Turns) -> Note {
    if turns.outcome() == Some(Outcome::Resigned(Side::Us)) {
        after_the_end()
    } else if turns.due() == Due::Answer(Side::Them) && turns.hit_would_sink() {
        Note::remark("Sends -1,-1 in place of the last 1.")
    } else {
        let (hits, cells) = (turns.waters(Side::Them).hits(), Fleet::CELLS);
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
    let first = turns.shots().is_empty() && turns.role() == Role::Connector;
    first.then(listener_first).into_iter().chain(grid).collect()
}

fn answer(turns: &Turns, hit: bool) -> Vec<Note> {
    let (shots, before) = (turns.shots(), turns.waters(Side::Them));
    let cell = shots.last().and_then(|shot| shot.at.cell());
    let impossible =
        cell.filter(|&cell| !before.with(cell, hit).is_possible() && before.is_possible());
    let fleet = impossible.map(|cell| {
        let n = shots.iter().filter(|shot| shot.by == Side::Us).count();
        Note::fault(
            Rule::Fleet,
            format!("At shot {n} ({cell}), its answers stopped fitting any legal fleet."),
        )
    });
    let first = shots.len() == 1 && turns.role() == Role::Listener;
    first.then(listener_first).into_iter().chain(fleet).collect()
}
