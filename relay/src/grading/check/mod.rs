//! Plays a program to the endings that are asked for, and reports on it.

mod diagnosis;
mod game;
mod probe;
mod review;
mod subject;
mod terms;
mod trial;

use std::collections::VecDeque;

use anyhow::{Result, anyhow};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use shared::battleship::{
    Cell, Fleet, Point,
    tcp::{Outcome, Rule, Settings, Side},
};

use self::{
    game::Game,
    probe::Probe,
    review::{Gap, Life},
    subject::Subject,
    trial::Trial,
};
pub(crate) use self::{
    review::Checked,
    terms::{Check, Event},
};
use super::program::Port;
use crate::peer::Direction;

/// A strict check plays three games, and up to this many if probes cut them short.
const MAX_GAMES: usize = 8;

/// The games still to play: who is to lose each, and its probes.
struct Plan {
    games: VecDeque<(Side, VecDeque<Probe>)>,
    played: usize,
    inland: bool,
    rng: Xoshiro256PlusPlus,
}

impl Check {
    pub(crate) async fn run(&self, tell: &dyn Fn(Event)) -> Checked {
        let games = match self.strict {
            // A plain game comes first, so that a failure under the other probes is their doing.
            true => [
                (Side::Them, Probe::corners()),
                (Side::Us, VecDeque::new()),
                (Side::Them, Probe::the_others()),
            ]
            .into(),
            false => self.losers.iter().map(|&loser| (loser, VecDeque::new())).collect(),
        };
        let rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (mut plan, mut lives) = (Plan { games, played: 0, inland: false, rng }, Vec::new());
        // A program that the check starts gets a new life after a failure, so that one mistake
        // costs only its own rule.
        while !plan.games.is_empty() {
            let life = match Subject::start(self, tell) {
                Ok(subject) => self.live(subject, &mut plan, tell).await,
                Err(error) => {
                    Life { games: Vec::new(), gap: Some(Gap::new(None, error)), run: None }
                }
            };
            if life.games.is_empty() && self.port_has_cooled(&life).await {
                continue;
            }
            let restarts = self.strict && life.run.as_ref().is_some_and(|run| !run.broke_a_limit());
            if !restarts || life.games.is_empty() {
                plan.games.clear();
            }
            lives.push(life);
        }
        review::review(self, lives)
    }

    /// Plays the plan's games for as long as this life of the program allows.
    async fn live(&self, mut subject: Subject<'_>, plan: &mut Plan, tell: &dyn Fn(Event)) -> Life {
        let (mut games, mut gap) = (Vec::<Game>::new(), None);
        while let Some((loser, probes)) = plan.games.front().cloned() {
            let ours = self.shows_fleet.then(|| Fleet::random(&mut plan.rng));
            ours.inspect(|&fleet| tell(Event::Fleet(wire_cells(fleet, self.target.settings))));
            let seed = plan.rng.random();
            let connection = match (subject.meet(games.is_empty()).await, games.last()) {
                (Ok(connection), last) if connection.is_named() || last.is_none() => connection,
                (met, last) => {
                    let why =
                        met.err().unwrap_or_else(|| anyhow!("It connected, but sent no name."));
                    gap = Some(Gap::new(last, why));
                    break;
                }
            };
            let (theirs, inland, marks) = (self.peer_fleet, plan.inland, Vec::new());
            let earlier = games.iter().filter(|_| self.strict);
            let earlier = earlier.flat_map(|game| diagnosis::their_shots(&game.log)).collect();
            let trial = Trial { loser, ours, theirs, seed, probes, inland, marks, earlier };
            let game = Game::play(self, connection, trial, plan.played == 0).await;
            plan.follow(&game);
            let is_spoilt = self.strict && game.clean_loser().is_none();
            games.push(game);
            if is_spoilt && self.launch.is_some() {
                break;
            }
        }
        let has_failed = gap.is_some() || games.last().is_none_or(|g| g.clean_loser().is_none());
        Life { games, gap, run: subject.end(has_failed).await }
    }

    /// Whether a listener on a port of its own choosing failed for a reason that has now passed.
    async fn port_has_cooled(&self, life: &Life) -> bool {
        match (&self.target.direction, &life.run) {
            (Direction::Dial(address), Some(run)) if address.port() != 0 && run.has_exited() => {
                Port::cool(address.port()).await
            }
            _ => false,
        }
    }
}

impl Plan {
    /// Takes off the game that has been played, and plans for what it left undone.
    fn follow(&mut self, game: &Game) {
        self.games.pop_front();
        self.played += 1;
        let (outcome, mut left) = (game.log.turns().outcome(), game.trial.probes.clone());
        match game.failed_probe().map(|(mark, _)| mark.probe.rule()) {
            _ if self.played >= MAX_GAMES => self.games.clear(),
            Some(Rule::Corners) => {
                self.inland = true;
                self.games.push_front((Side::Them, VecDeque::new()));
            }
            Some(rule) => {
                left.retain(|probe| probe.rule() != rule);
                self.games.extend((!left.is_empty()).then_some((game.trial.loser, left)));
            }
            None if outcome == Some(Outcome::Undecided) => self.games.clear(),
            None => {}
        }
    }
}

/// Six cells in the wire's own numbers, however they are set apart.
pub(crate) fn parse_fleet(text: &str, settings: Settings) -> Result<Fleet> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|w| !w.is_empty());
    let numbers: Vec<Option<i32>> = words.map(|word| word.parse().ok()).collect();
    let (base, example) = (settings.base.offset(), "\"1,1 2,1 3,1 4,1 5,5 5,6\"");
    let cell = |pair: &[Option<i32>]| {
        Point { x: (*pair.first()?)?, y: (*pair.get(1)?)? }.shifted(-base).cell()
    };
    let cells: Vec<Cell> = numbers.chunks(2).map(cell).collect::<Option<_>>().ok_or_else(|| {
        anyhow!("Each cell is x,y, from {base} to {}, as in {example}.", base + 9)
    })?;
    Fleet::covering(&cells).map_err(|error| anyhow!("{error} List the six cells, as in {example}."))
}

fn wire_cells(fleet: Fleet, settings: Settings) -> String {
    let cells = fleet.ships().into_iter().flat_map(|ship| ship.cells());
    let points = cells.map(|cell| Point::from(cell).shifted(settings.base.offset()));
    points.map(|Point { x, y }| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}
