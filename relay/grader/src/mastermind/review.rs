//! From all that a check saw to its report.

use shared::{
    mastermind::{Board, Code},
    report::Report,
};

use super::{
    Rule,
    game::listed,
    scenes::{PLAIN_GAMES, are_alike, plain_secrets},
    scoring::Scoring,
    session::Session,
};
use crate::{
    checked::Checked,
    program::{Obstacle, ProgramRun},
};

/// `stop` is why the games could not go on.
pub(super) async fn review(mut session: Session<'_>, stop: Option<anyhow::Error>) -> Checked<Rule> {
    session.trying = None;
    let later_faults = std::mem::take(&mut session.faults);
    pegs(&mut session);
    variety(&mut session);
    for (rule, detail) in later_faults {
        session.fail(rule, detail);
    }
    revealed_secrets(&mut session);
    let is_ours = session.check.launch.is_some();
    let has_won = session.shown.contains(&Rule::Win) || session.is_broken(Rule::Win);
    let no_record = has_won && !session.shown.contains(&Rule::Record);
    if no_record && is_ours && stop.is_none() {
        session.fail(Rule::Record, "It never sent RECORD. The first win sets the record, and each win in fewer guesses beats it.".into());
    }
    if session.is_broken(Rule::Eighth) {
        session.excused.push(Rule::NoNinth);
    }
    session.end_server().await;

    let Session { games, faults, shown, excused, runs, .. } = session;
    let mut report =
        Report::of_games(games.iter().map(|game| game.ending.clone()).collect(), stop.is_none());
    for rule in Rule::MARKED {
        report.include(rule, shown.contains(&rule));
    }
    for (rule, detail) in faults {
        report.fail(rule, detail);
    }
    if no_record && !is_ours {
        report.remark("It never sent RECORD, which is right if it had a better one already. Check a server that has just started, as with --run.");
    }
    if let Some(why) = &stop {
        report.incomplete(why);
    }
    for clue in runs.iter().filter(|run| run.broke_a_limit()).filter_map(ProgramRun::clue) {
        report.explain(Rule::Limits, clue, &[Rule::Answer, Rule::Stays]);
    }
    let never_came = games.is_empty() && runs.first().is_some_and(|run| !run.has_exited());
    let mut checked = Checked::new(
        report,
        runs,
        stop.filter(|_| never_came).map(|why| Obstacle::NoContact(why.to_string())),
    );
    // A server that ends after each game has been started dozens of times.
    checked.runs.truncate(3);
    checked.wire_logs =
        (1..).zip(games).map(|(number, game)| (format!("game {number}"), game.log)).collect();
    checked.excused = excused;
    checked
}

fn pegs(session: &mut Session<'_>) {
    if session.plain_rows().iter().filter(|rows| !rows.is_empty()).count() < PLAIN_GAMES / 2
        && session.scoring == Some(Scoring::Right)
    {
        return;
    }
    session.show(Rule::Pegs);
    let example = wrong_pegs(session);
    match session.scoring {
        Some(Scoring::Right) => session.show(Rule::Repeats),
        Some(Scoring::LooseOnRepeats) => {
            session.fail(Rule::Repeats, format!("{example} For each colour, count the fewer of its pegs in the guess and in the secret. The whites are that sum less the blacks."));
        }
        Some(Scoring::WhiteFirst) => {
            session.show(Rule::Repeats);
            session.fail(Rule::Pegs, format!("{example} It sends the whites first, and the blacks belong first."));
        }
        Some(Scoring::OnlyBlacksRight) => {
            session.excused.push(Rule::Repeats);
            session.fail(Rule::Pegs, format!("{example} Its blacks are right. A white is a right colour in a wrong place, and no peg is both."));
        }
        None => session.fail(Rule::Pegs, format!("{example} Does the secret stay the same for a whole game, with colours from 1 to 6?")),
    }
}

/// A row that is wrong for its game's secret, or else a game that no secret fits.
fn wrong_pegs(session: &Session<'_>) -> String {
    let mut games = (1..)
        .zip(&session.games)
        .filter(|(_, game)| game.is_plain && Scoring::Right.secrets(&game.rows).next().is_none());
    let with_its_secret = games.clone().find_map(|(number, game)| {
        let secret = game.secret.filter(|secret| session.scoring.is_some_and(|scoring| scoring.secrets(&game.rows).any(|fitting| fitting == *secret)))?;
        let &(guess, got) = game.rows.iter().find(|(guess, got)| secret.score(*guess) != *got)?;
        let right = secret.score(guess);
        Some(format!("In game {number}, the secret was {secret}, and {guess} got {} {}, where {} {} is right.", got.black, got.white, right.black, right.white))
    });
    let without = || {
        games.next().map(|(number, game)| {
            format!("In game {number}, no secret fits its answers: {}.", listed(&game.rows))
        })
    };
    with_its_secret.or_else(without).unwrap_or_default()
}

fn revealed_secrets(session: &mut Session<'_>) {
    let Some(scoring) = session.scoring else { return };
    let mut games = (1..).zip(&session.games).filter(|(_, game)| game.is_plain);
    let wrong = games.find_map(|(number, game)| {
        let told = game.secret.filter(|told| scoring.secrets(&game.rows).all(|fitting| fitting != *told))?;
        Some(format!("In game {number}, it said that the secret was {told}, which does not fit its answers: {}.", listed(&game.rows)))
    });
    if let Some(detail) = wrong {
        session.fail(Rule::Lose, detail);
    }
}

fn variety(session: &mut Session<'_>) {
    let secrets = plain_secrets(session);
    if secrets.len() < PLAIN_GAMES / 2 {
        return;
    }
    session.show(Rule::Secrets);
    let count = secrets.len();
    let has_a_repeat = |secret: &Code| {
        secret.pegs().iter().enumerate().any(|(place, peg)| secret.pegs()[..place].contains(peg))
    };
    let unused = (1..=Board::CLASSIC.colours())
        .find(|colour| secrets.iter().all(|secret| !secret.pegs().contains(colour)));
    let detail = match unused {
        _ if are_alike(&secrets) => format!(
            "Most of {count} games had the same secrets, such as {}. Draw a new one for each game, from a generator that is seeded once.",
            secrets[count / 2]
        ),
        Some(colour) if count == PLAIN_GAMES => {
            format!("None of {count} secrets had the colour {colour}. Colours run from 1 to 6.")
        }
        _ if !secrets.iter().any(has_a_repeat) => {
            format!("None of {count} secrets had a colour twice. Draw each peg by itself.")
        }
        _ => return,
    };
    session.fail(Rule::Secrets, detail);
}
