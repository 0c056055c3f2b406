//! Typical mistakes that show only in a game's answers as a whole. Each is named only when the
//! answers fit it, and then stands in for the rules that it breaks on the way.

use std::collections::HashSet;

use shared::battleship::{Cell, Event, Fix, Fleet, Log, Outcome, Report, Rule, Side, Waters};

const FROM_THE_ANSWERS: [Rule; 3] = [Rule::Fleet, Rule::Defeat, Rule::Reset];
/// Enough shots to tell that a program will never move on.
const MANY_SHOTS: usize = 20;

/// `answers` are all that the peer gave, and `told` is where its ships are said to be.
pub(super) fn of_answers(log: &Log, answers: Waters, told: Option<Fleet>, report: &mut Report) {
    let (turns, swapped) = (log.turns(), answers.inverted());
    let (ones, zeros) = (answers.hits(), swapped.hits());
    let gave_up = turns.outcome() == Some(Outcome::Resigned(Side::Them));
    let too_many = ones > 2 * Fleet::CELLS;
    if swapped.is_possible() && zeros > 0 && (too_many || (gave_up && swapped.is_sunk())) {
        let text = format!(
            "It has 0 and 1 swapped: it answered 1 for {ones} cells, and its {zeros} answers of 0 lie like ships. Send 1 for a hit, and 0 for a miss."
        );
        report.explain(Rule::Answer, text, &FROM_THE_ANSWERS);
    } else if zeros == 0 && !swapped.is_possible() {
        let text = format!(
            "It says hit to everything: it answered 1 to all {ones} shots. Send 0 where there is no ship."
        );
        report.explain(Rule::Fleet, text, &FROM_THE_ANSWERS);
    } else if ones == 0 && !answers.is_possible() {
        let text = format!(
            "It says miss to everything: it answered 0 to all {zeros} shots, which leave no room for its ships. Are they placed, and is a shot read as numbers before it is looked up?"
        );
        report.explain(Rule::Fleet, text, &FROM_THE_ANSWERS);
    } else if let Some(fleet) = told {
        let wrong = |place: fn(Cell) -> Option<Cell>| {
            let holds = |cell| place(cell).and_then(|cell| fleet.ship_at(cell)).is_some();
            Cell::all().find(|&cell| answers.at(cell).is_some_and(|hit| hit != holds(cell)))
        };
        let Some(at) = wrong(Some).map(|cell| turns.wire(cell)) else { return };
        let text = format!("Its answer for {at} contradicts --peer-fleet.");
        if ones > 1 && wrong(|cell| Cell::new(cell.y(), cell.x())).is_none() {
            let why = "It has x and y swapped: every answer fits that fleet mirrored. In x,y the first number is the column.";
            report.fail(Rule::Fleet, format_args!("{text} {why}"));
        } else {
            report.fail(Rule::Fleet, text);
        }
    }
}

/// What only a classmate would mind.
pub(super) fn of_shots(log: &Log, report: &mut Report) {
    let theirs = log.turns().shots().iter().filter(|shot| shot.by == Side::Them);
    let (shots, cells) =
        (theirs.clone().count(), theirs.map(|s| s.at.cell()).collect::<HashSet<_>>());
    let other_base = log.entries().iter().filter(|entry| matches!(entry.event, Event::Shot(_)));
    let other_base = other_base.flat_map(|entry| entry.notes.iter().map(move |note| (entry, note)));
    let mut other_base = other_base.filter_map(|(entry, note)| match note.fix {
        Some(Fix::Base(base)) => Some((&entry.bytes, base)),
        _ => None,
    });
    if let Some((bytes, base)) = other_base.next().filter(|_| is_consistent(log)) {
        let (its, ours) = (base.word(), log.turns().settings().base.word());
        let text = format!(
            "It counts from {its}, as its shot \"{bytes}\" shows, and classmates count from {ours}. To check the rest as it is, use --base {its}."
        );
        report.explain(Rule::Grid, text, &[Rule::Fleet, Rule::Corners]);
    } else if shots >= MANY_SHOTS && cells.len() < Fleet::CELLS as usize {
        let text =
            format!("Its {shots} shots went to only {} cells, so it can never win.", cells.len());
        report.fail(Rule::Shot, text);
    }
}

/// No shot lay off the grid by both ways of counting.
fn is_consistent(log: &Log) -> bool {
    let mut notes = log.entries().iter().flat_map(|entry| &entry.notes);
    notes.all(|note| note.broke != Some(Rule::Grid))
}
