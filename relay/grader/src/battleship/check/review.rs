//! From all that a check saw to its report.

use shared::{
    battleship::tcp::{Event, Log, Report, Rule, Side},
    report::{Finding, Status, Verdict},
};

use super::{diagnosis, game::Game, options::Check, probe::Probe, strategy::ends_its_lines};
use crate::{
    checked::Checked,
    program::{Obstacle, ProgramRun},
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
pub(super) struct Attempt {
    pub(super) games: Vec<Game>,
    pub(super) missed: Option<MissedGame>,
    pub(super) run: Option<ProgramRun>,
}

/// A game that did not come about.
pub(super) struct MissedGame {
    /// Who lost the game before it, if that ended cleanly.
    after: Option<Side>,
    why: String,
}

impl Attempt {
    fn logs(&self) -> Vec<&Log> {
        self.games.iter().map(|game| &game.log).collect()
    }

    /// What follows a failed probe, or the last cell that it had left to shoot at, has a known cause,
    /// and breaks no other rule.
    fn logs_to_judge(&self, strict: bool) -> impl Iterator<Item = Log> {
        let ran_out = strict && diagnosis::ran_out_of_cells(&self.logs());
        self.games.iter().map(move |game| {
            let log = &game.log;
            let end = log.entries().iter().find(|entry| ran_out && entry.event == Event::End);
            let before_end = end.map_or(log.last(), |end| end.n - 1);
            log.until(game.failed_probe().map_or(before_end, |(fired, _)| fired.entry))
        })
    }
}

impl MissedGame {
    pub(super) fn new(last: Option<&Game>, why: anyhow::Error) -> Self {
        Self { after: last.and_then(Game::clean_loser), why: why.to_string() }
    }
}

pub(super) fn review(check: &Check, attempts: &[Attempt]) -> Checked<Rule> {
    let games: Vec<&Game> = attempts.iter().flat_map(|attempt| &attempt.games).collect();
    let logs: Vec<Log> =
        attempts.iter().flat_map(|attempt| attempt.logs_to_judge(check.strict)).collect();
    let logs: Vec<&Log> = logs.iter().collect();
    let mut report = if check.strict { Report::strict(&logs) } else { Report::new(&logs) };
    if check.strict {
        probes(&games, &mut report);
    }
    further_games(check, attempts, &mut report);
    let mut excused = Vec::new();
    for game in games.iter().rev() {
        if game.failed_probe().is_none() {
            excused.extend(diagnosis::of_answers(
                &game.log,
                game.answers,
                check.peer_fleet,
                &mut report,
            ));
            if let Some((rule, why)) = &game.silence {
                let suspected: &[Rule] = if *rule == Rule::Shot { &[Rule::Turns] } else { &[] };
                report.explain(*rule, why, suspected);
            }
        }
    }
    for attempt in attempts.iter().rev().filter(|_| check.strict) {
        diagnosis::of_shots(&attempt.logs(), &mut report);
    }
    let is_all_shown =
        check.strict && report.findings().iter().all(|finding| finding.status() == Status::Kept);
    if games.iter().any(|game| game.had_the_other_ending())
        && !is_all_shown
        && report.verdict() != Verdict::Fail
    {
        report.remark("The game had the other ending. Run it again, with --peer-fleet to be sure.");
    }
    let runs: Vec<ProgramRun> = attempts.iter().filter_map(|attempt| attempt.run.clone()).collect();
    for clue in runs.iter().filter(|run| run.broke_a_limit()).filter_map(ProgramRun::clue) {
        report.explain(Rule::Limits, clue, &CUT_SHORT);
    }
    let never_came = attempts.first().filter(|first| {
        first.games.is_empty() && first.run.as_ref().is_some_and(|run| !run.has_exited())
    });
    let no_contact = never_came
        .and_then(|first| first.missed.as_ref())
        .map(|missed| Obstacle::NoContact(missed.why.clone()));
    let mut checked = Checked::new(report, runs, no_contact);
    let lines = |log: &Log| log.entries().iter().map(|entry| log.line(entry) + "\n").collect();
    checked.wire_logs =
        (1..).zip(&games).map(|(n, game)| (format!("game {n}"), lines(&game.log))).collect();
    if games.iter().any(|game| !ends_its_lines(&game.log) && game.clean_loser().is_some()) {
        excused.extend([Rule::Joined, Rule::Split]);
    }
    checked.excused = strict_rules().into_iter().filter(|rule| excused.contains(rule)).collect();
    checked
}

fn probes(games: &[&Game], report: &mut Report) {
    for rule in Probe::RULES {
        let is_shown = |game: &&Game| {
            let mut of_rule =
                game.strategy.fired_probes.iter().filter(|m| m.probe.rule() == rule).peekable();
            let all_fired = game.strategy.probes.iter().all(|probe| probe.rule() != rule);
            all_fired && of_rule.peek().is_some() && of_rule.all(|fired| fired.is_passed(&game.log))
        };
        report.include(rule, games.iter().any(is_shown));
    }
    for (fired, why) in games.iter().filter_map(|game| game.failed_probe()) {
        report.fail(fired.probe.rule(), why);
    }
}

/// The rules that only the next game can show.
fn further_games(check: &Check, attempts: &[Attempt], report: &mut Report) {
    let pairs = attempts.iter().flat_map(|attempt| attempt.games.windows(2));
    let went_on = pairs.filter(|pair| pair[1].log.turns().answers(Side::Us).next().is_some());
    let went_on: Vec<Side> = went_on.filter_map(|pair| pair[0].clean_loser()).collect();
    for (loser, rule) in AGAIN.into_iter().filter(|_| check.strict) {
        report.include(rule, went_on.contains(&loser));
    }
    for (attempt, missed) in
        attempts.iter().filter_map(|attempt| Some((attempt, attempt.missed.as_ref()?)))
    {
        let why = format!("There was no further game. {}", missed.why);
        match AGAIN.iter().find(|(loser, _)| Some(*loser) == missed.after) {
            _ if attempt.games.is_empty() => report.incomplete(&missed.why),
            _ if attempt.run.as_ref().is_some_and(|run| run.obstacle().is_some()) => {
                report.incomplete(why)
            }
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
    let games = attempts.iter().flat_map(|attempt| &attempt.games);
    let mut won = games.filter(|game| game.clean_loser() == Some(Side::Us)).peekable();
    if won.peek().is_some() && !won.any(|game| game.hung_up) && !went_on.contains(&Side::Us) {
        report.doubt(Rule::Stop);
        report
            .remark("It stayed connected and silent after our -1,-1, so it may still be waiting.");
    }
}

/// Every rule of a strict check, in the report's order.
pub(crate) fn strict_rules() -> Vec<Rule> {
    let of_the_logs: Vec<Rule> = Report::strict(&[]).findings().iter().map(Finding::rule).collect();
    [of_the_logs, Probe::RULES.into(), AGAIN.map(|(_, rule)| rule).into()].concat()
}
