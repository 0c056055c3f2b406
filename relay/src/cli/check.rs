//! `relay battleship check`: steers a game to the ending that is asked for, and reports on it.

use std::{process::ExitCode, time::Duration};

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use rand::RngExt;
use shared::battleship::{
    Cell, Due, Fleet, Level, Log, Move, Outcome, Player, Point, Report, Rule, Side, Turns, Verdict,
};

use super::{
    output::{say, warn},
    peer::PeerOptions,
};
use crate::limits::seconds;

/// After losing, the check waits this part of the timeout to see whether the peer shoots on.
const LINGER_PART: u32 = 5;

#[derive(Args)]
pub(super) struct Check {
    /// How the game ends for the check
    #[arg(long, value_enum, ignore_case = true, default_value = "win")]
    ending: Ending,
    /// How long the peer may take to connect, or over one message
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = seconds)]
    timeout: Duration,
    /// The six cells of the peer's ships, such as "0,0 1,0 2,0 3,0 5,5 5,6", to win in six shots
    #[arg(long, value_name = "CELLS")]
    peer_fleet: Option<String>,
    /// Print the check's own fleet before each game, so that it can be sunk in six shots
    #[arg(long)]
    show_fleet: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    peer: PeerOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Ending {
    /// It sinks the peer, which must send -1,-1
    Win,
    /// It is sunk, and the peer must accept -1,-1
    Lose,
    /// One game of each, which checks the reset too
    Both,
}

/// How one game is played.
struct Tactics {
    loser: Side,
    /// `None` keeps the fleet open, to be wherever the answers so far allow.
    ours: Option<Fleet>,
    theirs: Option<Fleet>,
    seed: u64,
}

impl Check {
    pub(super) async fn run(self) -> ExitCode {
        let mut games = Vec::new();
        let stopped = self.play(&mut games).await.err();
        let mut report = Report::new(&games.iter().map(|(_, log)| log).collect::<Vec<_>>());
        games.iter().for_each(|(tactics, log)| tactics.review(log.turns(), &mut report));
        match (stopped, games.as_slice()) {
            (Some(error), []) => report.remark(error),
            (Some(error), _) => {
                report.fail(Rule::Reset, format_args!("There was no second game. {error}"))
            }
            (None, [_, (_, second)]) if second.turns().name(Side::Them).is_none() => {
                report.fail(Rule::Reset, "It sent no name in the second game.");
            }
            (None, _) => {}
        }
        say(if self.json { serde_json::json!(report).to_string() } else { report.to_string() });
        ExitCode::from(match report.verdict() {
            Verdict::Pass => 0,
            Verdict::Fail => 1,
            Verdict::NoVerdict => 2,
        })
    }

    async fn play(&self, games: &mut Vec<(Tactics, Log)>) -> Result<()> {
        let base = self.peer.settings().base.offset();
        let theirs =
            self.peer_fleet.as_deref().map(|cells| parse_fleet(cells, base)).transpose()?;
        let mut endpoint = self.peer.endpoint(|address| match self.json {
            true => say(serde_json::json!({ "listening": address })),
            false => say(format_args!("Listening on {address}")),
        })?;
        let losers: &[Side] = match self.ending {
            Ending::Win => &[Side::Them],
            Ending::Lose => &[Side::Us],
            Ending::Both => &[Side::Them, Side::Us],
        };
        let mut rng = self.peer.rng();
        for &loser in losers {
            let ours = self.show_fleet.then(|| Fleet::random(&mut rng));
            if let Some(fleet) = ours {
                let line = format!("The check's fleet: {}", wire_cells(fleet, base));
                if self.json { warn(line) } else { say(line) }
            }
            let tactics = Tactics { loser, ours, theirs, seed: rng.random() };
            let mut link = match games.as_slice() {
                [] => endpoint.meet(self.timeout).await?,
                _ => endpoint.meet_again(self.timeout).await?,
            };
            link.set_waits(self.timeout, self.timeout / LINGER_PART);
            self.peer.play(&mut link, self.timeout, |turns| tactics.choose(turns)).await;
            let printed = link.log().last();
            link.finish().await;
            self.peer.print(link.log(), printed);
            games.push((tactics, link.log().clone()));
            if link.log().turns().outcome() == Some(Outcome::Undecided) {
                break;
            }
        }
        Ok(())
    }
}

impl Tactics {
    fn choose(&self, turns: &Turns) -> Option<Move> {
        match (turns.due(), self.ours) {
            (Due::Answer(_), Some(fleet)) => Player::new(turns, Side::Us, fleet).owed(),
            (Due::Answer(_), None) => Some(Move::Answer(self.convenient_answer(turns))),
            _ => Some(self.aim(turns).map_or(Move::Resign, Move::Shot)),
        }
    }

    /// The answer that leads to the ending, whenever some legal fleet would give it.
    fn convenient_answer(&self, turns: &Turns) -> bool {
        let (waters, wanted) = (turns.waters(Side::Us), self.loser == Side::Us);
        let Some(cell) = turns.shots().last().and_then(|shot| shot.at.cell()) else { return false };
        waters.at(cell).unwrap_or_else(|| waters.with(cell, wanted).is_possible() == wanted)
    }

    /// `None` when the check means to lose, and any shot might win.
    fn aim(&self, turns: &Turns) -> Option<Cell> {
        let waters = turns.waters(Side::Them);
        if self.loser == Side::Us && waters.hits() + 1 >= Fleet::CELLS {
            let heat = waters.heat();
            return waters.unknown().find(|&cell| heat.at(cell) == 0);
        }
        let told = self
            .theirs
            .and_then(|fleet| waters.unknown().find(|&cell| fleet.ship_at(cell).is_some()));
        told.or_else(|| Level::Hard.aim(waters, self.seed))
    }

    /// Adds what only the check knows.
    fn review(&self, turns: &Turns, report: &mut Report) {
        let waters = turns.waters(Side::Them);
        let contradicts = |fleet: Fleet| {
            Cell::all().find(|&c| waters.at(c).is_some_and(|hit| hit != fleet.ship_at(c).is_some()))
        };
        if let Some(cell) = self.theirs.and_then(contradicts) {
            let cell = wire_cell(cell, turns.settings().base.offset());
            report
                .fail(Rule::Fleet, format_args!("Its answer for {cell} contradicts --peer-fleet."));
        }
        if turns.outcome() == Some(Outcome::Sunk(self.loser.other())) {
            report.remark(
                "The game had the other ending. Run it again, with --peer-fleet to be sure.",
            );
        }
    }
}

fn parse_fleet(text: &str, base: i32) -> Result<Fleet> {
    let numbers: Vec<i32> =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
    let cell = |pair: &[i32]| Point { x: *pair.first()?, y: *pair.get(1)? }.shifted(-base).cell();
    let cells: Option<Vec<Cell>> = numbers.chunks(2).map(cell).collect();
    Fleet::covering(&cells.unwrap_or_default())
        .map_err(|error| anyhow!("Cannot read --peer-fleet. {error} List the six cells, as in \"1,1 2,1 3,1 4,1 5,5 5,6\"."))
}

fn wire_cell(cell: Cell, base: i32) -> String {
    format!("{},{}", cell.x() + base, cell.y() + base)
}

fn wire_cells(fleet: Fleet, base: i32) -> String {
    let cells = fleet.ships().into_iter().flat_map(|ship| ship.cells());
    cells.map(|cell| wire_cell(cell, base)).collect::<Vec<_>>().join(" ")
}
