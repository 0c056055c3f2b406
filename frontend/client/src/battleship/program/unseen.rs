//! Games against a program that are not on the screen. Only the page can answer a program's shots,
//! so one that is on is kept going.

use shared::Token;

use super::{client::ProgramClient, game::ProgramGame};
use crate::{Area, News, Ticket, World, history::on_device};

/// The game that this tab has, so that it goes on after a reload on any page.
const OF_THIS_TAB: &str = "battleship.program";

#[derive(Default)]
pub(in crate::battleship) struct Unseen(Vec<ProgramClient>);

impl Unseen {
    pub(in crate::battleship) fn take_up(&mut self, world: &mut World<'_>) {
        let own = world
            .storage
            .load(Area::Tab, OF_THIS_TAB)
            .and_then(|id| on_device::program_game(world.storage, id));
        self.0.extend(
            own.filter(|game| game.has_begun() && !game.is_over())
                .map(|game| *ProgramClient::resume(game, world)),
        );
    }

    pub(super) fn note_own(id: Token, world: &mut World<'_>) {
        world.storage.save(Area::Tab, OF_THIS_TAB, &id);
    }

    /// One that has not begun is called off, since a program would join a game that nobody sees.
    pub(in crate::battleship) fn keep(&mut self, mut client: ProgramClient, world: &mut World<'_>) {
        if client.is_on() { self.0.push(client) } else { client.give_up(world) }
    }

    pub(in crate::battleship) fn bring_back(
        &mut self,
        game: ProgramGame,
        world: &mut World<'_>,
    ) -> Box<ProgramClient> {
        let running =
            self.0.extract_if(.., |client| client.id() == game.id && client.is_on()).next();
        running.map_or_else(|| ProgramClient::resume(game, world), Box::new)
    }

    /// Those of any tab.
    pub(in crate::battleship) fn games_that_are_on(world: &World<'_>) -> Vec<ProgramGame> {
        let lines = on_device::lines(world.storage).into_iter().filter(|line| {
            line.is_program
                && line.summary.as_ref().is_some_and(|summary| summary.standing.is_open())
        });
        lines
            .filter_map(|line| on_device::program_game(world.storage, line.id))
            .filter(|game| game.has_begun() && !game.is_over())
            .collect()
    }

    pub(in crate::battleship) fn end_all(&mut self, world: &mut World<'_>) {
        for game in Self::games_that_are_on(world) {
            let mut client = self.bring_back(game, world);
            client.end(world);
            self.0.push(*client);
        }
    }

    pub(in crate::battleship) fn is_due(&self) -> bool {
        self.0.iter().any(|client| client.page().battle().is_some_and(|battle| battle.may_shoot))
    }

    /// Gives whether one of them may have changed.
    pub(in crate::battleship) fn hear(
        &mut self,
        ticket: Ticket,
        news: &News,
        world: &mut World<'_>,
    ) -> bool {
        let before: Vec<_> = self.0.iter().map(ProgramClient::progress).collect();
        for client in &mut self.0 {
            client.hear(ticket, news, world);
        }
        let has_changed = self.0.iter().map(ProgramClient::progress).ne(before);
        self.0.retain(ProgramClient::has_socket);
        has_changed
    }
}
