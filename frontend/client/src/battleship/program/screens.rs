//! A game against a program, as the player sees it.

use shared::{
    Refusal, Route,
    battleship::tcp::{Move, Outcome, Side},
};

use super::{
    advice::{self, Advice},
    game::ProgramGame,
};
use crate::{
    Ticket,
    battleship::{
        battle::Headline,
        intent::Offer,
        page::{Alert, Lobby, Note, Page, Prompt, Screen, Wait},
    },
};

/// What one tab knows of the game, beside what is stored.
#[derive(Default)]
pub(super) struct OnCall {
    pub(super) line: Line,
    /// A move that is not in the log yet, and the last entry before it.
    pub(super) pending: Option<(Move, u16)>,
    pub(super) addresses: Vec<String>,
    pub(super) caller: Option<Advice>,
    pub(super) is_stalled: bool,
    /// A refusal that may pass, and the timer for trying again.
    pub(super) problem: Option<(Refusal, Ticket)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Line {
    #[default]
    Opening,
    /// The relay has attached this socket to the game.
    Up,
    /// The socket keeps trying.
    Down,
    /// Another tab has the game.
    Replaced,
}

impl OnCall {
    pub(super) fn page(&self, game: &ProgramGame) -> Page {
        let is_paused = self.line == Line::Replaced;
        let address = game.program.as_ref().map(|program| program.address.as_deref());
        let mut page = Page { id: game.id.to_string(), alert: self.alert(game), ..Page::default() };
        page.address =
            (game.table.is_some() || game.has_begun()).then(|| Route::Program(game.id.to_string()));
        if !game.has_begun() {
            page.offers.push(if is_paused { Offer::GoBack } else { Offer::Cancel });
            return Page { screen: Screen::Lobby(self.lobby(address.flatten())), ..page };
        }
        let mut battle = game.battle();
        match self.pending {
            Some((Move::Shot(cell), _)) => battle.fire(game.habits().turned(cell)),
            Some(_) => battle.may_shoot = false,
            None => {}
        }
        match self.line {
            Line::Replaced => battle.hold(Headline::Paused),
            Line::Down => battle.hold(Headline::Reconnecting),
            Line::Opening | Line::Up => {}
        }
        battle.may_resign &= !is_paused;
        if let Some(address) = address.filter(|_| battle.is_over && !is_paused) {
            page.offers.push(if address.is_some() {
                Offer::ConnectAgain
            } else {
                Offer::HostAgain
            });
            if game.log.turns().outcome() == Some(Outcome::Sunk(Side::Us)) {
                page.notes.push(Note::ProgramHidesFleet);
            }
        }
        page.offers.push(Offer::NewGame);
        Page { screen: Screen::Battle(battle), ..page }
    }

    fn alert(&self, game: &ProgramGame) -> Option<Prompt> {
        let ProgramGame { log, stopped, .. } = game;
        if self.line == Line::Replaced {
            return Some(Alert::OpenElsewhere.offering([Offer::PlayHere]));
        }
        let stopped = stopped.filter(|_| log.turns().outcome().is_none()).map(Alert::Stopped);
        let (alert, fixes) =
            (self.problem.as_ref().map(|(refusal, _)| Alert::ProxyRefused(refusal.clone())))
                .or(stopped)
                .map(|alert| (alert, Vec::new()))
                .or_else(|| self.caller.clone().filter(|_| log.last() == 0))
                .or_else(|| advice::on_silence(log).filter(|_| self.is_stalled))
                .or_else(|| advice::from_the_log(log))?;
        Some(alert.offering(
            fixes.into_iter().map(|fix| {
                if game.takes(fix) { Offer::Try(fix) } else { Offer::StartAgainWith(fix) }
            }),
        ))
    }

    fn lobby(&self, address: Option<&str>) -> Lobby {
        let wait = match (self.line, address) {
            (Line::Replaced, _) => Wait::Paused,
            (Line::Down, _) => Wait::Reconnecting,
            (Line::Up, Some(address)) => Wait::ForItsName(address.into()),
            (_, Some(address)) => Wait::Calling(address.into()),
            (_, None) => Wait::ForCaller,
        };
        Lobby { addresses: self.addresses.clone(), ..wait.into() }
    }
}
