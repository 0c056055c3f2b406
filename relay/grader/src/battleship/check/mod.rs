//! Plays a program to the endings that are asked for, and reports on it.

mod diagnosis;
mod game;
mod opponent;
mod options;
mod other_settings;
mod probe;
mod review;
mod strategy;

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use shared::battleship::{
    Cell, Fleet, Point,
    tcp::{Outcome, Rule, Settings, Side},
};

use self::{
    game::Game,
    opponent::Opponent,
    probe::Probe,
    review::{Attempt, MissedGame},
    strategy::Strategy,
};
pub(crate) use self::{
    options::{Check, Event},
    review::strict_rules,
};
use crate::{battleship::Direction, checked::Checked, program::Port};

/// A strict check plays three games, and up to this many if some do not show what they were for.
const MAX_GAMES: usize = 8;
const REDIAL_PAUSE: Duration = Duration::from_millis(100);

/// The games still to play: who is to lose each, and its probes.
struct Plan {
    games: VecDeque<(Side, VecDeque<Probe>)>,
    played: usize,
    inland: bool,
    rng: Xoshiro256PlusPlus,
}

impl Check {
    pub(crate) async fn run(&self, tell: &dyn Fn(Event)) -> Checked<Rule> {
        let attempts = self.play_all(tell).await;
        match self.strict && self.launch.is_some() {
            true => other_settings::review_with_the_best(self, attempts, tell).await,
            false => review::review(self, &attempts),
        }
    }

    /// How the program's answers are false, if they plainly are.
    pub(crate) async fn false_answers(&self) -> Option<String> {
        let attempts = self.play_all(&|_| ()).await;
        let mut games = attempts.iter().flat_map(|attempt| &attempt.games);
        games.find_map(|game| diagnosis::false_answers(&game.log, game.answers)).map(|(_, why)| why)
    }

    async fn play_all(&self, tell: &dyn Fn(Event)) -> Vec<Attempt> {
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
        let (mut plan, mut attempts) = (Plan { games, played: 0, inland: false, rng }, Vec::new());
        // A program that the check starts is started again after a failure, so that one mistake
        // costs only its own rule.
        while !plan.games.is_empty() {
            let attempt = match Opponent::start(self, tell).await {
                Ok(opponent) => self.attempt(opponent, &mut plan, tell).await,
                Err(error) => Attempt {
                    games: Vec::new(),
                    missed: Some(MissedGame::new(None, error)),
                    run: None,
                },
            };
            if attempt.games.is_empty() && self.port_has_cooled(&attempt).await {
                continue;
            }
            let restarts = self.strict
                && attempt
                    .run
                    .as_ref()
                    .is_some_and(|run| !run.broke_a_limit() && run.obstacle().is_none());
            // One that made no move would make none the next time.
            let has_moved = attempt.games.iter().any(|game| {
                game.log
                    .turns()
                    .shots()
                    .iter()
                    .any(|shot| shot.by == Side::Them || shot.hit.is_some())
            });
            if !restarts || !has_moved {
                plan.games.clear();
            }
            attempts.push(attempt);
        }
        attempts
    }

    /// Plays the plan's games for as long as this start of the program allows.
    async fn attempt(
        &self,
        mut opponent: Opponent<'_>,
        plan: &mut Plan,
        tell: &dyn Fn(Event),
    ) -> Attempt {
        let (mut games, mut missed) = (Vec::<Game>::new(), None);
        while let Some((loser, probes)) = plan.games.front().cloned() {
            let ours = self.shows_fleet.then(|| Fleet::random(&mut plan.rng));
            if let Some(fleet) = ours {
                tell(Event::Fleet(wire_cells(fleet, self.target.settings)));
            }
            let earlier = games
                .iter()
                .filter(|_| self.strict)
                .flat_map(|game| diagnosis::their_shots(&game.log));
            let strategy = Strategy {
                loser,
                ours,
                theirs: self.peer_fleet,
                seed: plan.rng.random(),
                probes,
                inland: plan.inland,
                fired_probes: Vec::new(),
                earlier: earlier.collect(),
            };
            let game = match self
                .next_game(&mut opponent, strategy, games.is_empty(), plan.played == 0)
                .await
            {
                Ok(game) => game,
                Err(why) => {
                    missed = Some(MissedGame::new(games.last(), why));
                    break;
                }
            };
            plan.follow(self, &game, games.is_empty());
            let is_spoilt = self.strict && game.clean_loser().is_none();
            games.push(game);
            if is_spoilt && self.launch.is_some() {
                break;
            }
        }
        let has_failed = missed.is_some() || games.last().is_none_or(|g| g.clean_loser().is_none());
        Attempt { games, missed, run: opponent.end(has_failed).await }
    }

    async fn next_game(
        &self,
        opponent: &mut Opponent<'_>,
        strategy: Strategy,
        is_first_of_attempt: bool,
        is_first_of_all: bool,
    ) -> Result<Game> {
        let deadline = Instant::now() + self.timeout;
        loop {
            let connection = opponent.meet(is_first_of_attempt).await?;
            let game =
                Game::play(self, connection, strategy.clone(), is_first_of_all, opponent.program())
                    .await;
            // With no names, nothing but this shows that the call went into the socket that the
            // listener was about to close.
            let was_dropped =
                !is_first_of_attempt && opponent.listens() && game.hung_up && !game.log.has_heard();
            if !was_dropped || Instant::now() >= deadline {
                return Ok(game);
            }
            tokio::time::sleep(REDIAL_PAUSE).await;
        }
    }

    /// Whether a listener on a port of its own choosing failed for a reason that has now passed.
    async fn port_has_cooled(&self, attempt: &Attempt) -> bool {
        match (&self.target.direction, &attempt.run) {
            (Direction::Dial(address), Some(run)) if address.port() != 0 && run.has_exited() => {
                Port::cool(address.port()).await
            }
            _ => false,
        }
    }
}

impl Plan {
    /// Takes off the game that has been played, and plans for what it left undone.
    fn follow(&mut self, check: &Check, game: &Game, is_first_of_attempt: bool) {
        let Some(planned) = self.games.pop_front() else { return };
        self.played += 1;
        let (outcome, mut left) = (game.log.turns().outcome(), game.strategy.probes.clone());
        let can_restart = check.strict && check.launch.is_some();
        match game.failed_probe().map(|(fired, _)| fired.probe.rule()) {
            _ if self.played >= MAX_GAMES => self.games.clear(),
            Some(Rule::Corners) => {
                self.inland = true;
                self.games.push_front((Side::Them, VecDeque::new()));
            }
            Some(rule) => {
                left.retain(|probe| probe.rule() != rule);
                self.games.extend((!left.is_empty()).then_some((game.strategy.loser, left)));
            }
            // What an earlier game left behind may be why, and a new start has none of it.
            None if game.clean_loser().is_none() && can_restart && !is_first_of_attempt => {
                self.games.push_front(planned);
            }
            None if outcome == Some(Outcome::Undecided) => self.games.clear(),
            None if check.strict && game.had_the_other_ending() && game.answers.is_possible() => {
                // A program that shot well must not lose the marks that its defeat was to earn.
                let has_room = self.played + self.games.len() < MAX_GAMES;
                if has_room && !(self.games.is_empty() && left.is_empty()) {
                    self.games.push_front(planned);
                }
            }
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

pub(super) fn wire_cells(fleet: Fleet, settings: Settings) -> String {
    let cells = fleet.ships().into_iter().flat_map(|ship| ship.cells());
    let points = cells.map(|cell| Point::from(cell).shifted(settings.base.offset()));
    points.map(|Point { x, y }| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}
