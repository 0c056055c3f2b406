//! A game against the computer: the page is the referee, with the same [`Match`] as the relay's.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use shared::{
    Token,
    battleship::{
        Cell, Ship,
        engine::{Level, TargetGrid},
        referee::{Match, Rules, Seat},
    },
    worker::{Answer, Question},
};

use super::{
    battle::{Battle, Names},
    intent::Intent,
    opponent::{Next, Opponent},
    page::{Offer, Page, Prompt, Screen},
    preferences::Preferences,
    rules::{Layout, titled},
};
use crate::{
    Effect, Listed, News, Ticket, World, battleship::intent::address_of, kept::Kept,
    words::ENGINE_FAILED,
};

/// Long enough to see one's own shot land before the computer's does.
const PAUSE_MS: u32 = 450;
const PLAYER: Seat = Seat::HOST;

/// What is stored. The match is its replay.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Duel {
    pub(super) id: Token,
    pub(super) touched: i64,
    pub(super) level: Level,
    pub(super) seed: u32,
    pub(super) rules: Rules,
    /// The player's, and the computer's.
    pub(super) fleets: [Vec<Ship>; 2],
    /// Of both sides, each by [`Cell::index`].
    pub(super) shots: Vec<usize>,
    pub(super) resigned: bool,
}

pub(super) struct Computer {
    duel: Duel,
    turn: Turn,
}

/// How far the computer has got with its shot.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    NotDue,
    Pausing(Ticket),
    Thinking(Ticket),
    Failed,
}

impl Duel {
    pub(super) fn new(
        Layout { rules, ships }: Layout,
        level: Level,
        world: &mut World<'_>,
    ) -> Self {
        Self {
            id: world.token(),
            touched: world.now,
            level,
            seed: world.rng.random(),
            rules,
            fleets: [ships, rules.random_fleet(&mut world.rng)],
            shots: Vec::new(),
            resigned: false,
        }
    }

    /// `None` if it breaks the rules.
    pub(super) fn battle(&self) -> Option<Battle> {
        let names = Names { near: None, far: "The computer" };
        Some(Battle::of_match(&self.replay()?.view(Some(PLAYER)), PLAYER, names))
    }

    fn replay(&self) -> Option<Match> {
        let mut game = Match::new(self.rules, PLAYER);
        for seat in Seat::BOTH {
            game.place(seat, &self.fleets[seat]).ok()?;
        }
        let cells: Vec<Cell> =
            self.shots.iter().map(|&n| Cell::all().nth(n)).collect::<Option<_>>()?;
        let mut rest = cells.as_slice();
        while !rest.is_empty() {
            game.shoot(game.shooter()?, rest.split_off(..game.shots_due())?).ok()?;
        }
        (!self.resigned || game.resign(PLAYER).is_ok()).then_some(game)
    }

    /// While it is the computer's turn. It is told only the answers to its own shots.
    fn question(&self) -> Option<Question> {
        let game = self.replay().filter(|game| game.shooter() == Some(PLAYER.other()))?;
        let own = game.view(None).shots.into_iter().filter(|shot| shot.by != PLAYER);
        let mut chart = TargetGrid::new(self.rules);
        own.for_each(|shot| chart.note(shot.at, shot.hit, shot.sunk));
        Some(Question::Turn {
            level: self.level,
            seed: self.seed,
            grid: chart,
            shots: game.shots_due(),
        })
    }

    fn shoot(&mut self, cells: &[Cell]) {
        self.shots.extend(cells.iter().map(|cell| cell.index()));
    }
}

impl Kept for Duel {
    const PREFIX: &'static str = "battleship.computer.";

    fn id(&self) -> Token {
        self.id
    }

    fn progress(&self) -> (usize, usize) {
        (self.battle().is_some_and(|battle| battle.is_over).into(), self.shots.len())
    }

    fn listed(&self) -> Option<Listed> {
        let battle = self.battle()?;
        Some(Listed {
            href: address_of(self.id),
            title: titled(
                &format!("Battleship against the computer, {}", self.level.word()),
                self.rules.set(),
            ),
            detail: battle.summary(),
            standing: battle.standing?,
            touched: self.touched,
        })
    }
}

impl Computer {
    pub(super) fn open(duel: Duel, world: &mut World<'_>) -> Box<Self> {
        duel.keep(world.storage);
        if duel.battle().is_some_and(|battle| !battle.is_over) {
            world.effects.push(Effect::WarmUp);
        }
        let mut this = Box::new(Self { duel, turn: Turn::NotDue });
        this.begin_turn(world);
        this
    }

    /// Any number of tabs may have the game open, so a move counts only on the position that is
    /// stored.
    fn play(&mut self, world: &mut World<'_>, play: impl FnOnce(&mut Duel)) {
        if !self.catch_up(world) {
            let mut duel = Duel { touched: world.now, ..self.duel.clone() };
            play(&mut duel);
            if duel.replay().is_some() {
                duel.keep(world.storage);
                self.duel = duel;
            }
            self.begin_turn(world);
        }
    }

    /// Whether another tab had moved.
    fn catch_up(&mut self, world: &mut World<'_>) -> bool {
        let stored = Duel::load(world.storage, self.duel.id).filter(|duel| duel.replay().is_some());
        let Some(stored) = stored.filter(|stored| *stored != self.duel) else { return false };
        self.duel = stored;
        self.begin_turn(world);
        true
    }

    fn begin_turn(&mut self, world: &mut World<'_>) {
        self.turn =
            self.duel.question().map_or(Turn::NotDue, |_| Turn::Pausing(world.wake(PAUSE_MS)));
    }
}

impl Opponent for Computer {
    fn act(&mut self, intent: Intent, world: &mut World<'_>) -> Next {
        match intent {
            Intent::Shoot(cells) => self.play(world, |duel| duel.shoot(&cells)),
            Intent::Resign => {
                self.catch_up(world);
                self.play(world, |duel| duel.resigned = true);
            }
            Intent::Retry => self.begin_turn(world),
            Intent::Again => {
                let Duel { rules, level, ref fleets, .. } = self.duel;
                let duel = Duel::new(Layout { rules, ships: fleets[PLAYER].clone() }, level, world);
                return Next::Game(Self::open(duel, world));
            }
            _ => {}
        }
        Next::Same
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) -> Next {
        if self.turn == Turn::Pausing(ticket) {
            self.turn = self.duel.question().map_or(Turn::NotDue, |q| Turn::Thinking(world.ask(q)));
        } else if self.turn == Turn::Thinking(ticket) {
            match news {
                News::Answered(Some(Answer::Turn { cells })) => {
                    self.play(world, |duel| duel.shoot(&cells));
                }
                _ => self.turn = Turn::Failed,
            }
        }
        Next::Same
    }

    fn stored_elsewhere(&mut self, key: &str, world: &mut World<'_>) {
        if key == Duel::key(self.duel.id) {
            self.catch_up(world);
        }
    }

    fn page(&self, preferences: &Preferences) -> Page {
        let (mut page, battle) = (Page::default(), self.duel.battle().unwrap_or_default());
        if battle.is_over {
            page.suggest("Play again", Intent::Again);
        }
        page.offer("New game", Intent::NewGame);
        let retry =
            || Prompt::saying(ENGINE_FAILED).with(Offer::primary("Try again", Intent::Retry));
        Page {
            id: self.duel.id.to_string(),
            address: Some(address_of(self.duel.id)),
            alert: (self.turn == Turn::Failed).then(retry),
            screen: Screen::Battle(Battle {
                heat: (!battle.is_over).then_some(preferences.heat),
                ..battle
            }),
            ..page
        }
    }
}
