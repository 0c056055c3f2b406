use serde::{Deserialize, Serialize};
use shared::battleship::referee::RuleSet;

use super::{
    computer::Duel,
    friend::Membership,
    preferences::LEVELS,
    program::Exchange,
    statistics::{Outcome, Tally},
};
use crate::{Listed, Storage, kept::Kept};

/// All of a browser's Battleship games.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Library {
    computer: Vec<Duel>,
    friends: Vec<Membership>,
    programs: Vec<Exchange>,
}

impl Library {
    pub(crate) fn read(storage: &dyn Storage) -> Self {
        Self {
            computer: Kept::all(storage),
            friends: Kept::all(storage),
            programs: Kept::all(storage),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.computer.len() + self.friends.len() + self.programs.len()
    }

    /// Whether every game keeps the rules.
    pub(crate) fn is_sound(&self) -> bool {
        self.listings().all(|listed| listed.is_some())
    }

    /// Without any game that breaks the rules, which would get a whole file refused.
    pub(crate) fn sound(mut self) -> Self {
        self.computer.retain(|game| game.listed().is_some());
        self
    }

    pub(crate) fn merge_into(&self, storage: &mut dyn Storage) {
        self.computer.iter().for_each(|game| game.merge(storage));
        self.friends.iter().for_each(|game| game.merge(storage));
        self.programs.iter().for_each(|game| game.merge(storage));
    }

    /// A room in which this browser has both seats is one game.
    pub(crate) fn list(&self) -> Vec<Listed> {
        let mut games: Vec<Listed> = Vec::new();
        for game in
            self.listings().flatten().chain(self.friends.iter().flat_map(Membership::earlier))
        {
            match games.iter_mut().find(|listed| listed.href == game.href) {
                Some(twin) if game.standing < twin.standing => *twin = game,
                Some(_) => {}
                None => games.push(game),
            }
        }
        games
    }

    /// Games against a program are tests, and those against oneself are trials: neither counts.
    pub(crate) fn statistics(&self) -> Vec<Tally> {
        let level = |(level, name)| {
            let games = self.computer.iter().filter(|game| game.level == level);
            (name, games.filter_map(|game| Outcome::of(&game.battle()?)).collect())
        };
        let seats = |own: &Membership| self.friends.iter().filter(|m| m.room == own.room).count();
        let rooms = self.friends.iter().filter(|own| seats(own) == 1).flat_map(|own| &own.outcomes);
        let logged = self.programs.iter().filter(|game| game.program.is_none());
        let logged = logged.filter_map(|game| Outcome::of(&game.battle()));
        let friends: Vec<_> = rooms.map(|&(_, outcome)| outcome).chain(logged).collect();
        let all: Vec<(&str, Vec<Outcome>)> =
            LEVELS.into_iter().map(level).chain([("Friends", friends)]).collect();
        let of_set =
            |&set| all.iter().filter_map(move |(name, outcomes)| Tally::of(name, set, outcomes));
        RuleSet::ALL.iter().flat_map(of_set).collect()
    }

    fn listings(&self) -> impl Iterator<Item = Option<Listed>> {
        (self.computer.iter().map(Kept::listed))
            .chain(self.friends.iter().map(Kept::listed))
            .chain(self.programs.iter().map(Kept::listed))
    }
}
