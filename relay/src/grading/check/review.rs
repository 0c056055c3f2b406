//! From all that a check saw to its report.

use std::fmt;

use serde::Serialize;
use shared::battleship::tcp::{Log, Outcome, Report, Rule, Side, Verdict};

use super::{diagnosis, game::Game, probe::Probe, terms::Check};
use crate::grading::{
    program::Run,
    text::{one_line, printable},
};

/// The rule for a further game, by who lost the last.
const AGAIN: [(Side, Rule); 2] =
    [(Side::Them, Rule::AgainAfterLoss), (Side::Us, Rule::AgainAfterWin)];
/// What a program seems to break when it is ended in mid-game.
const CUT_SHORT: [Rule; 7] = [
    Rule::Name,
    Rule::Shot,
    Rule::Answer,
    Rule::Defeat,
    Rule::Reset,
    Rule::AgainAfterLoss,
    Rule::AgainAfterWin,
];

/// The games of one start of the program.
pub(super) struct Life {
    pub(super) games: Vec<Game>,
    pub(super) gap: Option<Gap>,
    pub(super) run: Option<Run>,
}

/// A game that did not come about.
pub(super) struct Gap {
    /// Who lost the game before it, if that ended cleanly.
    after: Option<Side>,
    why: String,
}

/// It prints as text, and serialises as JSON.
#[derive(Serialize)]
pub(crate) struct Checked {
    #[serde(flatten)]
    pub(crate) report: Report,
    /// Each start of the program.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::grading) runs: Vec<Run>,
    #[serde(skip)]
    pub(in crate::grading) logs: Vec<Log>,
    /// How its answers are false, if they plainly are.
    #[serde(skip)]
    pub(in crate::grading) false_answers: Option<String>,
}

impl Gap {
    pub(super) fn new(last: Option<&Game>, why: anyhow::Error) -> Self {
        Self { after: last.and_then(Game::clean_loser), why: why.to_string() }
    }
}

pub(super) fn review(check: &Check, lives: Vec<Life>) -> Checked {
    let games: Vec<&Game> = lives.iter().flat_map(|life| &life.games).collect();
    // What follows a failed probe is the probe's doing, and breaks no other rule.
    let until = |game: &Game| game.failed_probe().map_or(game.log.last(), |(mark, _)| mark.entry);
    let logs: Vec<Log> = games.iter().map(|game| game.log.until(until(game))).collect();
    let logs: Vec<&Log> = logs.iter().collect();
    let mut report = if check.strict { Report::strict(&logs) } else { Report::new(&logs) };
    if check.strict {
        probes(&games, &mut report);
    }
    further_games(check, &lives, &mut report);
    for game in games.iter().rev() {
        if game.failed_probe().is_none() {
            diagnosis::of_answers(&game.log, game.answers, check.peer_fleet, &mut report);
            if let Some((rule, why)) = &game.silence {
                let suspected: &[Rule] = if *rule == Rule::Shot { &[Rule::Turns] } else { &[] };
                report.explain(*rule, why, suspected);
            }
        }
    }
    for life in lives.iter().rev().filter(|_| check.strict) {
        let logs: Vec<&Log> = life.games.iter().map(|game| &game.log).collect();
        diagnosis::of_shots(&logs, &mut report);
    }
    let went_astray =
        |game: &&Game| game.log.turns().outcome() == Some(Outcome::Sunk(game.trial.loser.other()));
    if games.iter().any(went_astray) && report.verdict() != Verdict::Fail {
        report.remark("The game had the other ending. Run it again, with --peer-fleet to be sure.");
    }
    let runs: Vec<Run> = lives.iter().filter_map(|life| life.run.clone()).collect();
    for clue in runs.iter().filter(|run| run.broke_a_limit()).filter_map(Run::clue) {
        report.explain(Rule::Limits, clue, &CUT_SHORT);
    }
    if report.verdict() != Verdict::Pass {
        let telling = runs.iter().filter(|run| !run.succeeded() && !run.broke_a_limit());
        for clue in telling.filter_map(Run::clue) {
            report.remark(clue);
        }
    }
    let lie = games.iter().find_map(|game| diagnosis::false_answers(&game.log, game.answers));
    let logs = games.iter().map(|game| game.log.clone()).collect();
    Checked { report, runs, logs, false_answers: lie.map(|(_, why)| why) }
}

fn probes(games: &[&Game], report: &mut Report) {
    for rule in Probe::RULES {
        let is_shown = |game: &&Game| {
            let mut fired = game.trial.marks.iter().filter(|m| m.probe.rule() == rule).peekable();
            let all_fired = game.trial.probes.iter().all(|probe| probe.rule() != rule);
            all_fired && fired.peek().is_some() && fired.all(|mark| mark.is_passed(&game.log))
        };
        report.include(rule, games.iter().any(is_shown));
    }
    for (mark, why) in games.iter().filter_map(|game| game.failed_probe()) {
        report.fail(mark.probe.rule(), why);
    }
}

/// The rules that only the next game can show.
fn further_games(check: &Check, lives: &[Life], report: &mut Report) {
    let pairs = lives.iter().flat_map(|life| life.games.windows(2));
    let went_on = pairs.filter(|pair| pair[1].log.turns().answers(Side::Us).next().is_some());
    let went_on: Vec<Side> = went_on.filter_map(|pair| pair[0].clean_loser()).collect();
    for (loser, rule) in AGAIN.into_iter().filter(|_| check.strict) {
        report.include(rule, went_on.contains(&loser));
    }
    for (life, gap) in lives.iter().filter_map(|life| Some((life, life.gap.as_ref()?))) {
        let why = format!("There was no further game. {}", gap.why);
        match AGAIN.iter().find(|(loser, _)| Some(*loser) == gap.after) {
            _ if life.games.is_empty() => report.incomplete(&gap.why),
            _ if !check.strict => report.fail(Rule::Reset, why),
            Some(&(_, rule)) => {
                report.fail(rule, &why);
                if went_on.is_empty() {
                    report.fail(Rule::Reset, why);
                }
            }
            None => report.incomplete(why),
        }
    }
    if went_on.is_empty() && check.strict {
        report.doubt(Rule::Reset);
    }
    let games = lives.iter().flat_map(|life| &life.games);
    let mut won = games.filter(|game| game.clean_loser() == Some(Side::Us)).peekable();
    if won.peek().is_some() && !won.any(|game| game.hung_up) && !went_on.contains(&Side::Us) {
        report.doubt(Rule::Stop);
        report
            .remark("It stayed connected and silent after our -1,-1, so it may still be waiting.");
    }
}

impl Checked {
    /// For a check that could not begin.
    pub(crate) fn refused(why: impl fmt::Display) -> Self {
        let mut report = Report::new(&[]);
        report.remark(printable(why.to_string()));
        Self { report, runs: Vec::new(), logs: Vec::new(), false_answers: None }
    }

    /// Every rule of a strict check.
    pub(in crate::grading) fn rules() -> Vec<Rule> {
        let of_the_logs =
            Report::strict(&[]).findings().iter().map(|f| f.rule()).collect::<Vec<_>>();
        [of_the_logs, Probe::RULES.into(), AGAIN.map(|(_, rule)| rule).into()].concat()
    }

    /// Why it did not pass, in one line.
    pub(in crate::grading) fn cause(&self) -> Option<String> {
        let cause = match (self.report.verdict(), self.report.first_cause()) {
            (Verdict::Pass, _) => return None,
            (_, Some(first)) => {
                let waits =
                    self.runs.first().filter(|run| !run.has_exited() && !run.broke_a_limit());
                let stalled = matches!(first.rule(), Rule::Name | Rule::Shot | Rule::Answer);
                let prompt = waits.filter(|_| stalled).and_then(Run::clue).unwrap_or_default();
                format!("{} {prompt}", first.detail()?)
            }
            (_, None) => self.report.notes().join(" "),
        };
        Some(one_line(&cause))
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in &self.runs {
            writeln!(f, "{run}")?;
        }
        self.report.fmt(f)
    }
}
