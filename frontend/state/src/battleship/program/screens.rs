//! A game against a program, as the player sees it.

use shared::{
    Refusal,
    battleship::tcp::{Fix, Move, Outcome, Side},
};

use super::{
    advice::{self, Advice},
    exchange::Exchange,
};
use crate::{
    Ticket,
    battleship::{
        intent::{Intent, address_of},
        page::{Lobby, Offer, Page, Prompt, RECONNECTING, Screen},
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
    pub(super) fn page(&self, game: &Exchange) -> Page {
        let is_paused = self.line == Line::Replaced;
        let address = game.program.as_ref().map(|program| program.address.as_deref());
        let mut page = Page { id: game.id.to_string(), alert: self.alert(game), ..Page::default() };
        page.address = (game.table.is_some() || game.has_begun()).then(|| address_of(game.id));
        if !game.has_begun() {
            page.offer("Cancel", if is_paused { Intent::NewGame } else { Intent::Leave });
            return Page { screen: Screen::Lobby(self.lobby(address.flatten())), ..page };
        }
        let mut battle = game.battle();
        match self.pending {
            Some((Move::Shot(cell), _)) => battle.fire(game.habits().turned(cell)),
            Some(_) => battle.may_shoot = false,
            None => {}
        }
        match self.line {
            Line::Replaced => battle.hold("Paused"),
            Line::Down => battle.hold(RECONNECTING),
            Line::Opening | Line::Up => {}
        }
        battle.may_resign &= !is_paused;
        if let Some(address) = address.filter(|_| battle.is_over && !is_paused) {
            page.suggest(
                if address.is_some() { "Connect again" } else { "Host again" },
                Intent::Again,
            );
            if game.log.turns().outcome() == Some(Outcome::Sunk(Side::Us)) {
                let note =
                    "A program never shows its fleet, but the review shows where it could be.";
                page.notes.push(note.into());
            }
        }
        page.offer("New game", Intent::NewGame);
        Page { screen: Screen::Battle(battle), ..page }
    }

    fn alert(&self, game: &Exchange) -> Option<Prompt> {
        let Exchange { log, stopped, .. } = game;
        if self.line == Line::Replaced {
            let prompt = Prompt::saying("This game is now open in another tab.");
            return Some(prompt.with(Offer::primary("Play here", Intent::Retry)));
        }
        let stopped = stopped.clone().filter(|_| log.turns().outcome().is_none());
        let (text, fixes) = (self.problem.as_ref().map(|(refusal, _)| refusal.to_string()))
            .or(stopped)
            .map(|text| (text, Vec::new()))
            .or_else(|| self.caller.clone().filter(|_| log.last() == 0))
            .or_else(|| advice::on_silence(log).filter(|_| self.is_stalled))
            .or_else(|| advice::from_the_log(log))?;
        let offer = |fix: Fix| {
            let verb = if game.takes(fix) { "Try" } else { "Start again with" };
            Offer::plain(&format!("{verb}: {}", fix.label()), Intent::Apply(fix))
        };
        Some(Prompt { text, offers: fixes.into_iter().map(offer).collect() })
    }

    fn lobby(&self, address: Option<&str>) -> Lobby {
        let lobby = match (self.line, address) {
            (Line::Replaced, _) => Lobby::saying("Paused", ""),
            (Line::Down, _) => Lobby::reconnecting(),
            (Line::Up, Some(address)) => {
                Lobby::saying("Connected", &format!("Waiting for {address} to send its name."))
            }
            (_, Some(address)) => Lobby::saying("Connecting…", &format!("Calling {address}.")),
            (_, None) => Lobby::saying("Waiting for a program", "Have it connect to this address."),
        };
        Lobby { addresses: self.addresses.clone(), ..lobby }
    }
}
