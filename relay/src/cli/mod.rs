//! The command line.

mod bot;
mod check;
mod class;
mod database;
mod interrupt;
mod odds;
mod peer;
mod serve;
mod solve;
mod watch;

use std::{ffi::OsString, process::ExitCode};

use clap::{
    CommandFactory, FromArgMatches, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};

use self::interrupt::interruptible;
use crate::{output::warn, platform, routes::Options};

/// Pegboard: Mastermind and Battleship in the browser, from one binary.
#[derive(Parser)]
#[command(name = "relay", version)]
enum Command {
    /// Serve the page, Mastermind, rooms and the Battleship proxy
    Serve(Box<Options>),
    /// Play or grade a Battleship program over TCP, or help with a game
    #[command(subcommand)]
    Battleship(Battleship),
    /// Help with a game of Mastermind
    #[command(subcommand)]
    Mastermind(Mastermind),
    /// List the wins on the leaderboards, remove some, or put them back
    #[command(subcommand)]
    Scores(database::Scores),
    /// Copy the database, even while the relay runs
    Backup(database::Backup),
    /// Put a backup in the database's place, once the relay has stopped
    Restore(database::Restore),
}

#[derive(Subcommand)]
enum Battleship {
    /// A peer that plays by itself
    Bot(bot::Bot),
    /// Play a peer and grade its protocol. Exits 0 for a pass, 1 for a broken rule, 2 for no verdict
    Check(Box<check::Check>),
    /// Sit between two programs, and judge both. Exits 0 for a finished game, 1 for a fault, 2 for no game
    Watch(watch::Watch),
    /// Build and check every submission of a class, and write marks and feedback
    Grade(class::Grade),
    /// Play every submission of a class against every other
    Tournament(class::Tournament),
    /// Print the chance of a ship on each cell, and the best shot, given the answers so far
    Solve(odds::Solve),
}

#[derive(Subcommand)]
enum Mastermind {
    /// Print the best next guess, given the rows so far
    Solve(solve::Solve),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let matches = without_empty_variables(Command::command()).try_get_matches();
    let command = match matches.and_then(|matches| Command::from_arg_matches(&matches)) {
        Ok(command) => command,
        Err(error) => return check::refuse(&naming_the_variable(error)),
    };
    let result = tokio::runtime::Runtime::new().map_err(Into::into).and_then(|runtime| {
        let result = runtime.block_on(dispatch(command));
        // A DNS look-up cannot be cancelled, and must not hold up the exit.
        runtime.shutdown_background();
        result
    });
    result.unwrap_or_else(|error| {
        warn(format_args!("error: {error}"));
        ExitCode::FAILURE
    })
}

/// A variable that is empty counts as not set, which is what a compose file means by it.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |name| std::env::var(name).is_ok_and(|value| value.trim().is_empty());
    command.mut_subcommands(without_empty_variables).mut_args(|option| {
        if option.get_env().map(ToOwned::to_owned).is_some_and(is_empty) {
            option.env(None)
        } else {
            option
        }
    })
}

/// A bad value is blamed on its option, even when it came from that option's variable.
fn naming_the_variable(mut error: clap::Error) -> clap::Error {
    let value = error.get(ContextKind::InvalidValue).map(ToString::to_string);
    let holds_it = |(name, held): &(OsString, OsString)| {
        name.to_string_lossy().starts_with("RELAY_") && held.to_str() == value.as_deref()
    };
    if let Some((name, _)) = std::env::vars_os().find(holds_it) {
        let tip = format!("the variable {} has that value", name.display());
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

async fn dispatch(command: Command) -> anyhow::Result<ExitCode> {
    platform::outlive_file_size_limit()?;
    match command {
        Command::Serve(options) => serve::run(*options).await?,
        Command::Battleship(Battleship::Bot(bot)) => bot.run().await?,
        Command::Battleship(Battleship::Check(check)) => return interruptible(check.run()).await,
        Command::Battleship(Battleship::Watch(watch)) => return Ok(watch.run().await),
        Command::Battleship(Battleship::Grade(grade)) => return interruptible(grade.run()).await,
        Command::Battleship(Battleship::Tournament(games)) => {
            return interruptible(games.run()).await;
        }
        Command::Battleship(Battleship::Solve(solve)) => solve.run()?,
        Command::Mastermind(Mastermind::Solve(solve)) => solve.run()?,
        Command::Scores(scores) => scores.run()?,
        Command::Backup(backup) => backup.run()?,
        Command::Restore(restore) => restore.run()?,
    }
    Ok(ExitCode::SUCCESS)
}
