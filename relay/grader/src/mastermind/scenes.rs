//! The games of a check, in order. The plain ones come first, so that a later fault can be put down
//! to what was being tried.

use std::time::Duration;

use anyhow::{Result, bail};
use shared::mastermind::Code;

use super::{
    Rule,
    game::{Game, NEVER, State, TRIES},
    server::Server,
    session::{BRIEFLY, Session},
    wire::{Heard, Wire},
};
use crate::program::Launch;

/// Lost on purpose, so that they leave the record alone. With this many, the chance that a fault in
/// the pegs or the secrets hides in all of them is below one in a million.
pub(super) const PLAIN_GAMES: usize = 24;
/// So that a record is set, equalled, missed and beaten, and the eighth try wins.
const WINNING_TRIES: [usize; 7] = [7, 7, 8, 6, 6, 8, 7];
/// More games, for what steering has missed so far.
const MAX_RETRIES: usize = 12;
const CLIENTS: usize = 10;
const BAD_LINES: [&str; 4] = ["banana", "123", "1297", "12345"];
/// For the clock to show another second, which many programs draw their secrets from.
const ANOTHER_SECOND: Duration = Duration::from_millis(1100);

/// It fails if the games cannot go on.
pub(super) async fn play_all(session: &mut Session<'_>) -> Result<()> {
    plain_games(session).await?;
    if session.scoring.is_some() {
        wins(session).await?;
    }
    forms(session).await?;
    name(session).await?;
    new_game(session).await?;
    many_clients(session).await?;
    bad_lines(session).await?;
    session.trying = None;
    leaving(session).await?;
    another_start(session).await
}

async fn plain_games(session: &mut Session<'_>) -> Result<()> {
    let mut broken_off = 0;
    for _ in 0..PLAIN_GAMES {
        let mut game = Game::begin(session).await?;
        game.play(session, NEVER).await;
        if game.state == State::Lost
            && game.rows.len() == TRIES
            && !session.shown.contains(&Rule::NoNinth)
        {
            game.try_a_ninth(session).await;
        }
        let is_mute = game.state == State::BrokenOff && game.rows.is_empty() && game.number == 1;
        if let Some(server) = session.server.as_ref().filter(|_| is_mute) {
            server.try_its_keyboard().await;
        }
        broken_off += usize::from(game.state == State::BrokenOff);
        game.quit(session).await;
        if is_mute || broken_off > 2 {
            bail!("No game could be finished.");
        }
    }
    Ok(())
}

async fn wins(session: &mut Session<'_>) -> Result<()> {
    for winning_try in WINNING_TRIES {
        win(session, winning_try).await?;
    }
    for _ in 0..MAX_RETRIES {
        if !session.shown.contains(&Rule::Eighth) && !session.is_broken(Rule::Eighth) {
            win(session, TRIES).await?;
        }
    }
    // Its record may be from before, as in a file.
    for _ in 0..4 * MAX_RETRIES {
        if !session.shown.contains(&Rule::Record) {
            win(session, 1).await?;
        }
    }
    Ok(())
}

async fn win(session: &mut Session<'_>, winning_try: usize) -> Result<()> {
    let mut game = Game::begin(session).await?;
    game.play(session, winning_try).await;
    game.quit(session).await;
    Ok(())
}

/// Begins a game in which `rule` is tried.
async fn try_out(session: &mut Session<'_>, rule: Rule, what: &'static str) -> Result<Game> {
    session.trying = None;
    let game = Game::begin(session).await?;
    session.trying = Some((rule, what));
    session.show(rule);
    Ok(game)
}

/// A game that breaks off is the fault of what was tried, even in a server whose answers had a lesser fault before.
async fn finish(session: &mut Session<'_>, mut game: Game, winning_try: usize) {
    game.play(session, winning_try).await;
    if let (State::BrokenOff, Some((rule, what))) = (game.state, session.trying) {
        session.fail(rule, format!("{what} Game {} then broke off.", game.number));
    }
    game.quit(session).await;
}

async fn forms(session: &mut Session<'_>) -> Result<()> {
    let mut game = try_out(
        session,
        Rule::Forms,
        "A guess may be written as 1122, 1 1 2 2 or 1,1,2,2, and end with CRLF.",
    )
    .await?;
    for (between, end) in [(" ", ""), (",", ""), ("", "\r")] {
        let spell = |guess: &Code| {
            guess.pegs().iter().map(u8::to_string).collect::<Vec<_>>().join(between) + end
        };
        game.guess(session, NEVER, spell).await;
    }
    finish(session, game, NEVER).await;
    Ok(())
}

async fn name(session: &mut Session<'_>) -> Result<()> {
    let mut game =
        try_out(session, Rule::Name, "\"NAME Ada\" gets no answer, and costs no try.").await?;
    game.wire.send("NAME Ada").await;
    finish(session, game, NEVER).await;
    Ok(())
}

/// In the middle of a game, and after one.
async fn new_game(session: &mut Session<'_>) -> Result<()> {
    let mut game =
        try_out(session, Rule::New, "NEW begins a game with READY, a new secret and eight tries.")
            .await?;
    game.guess(session, NEVER, Code::to_string).await;
    let mut secrets = Vec::new();
    for _ in 0..3 {
        let wire = game.file(session, None);
        game = Game::new(session, wire);
        game.wire.send("NEW").await;
        let mut heard = game.wire.hear(session.patience(Rule::Ready)).await;
        // A server with too few tries still owes an answer.
        if heard.begins("ERROR") && session.is_broken(Rule::Eighth) {
            heard = game.wire.hear(session.patience(Rule::Ready)).await;
        }
        game.take_greeting(session, heard).await;
        game.play(session, NEVER).await;
        secrets.extend(game.secret);
        if session.is_broken(Rule::New) || game.state != State::Lost {
            break;
        }
    }
    if secrets.len() > 2 && are_alike(&secrets) && !are_alike(&plain_secrets(session)) {
        session.fail(
            Rule::New,
            "Three games on one connection had the same secret. Draw another on NEW.".into(),
        );
    }
    finish(session, game, NEVER).await;
    Ok(())
}

async fn many_clients(session: &mut Session<'_>) -> Result<()> {
    let mut games = vec![
        try_out(
            session,
            Rule::OwnGame,
            "Ten clients played at once, and each needs a secret and tries of its own.",
        )
        .await?,
    ];
    session.show(Rule::Clients);
    while games.len() < CLIENTS {
        let (wire, heard) = session.connect(session.patience(Rule::Ready)).await?;
        let mut game = Game::new(session, wire);
        let is_served = match heard {
            Heard::Silence(_) if session.is_broken(Rule::Ready) => {
                game.guess(session, NEVER, Code::to_string).await;
                game.state != State::BrokenOff
            }
            _ => matches!(heard, Heard::Line(_)) && !heard.begins("WAIT") && !heard.begins("ERROR"),
        };
        if !is_served {
            session.fail(Rule::Clients, format!("With {} connected, it {heard} to the next. Give each client a thread of its own, or use select.", games.len()));
            session.shown.retain(|rule| *rule != Rule::OwnGame);
            session.faults.retain(|(rule, _)| *rule != Rule::OwnGame);
            session.excused.push(Rule::OwnGame);
            for game in games.into_iter().chain([game]) {
                game.file(session, None);
            }
            return Ok(());
        }
        game.take_greeting(session, heard).await;
        games.push(game);
    }
    for _ in 0..TRIES {
        for game in &mut games {
            if !session.is_broken(Rule::OwnGame) {
                game.guess(session, NEVER, Code::to_string).await;
            }
        }
    }
    let secrets: Vec<Code> = games.iter().filter_map(|game| game.secret).collect();
    if secrets.len() > 2 && are_alike(&secrets) && !are_alike(&plain_secrets(session)) {
        session.fail(
            Rule::OwnGame,
            "Ten clients that played at once all had the same secret. Draw one for each.".into(),
        );
    }
    for game in games {
        game.quit(session).await;
    }
    Ok(())
}

async fn bad_lines(session: &mut Session<'_>) -> Result<()> {
    let mut game =
        try_out(session, Rule::Error, "A bad line gets ERROR, and costs no try.").await?;
    for line in BAD_LINES {
        game.wire.send(line).await;
        let heard = game.wire.hear(session.check.timeout).await;
        if !heard.begins("ERROR") {
            game.fail(
                session,
                Rule::Error,
                format!("it {heard} for \"{line}\", where ERROR and a reason are due."),
            );
            game.state = State::BrokenOff;
            break;
        }
    }
    finish(session, game, NEVER).await;
    Ok(())
}

/// A client goes in the middle of a game, without a word.
async fn leaving(session: &mut Session<'_>) -> Result<()> {
    let mut game = Game::begin(session).await?;
    game.guess(session, NEVER, Code::to_string).await;
    drop(game.file(session, None));
    tokio::time::sleep(BRIEFLY).await;
    session.trying = Some((Rule::Stays, "A client left in the middle of a game, without QUIT."));
    session.show(Rule::Stays);
    let game = Game::begin(session).await?;
    finish(session, game, NEVER).await;
    session.trying = None;
    Ok(())
}

/// A generator that is never seeded draws the same secrets after each start. That cannot be tried
/// where the port is hard-coded, since the old connections may still hold it.
async fn another_start(session: &mut Session<'_>) -> Result<()> {
    let Some(launch) = session
        .check
        .launch
        .as_ref()
        .filter(|_| session.check.address.port() == 0 && session.runs.is_empty())
    else {
        return Ok(());
    };
    let first: Option<Vec<Code>> = session.games.iter().take(2).map(|game| game.secret).collect();
    session.end_server().await;
    tokio::time::sleep(ANOTHER_SECOND).await;
    // In a sandbox it would have the same process id again, which some programs draw from.
    let command =
        if cfg!(unix) { format!("(exit); {}", launch.command) } else { launch.command.clone() };
    let server = Server::start(session.check, Some(&Launch { command, ..launch.clone() })).await?;
    let mut again = Vec::new();
    for _ in 0..2 {
        let Ok(stream) = server.dial(session.check.timeout).await else { break };
        let mut game = Game::new(session, Wire::new(stream));
        let heard = game.wire.hear(session.patience(Rule::Ready)).await;
        game.take_greeting(session, heard).await;
        game.play(session, NEVER).await;
        again.extend(game.secret);
        game.quit(session).await;
    }
    server.end().await;
    if first.is_some_and(|first| first == again) {
        session.fail(Rule::Secrets, "After a restart it drew the same secrets again. Seed the generator once, as with srand(time(NULL)).".into());
    }
    Ok(())
}

pub(super) fn plain_secrets(session: &Session<'_>) -> Vec<Code> {
    let told_or_deduced = session.games.iter().take(PLAIN_GAMES).filter_map(|game| {
        let mut fitting = session.scoring?.secrets(&game.rows);
        fitting.next().filter(|_| fitting.next().is_none()).or(game.secret)
    });
    told_or_deduced.collect()
}

/// Whether fewer than half of them are different, which chance does not do with 1,296 to choose from.
pub(super) fn are_alike(secrets: &[Code]) -> bool {
    let different: std::collections::BTreeSet<&Code> = secrets.iter().collect();
    2 * different.len() < secrets.len()
}
