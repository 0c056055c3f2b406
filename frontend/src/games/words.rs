//! A game's line in a list.

use js_sys::{Date, Object, Reflect};
use leptos::prelude::window;
use shared::{
    battleship::referee::{Ending, Rules},
    mastermind::{Mode, race::Phase},
    player::{BattleSummary, GameSummary, MatchState, Opponent, RaceSummary, Summary},
    room::Standing,
};

use crate::{
    battleship::words::titled,
    mastermind::words::{self as mastermind, guesses, mode_name},
    ui::plural,
};

pub(super) fn title(Summary { game, .. }: &Summary) -> String {
    match game {
        GameSummary::Mastermind { mode: Mode::Archive, day: Some(day), .. } => {
            format!("Archive puzzle of {}", mastermind::date(*day))
        }
        GameSummary::Mastermind { mode, .. } => format!("{} Mastermind", mode_name(*mode)),
        GameSummary::Battleship(battle) => {
            let opponent = match &battle.opponent {
                Opponent::Friend(Some(name)) => name.to_string(),
                Opponent::Friend(None) => "a friend".into(),
                Opponent::Computer(level) => format!("the computer, {}", level.word()),
                Opponent::Program(Some(name)) => format!("{name}, a program"),
                Opponent::Program(None) => "a program".into(),
                Opponent::OnThisDevice => return titled("Battleship on one device", battle.set),
            };
            titled(&format!("Battleship against {opponent}"), battle.set)
        }
        GameSummary::Race(RaceSummary { name: Some(name), .. }) => name.to_string(),
        GameSummary::Race(race) => format!("{} Mastermind race", owner(race)),
        GameSummary::Challenge(race) => format!("{} Mastermind challenge", owner(race)),
    }
}

pub(super) fn detail(&Summary { standing, ref game, .. }: &Summary) -> String {
    match game {
        GameSummary::Mastermind { board, marks, .. } => match standing {
            Standing::Won => format!("Won in {}", guesses(marks.len())),
            Standing::Lost if marks.len() < board.tries().into() => "Given up".into(),
            Standing::Lost => format!("Not cracked in {}", guesses(marks.len())),
            _ => format!("Guess {} of {}", marks.len() + 1, board.tries()),
        },
        GameSummary::Battleship(battle) => of_battle(battle, standing),
        GameSummary::Race(race) => of_race(race, standing),
        GameSummary::Challenge(race) => of_challenge(race, standing),
    }
}

/// Its class, and its word.
pub(super) fn badge(summary: &Summary) -> (&'static str, &'static str) {
    let word = match (summary.standing, &summary.game) {
        (Standing::YourTurn, _) => return ("badge due", "Your turn"),
        (Standing::Won, _) => return ("badge", "Won"),
        (Standing::Waiting, _) => "Waiting",
        (Standing::Lost, _) => "Lost",
        (_, GameSummary::Race(race)) if race.is_removed => "Removed",
        (_, GameSummary::Race(race)) if race.phase == Phase::Over => "Finished",
        (
            _,
            GameSummary::Challenge(_)
            | GameSummary::Battleship(BattleSummary { opponent: Opponent::OnThisDevice, .. }),
        ) => "Played",
        _ => "No result",
    };
    ("badge plain", word)
}

/// For a machine, and as the browser's language writes it.
pub(super) fn date(unix_millis: i64) -> (String, String) {
    /// In the year 5138. A browser cannot write every later one.
    const LATEST: i64 = 100_000_000_000_000;
    let (date, style) = (Date::new(&(unix_millis.clamp(0, LATEST) as f64).into()), Object::new());
    let _ = Reflect::set(&style, &"dateStyle".into(), &"medium".into());
    // A browser may give a name that is no language tag, such as "en-US@posix".
    let language =
        window().navigator().language().filter(|tag| !tag.contains(['@', '_']) && tag.len() > 1);
    (
        date.to_iso_string().into(),
        date.to_locale_date_string(language.as_deref().unwrap_or("en"), &style).into(),
    )
}

fn owner(race: &RaceSummary) -> String {
    race.host.as_ref().map_or("Your".into(), |host| format!("{host}'s"))
}

fn of_battle(battle: &BattleSummary, standing: Standing) -> String {
    let shots = plural(battle.hits.len() + battle.misses.len(), "shot", "shots");
    let state = match (battle.state, standing, &battle.opponent) {
        (MatchState::Ended(_), _, Opponent::OnThisDevice) => format!("Won in {shots}"),
        (MatchState::Ended(Some(Ending::Timeout)), Standing::Won, _) => {
            format!("They ran out of time · {shots}")
        }
        (MatchState::Ended(Some(Ending::Timeout)), ..) => format!("You ran out of time · {shots}"),
        (MatchState::Placing, Standing::YourTurn, _) => "Place your ships".into(),
        (MatchState::Placing, _, Opponent::Friend(None)) => {
            "Nobody has taken the invitation yet".into()
        }
        (MatchState::Placing, ..) => "They are placing their ships".into(),
        (MatchState::Playing, _, Opponent::Program(None)) => "Waiting for it".into(),
        (MatchState::Playing, ..) => {
            format!("{} of {} hit · {shots}", battle.hits.len(), Rules::of(battle.set).cells())
        }
        (MatchState::Rematch, Standing::YourTurn, _) => "They want a rematch".into(),
        (MatchState::Rematch, ..) => "You asked for a rematch".into(),
        (MatchState::Ended(Some(Ending::Sunk)), Standing::Won, _) => format!("Won in {shots}"),
        (MatchState::Ended(Some(Ending::Sunk)), ..) => format!("Sunk after {shots}"),
        (MatchState::Ended(Some(Ending::Resigned)), Standing::Won, _) => {
            format!("They resigned · {shots}")
        }
        (MatchState::Ended(Some(Ending::Resigned)), ..) => format!("You resigned · {shots}"),
        (MatchState::Ended(Some(Ending::Abandoned)), ..) => {
            format!("A player stayed away · {shots}")
        }
        (MatchState::Ended(Some(Ending::Cancelled)), ..) => "Called off".into(),
        (MatchState::Ended(None), ..) => format!("Stopped · {shots}"),
    };
    let [won, lost] = battle.score;
    let is_series = won + lost > usize::from(matches!(battle.state, MatchState::Ended(_)));
    if is_series { format!("{state} · score {won}–{lost}") } else { state }
}

fn of_race(race: &RaceSummary, standing: Standing) -> String {
    let players = plural(race.racers, "player", "players");
    match (race.phase, race.place, &race.leader) {
        _ if race.is_removed => "The host removed you".into(),
        (Phase::Over, Some(place), _) => format!("Place {place} of {}", race.racers),
        (Phase::Over, None, Some(leader)) => format!("{leader} won · {players}"),
        (Phase::Over, ..) => players,
        _ if !standing.is_open() => "Left unfinished".into(),
        (Phase::Lobby, ..) => "Not started yet".into(),
        _ => format!("Round {} of {}", race.round + 1, race.rounds),
    }
}

fn of_challenge(race: &RaceSummary, standing: Standing) -> String {
    match (standing, race.place, &race.leader) {
        (Standing::YourTurn, ..) => {
            format!("Guess {} of {}", race.marks.len() + 1, race.board.tries())
        }
        (Standing::Waiting, ..) => "Nobody has finished it yet".into(),
        (_, Some(place), _) => format!("Place {place} of {}", race.racers),
        (.., Some(leader)) => {
            format!("{leader} cracked it · {}", plural(race.done, "player", "players"))
        }
        _ => format!("Nobody has cracked it · {}", plural(race.done, "player", "players")),
    }
}
