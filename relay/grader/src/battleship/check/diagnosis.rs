//! Typical mistakes that show only in a game's answers as a whole. Each is named only when the
//! answers fit it, and then stands in for the rules that it breaks on the way.

use std::collections::HashSet;

use shared::battleship::{
    Cell, Fleet, Point,
    engine::ShotMask,
    tcp::{Base, Log, Outcome, Report, Rule, Side},
};

const FROM_THE_ANSWERS: [Rule; 3] = [Rule::Fleet, Rule::Defeat, Rule::Reset];
/// With 0 and 1 swapped no game can end as it should, so these may go unshown.
const BEHIND_SWAPPED_ANSWERS: [Rule; 7] = [
    Rule::Fleet,
    Rule::Defeat,
    Rule::Stop,
    Rule::Reset,
    Rule::Repeat,
    Rule::AgainAfterLoss,
    Rule::AgainAfterWin,
];
/// Enough shots to tell that a program will never move on.
const MANY_SHOTS: usize = 20;

/// The rule and the explanation, if `answers`, which are all that the peer gave, are plainly false.
pub(super) fn false_answers(log: &Log, answers: ShotMask) -> Option<(Rule, String)> {
    let swapped = answers.inverted();
    let (ones, zeros) = (answers.hits(), swapped.hits());
    let gave_up = log.turns().outcome() == Some(Outcome::Resigned(Side::Them));
    let too_many = ones > 2 * Fleet::CELLS;
    Some(if swapped.is_possible() && zeros > 0 && (too_many || (gave_up && swapped.is_sunk())) {
        let text = format!(
            "It has 0 and 1 swapped: it answered 1 for {ones} cells, and its {zeros} answers of 0 lie like ships. Send 1 for a hit, and 0 for a miss."
        );
        (Rule::Answer, text)
    } else if zeros == 0 && !swapped.is_possible() {
        let text = format!(
            "It says hit to everything: it answered 1 to all {ones} shots. Send 0 where there is no ship."
        );
        (Rule::Fleet, text)
    } else if ones == 0 && !answers.is_possible() {
        let text = format!(
            "It says miss to everything: it answered 0 to all {zeros} shots, which leave no room for its ships. Are they placed, and is a shot read as numbers before it is looked up?"
        );
        (Rule::Fleet, text)
    } else {
        return None;
    })
}

/// `told` is where the peer's ships are said to be. Gives the rules that its mistake excuses.
pub(super) fn of_answers(
    log: &Log,
    answers: ShotMask,
    told: Option<Fleet>,
    report: &mut Report,
) -> &'static [Rule] {
    if let Some((rule, why)) = false_answers(log, answers) {
        report.explain(rule, why, &FROM_THE_ANSWERS);
        return if rule == Rule::Answer { &BEHIND_SWAPPED_ANSWERS } else { &[] };
    }
    if let Some(fleet) = told {
        compare_with_its_fleet(log, answers, fleet, report);
    }
    &[]
}

fn compare_with_its_fleet(log: &Log, answers: ShotMask, fleet: Fleet, report: &mut Report) {
    let wrong = |place: fn(Cell) -> Option<Cell>| {
        let holds = |cell| place(cell).and_then(|cell| fleet.ship_at(cell)).is_some();
        Cell::all().find(|&cell| answers.at(cell).is_some_and(|hit| hit != holds(cell)))
    };
    let Some(at) = wrong(Some).map(|cell| log.turns().wire(cell)) else { return };
    let why = match wrong(|cell| Cell::new(cell.y(), cell.x())) {
        None if answers.hits() > 1 => {
            " It has x and y swapped: every answer fits that fleet mirrored. In x,y the first number is the column."
        }
        _ => "",
    };
    report.fail(Rule::Fleet, format_args!("Its answer for {at} contradicts --peer-fleet.{why}"));
}

pub(super) fn their_shots(log: &Log) -> impl Iterator<Item = Point> + Clone {
    log.turns().shots().iter().filter(|shot| shot.by == Side::Them).map(|shot| shot.at)
}

/// How many cells these shots went to.
pub(super) fn spread(shots: impl Iterator<Item = Point>) -> usize {
    shots.map(Point::cell).collect::<HashSet<_>>().len()
}

/// Whether it stopped once it had shot at each cell once, over the games of one start.
pub(super) fn ran_out_of_cells(logs: &[&Log]) -> bool {
    let shots = logs.iter().flat_map(|log| their_shots(log));
    matches!(logs, [_, .., last] if last.turns().outcome() == Some(Outcome::Undecided))
        && [shots.clone().count(), spread(shots)] == [Cell::COUNT; 2]
}

/// What only a classmate would mind, in the games of one start of the program.
pub(super) fn of_shots(logs: &[&Log], report: &mut Report) {
    let Some(last) = logs.last().map(|log| log.turns()) else { return };
    let shots = logs.iter().flat_map(|log| their_shots(log));
    let (count, cells) = (shots.clone().count(), spread(shots.clone()));
    let (ours, its) = if last.settings().base == Base::Zero { (0, 1) } else { (1, 0) };
    let fits_its = |shot: Point| shot.shifted(ours - its).cell().is_some();
    if let Some(stray) = shots.clone().find(|shot| shot.cell().is_none()).map(|at| last.wire(at)) {
        if shots.clone().all(fits_its) {
            let text = format!(
                "It counts from {its}, as its shot {stray} shows, and classmates count from {ours}. To check the rest as it is, use --base {its}."
            );
            report.explain(Rule::Grid, text, &[Rule::Fleet, Rule::Corners]);
        } else {
            let text = format!(
                "Its shot {stray} is off the grid. Both numbers run from {ours} to {}.",
                ours + 9
            );
            report.explain(Rule::Grid, text, &[]);
        }
    } else if ran_out_of_cells(logs) {
        let text = "It stopped once it had shot at each cell once, over several games. Start each game with a new list of shots.";
        report.explain(Rule::Reset, text, &[]);
    } else if count >= MANY_SHOTS && cells < Fleet::CELLS as usize {
        report.fail(Rule::Shot, "It keeps shooting at the same few cells, so it can never win.");
    }
}
