//! `relay battleship check`.

use std::{path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use serde_json::json;
use shared::battleship::tcp::{Side, Verdict};

use super::peer::PeerOptions;
use crate::{
    grading::{self, Answers, Checked, Event, Launch, parse_fleet},
    limits::seconds,
    output::{say, warn},
};

#[derive(Args)]
pub(super) struct Check {
    /// How the game ends for the check
    #[arg(long, value_enum, ignore_case = true, default_value = "win")]
    ending: Ending,
    /// Ask whether it will work with classmates: three games, whatever --ending says, and more rules
    #[arg(long)]
    strict: bool,
    /// How long the peer may take to connect, or over one message
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    timeout: Duration,
    /// The six cells of the peer's ships, such as "0,0 1,0 2,0 3,0 5,5 5,6", to win in six shots
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    peer_fleet: Option<String>,
    /// Print the check's own fleet before each game, so that it can be sunk in six shots
    #[arg(long)]
    show_fleet: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    peer: PeerOptions,
    /// Start the program with this shell command, in which {host} and {port} are filled in. Port 0
    /// then means any free port. This is no sandbox
    #[arg(long, value_name = "COMMAND", help_heading = RUNNING)]
    run: Option<String>,
    /// A TOML file of its prompts and their replies: answers = [{ prompt = "Name", reply = "Sam" }]
    #[arg(long, value_name = "FILE", requires = "run", help_heading = RUNNING)]
    answers: Option<PathBuf>,
    /// Put this before the command, to run it in a sandbox
    #[arg(long, value_name = "COMMAND", requires = "run", help_heading = RUNNING)]
    prefix: Option<String>,
    /// How long the program may run
    #[arg(long, default_value = "300", value_name = "SECONDS", value_parser = seconds, help_heading = RUNNING)]
    time_limit: Duration,
}

const RUNNING: &str = "Running the program";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ending {
    /// It sinks the peer, which must send -1,-1
    Win,
    /// It is sunk, and the peer must accept -1,-1
    Lose,
    /// One game of each, which checks the reset too
    Both,
}

impl Check {
    pub(super) async fn run(self) -> Result<ExitCode> {
        let checked = match self.prepare() {
            Ok(check) => check.run(&|event| self.tell(event)).await,
            Err(error) => Checked::refused(format_args!("{error:#}")),
        };
        say(if self.json { json!(checked).to_string() } else { checked.to_string() });
        Ok(ExitCode::from(match checked.report.verdict() {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::NoVerdict => 2,
        }))
    }

    fn prepare(&self) -> Result<grading::Check> {
        let target = self.peer.target()?;
        let fleet = self.peer_fleet.as_deref().map(|cells| parse_fleet(cells, target.settings));
        let answers = self.answers.as_deref().map(Answers::read).transpose()?;
        Ok(grading::Check {
            target,
            losers: match self.ending {
                Ending::Win => &[Side::Them],
                Ending::Lose => &[Side::Us],
                Ending::Both => &[Side::Them, Side::Us],
            },
            strict: self.strict,
            timeout: self.timeout,
            peer_fleet: fleet.transpose().context("Cannot read --peer-fleet")?,
            shows_fleet: self.show_fleet,
            seed: self.peer.seed(),
            verbosity: self.peer.verbosity(),
            launch: self.run.clone().map(|command| Launch {
                command,
                folder: ".".into(),
                prefix: self.prefix.clone(),
                answers: answers.unwrap_or_default(),
                time_limit: self.time_limit,
            }),
        })
    }

    fn tell(&self, event: Event) {
        match (event, self.json) {
            (Event::Listening(address), true) => say(json!({ "listening": address })),
            (Event::Listening(address), false) => say(format_args!("Listening on {address}")),
            (Event::Fleet(cells), true) => warn(format_args!("The check's fleet: {cells}")),
            (Event::Fleet(cells), false) => say(format_args!("The check's fleet: {cells}")),
        }
    }
}

/// Exits for a command line that cannot be read. A script that asked the check for JSON gets it.
pub(super) fn refuse(error: &clap::Error) -> ExitCode {
    let has = |word: &str| std::env::args_os().any(|argument| argument == word);
    if error.use_stderr() && has("check") && has("--json") {
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        say(json!(Checked::refused(cause)));
    }
    error.exit()
}
