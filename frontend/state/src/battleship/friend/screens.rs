//! A room, as its player or a spectator sees it.

use shared::{
    battleship::referee::{Ending, Phase, RematchState, Seat, SeriesView},
    room::{Action, View},
};

use super::{
    in_room::InRoom,
    membership::{address, must_place, name, series},
};
use crate::{
    battleship::{
        battle::{Battle, Names},
        intent::Intent,
        page::{Invitation, Lobby, Offer, Page, Placing, Prompt, RECONNECTING, Screen},
        rules::describe,
    },
    words::span,
};

impl InRoom {
    pub(super) fn page(&self) -> Page {
        let mut page = Page { alert: self.problem.as_ref().map(Prompt::saying), ..Page::default() };
        let Some((view, latest)) = self.view.as_ref().and_then(|view| Some((view, series(view)?)))
        else {
            page.screen = Screen::Lobby(self.outside());
            page.offer(if self.room.is_none() { "Cancel" } else { "New game" }, Intent::NewGame);
            return page;
        };
        let (seat, shown) = (self.seat(), self.earlier.as_ref().unwrap_or(latest));
        page.id = format!("{} {} {}", view.room, shown.round, self.key);
        page.address = Some(address(view.room, self.earlier.as_ref().map(|game| game.round)));
        page.private_link = seat.map(|_| format!("{}#key={}", view.link, self.key));
        let is_alone = view.players.len() == 1;
        page.screen = match seat {
            _ if is_alone && latest.shown.phase == Phase::Over => {
                page.suggest("New game", Intent::NewGame);
                page.private_link = None;
                let lobby = Lobby::saying("This invitation was cancelled", "Ask for a new link.");
                Screen::Lobby(Lobby { is_over: true, ..lobby })
            }
            None if self.membership.as_ref().is_some_and(|own| own.seat.is_none()) => {
                page.offer("New game", Intent::NewGame);
                Screen::Lobby(self.waiting("Joining the game…", ""))
            }
            None if is_alone => self.invited(view, latest, &mut page),
            Some(seat) if self.earlier.is_none() && self.is_placing(latest, seat) => {
                self.placing(view, latest, seat, &mut page)
            }
            Some(_) if is_alone => self.inviting(view, &mut page),
            _ => Screen::Battle(self.battle(view, shown, latest, &mut page)),
        };
        page
    }

    fn outbox(&self) -> &[Action] {
        self.membership.as_ref().map_or(&[], |membership| &membership.outbox)
    }

    /// As things will stand once the relay has had the outbox.
    fn is_placing(&self, game: &SeriesView, seat: Seat) -> bool {
        self.outbox().last().map_or(must_place(game, seat), |last| *last == Action::Rematch)
    }

    fn outside(&self) -> Lobby {
        match self.is_gone {
            true => Lobby { is_over: true, ..Lobby::saying("No such game", "") },
            false => self.waiting("Opening the game…", ""),
        }
    }

    fn waiting(&self, headline: &str, detail: &str) -> Lobby {
        if self.is_offline { Lobby::reconnecting() } else { Lobby::saying(headline, detail) }
    }

    fn inviting(&self, view: &View, page: &mut Page) -> Screen {
        if !self.outbox().contains(&Action::Leave) {
            page.offer("Take the other seat", Intent::OtherSeat);
            page.offer("Cancel", Intent::Leave);
        }
        page.offer("New game", Intent::NewGame);
        page.notes.push(
            "This is your own invitation. It stays open if you close the tab. To try the game \
             out, take the other seat in this tab."
                .into(),
        );
        page.notes.push(describe(self.fleet.rules));
        let invitation =
            view.code.map(|code| Invitation { link: view.link.clone(), code: code.to_string() });
        let detail = "Send this link, or let them scan the code.";
        Screen::Lobby(Lobby { invitation, ..self.waiting("Waiting for your friend", detail) })
    }

    fn invited(&self, view: &View, game: &SeriesView, page: &mut Page) -> Screen {
        page.suggest("Ready", Intent::Ready);
        page.offer("Not now", Intent::NewGame);
        page.notes.push(describe(game.shown.rules));
        let title = format!("{} has invited you", name(view, Seat::HOST).unwrap_or_default());
        Screen::Placing(Placing { title, fleet: self.fleet.clone(), asks_name: true })
    }

    fn placing(&self, view: &View, game: &SeriesView, seat: Seat, page: &mut Page) -> Screen {
        page.suggest("Ready", Intent::Ready);
        page.offer("Not now", Intent::Leave);
        self.offer_other_seat(page);
        page.notes.push(describe(game.shown.rules));
        let friend = name(view, seat.other()).unwrap_or("your friend");
        let title = if game.round > 0 || game.shown.phase == Phase::Over {
            page.notes.push(format!("{friend} has seen your last fleet, so here is a new one."));
            "A rematch".into()
        } else {
            format!("Against {friend}")
        };
        Screen::Placing(Placing { title, fleet: self.fleet.clone(), asks_name: false })
    }

    fn battle(
        &self,
        view: &View,
        game: &SeriesView,
        latest: &SeriesView,
        page: &mut Page,
    ) -> Battle {
        let (seat, near) = (self.seat(), self.seat().unwrap_or(self.near));
        let [own, far] = [near, near.other()].map(|seat| name(view, seat).unwrap_or_default());
        let names = Names { near: seat.is_none().then_some(own), far };
        let mut battle = Battle::of_match(&game.shown, near, names);
        if game.score != [0, 0] {
            let [ours, theirs] = [near, near.other()].map(|seat| game.score[seat]);
            let (round, own) = (game.round + 1, names.near.unwrap_or("you"));
            page.notes.push(format!("Game {round}. Score: {own} {ours}, {far} {theirs}."));
        }
        if game.shown.ending == Some(Ending::Abandoned) {
            let patience = span(game.patience);
            page.notes.push(format!("No shot came for {patience}. Nobody wins, and nobody loses."));
        }
        match seat {
            _ if self.earlier.is_some() => {}
            Some(seat) if battle.is_over => self.afterwards(game, seat, far, page),
            Some(seat) => self.in_play(view, game, seat, &mut battle, page),
            None if battle.is_over => {}
            None => {
                let shooter = game.shown.turn.filter(|_| game.wait.is_some());
                let shooter = shooter.and_then(|seat| view.players.get(usize::from(seat)));
                if let Some(away) = shooter.filter(|player| !player.here) {
                    battle.headline = format!("{} is away", away.name);
                }
                page.notes.push("You are watching. The fleets show at the end.".into());
            }
        }
        if self.is_offline {
            battle.hold(RECONNECTING);
        }
        if seat.is_none() {
            page.id += &format!(" {}", usize::from(near));
            page.offer("Swap sides", Intent::OtherSeat);
        }
        if let Some(round) = game.round.checked_sub(1).filter(|_| battle.is_over || seat.is_none())
        {
            page.offer("Earlier game", Intent::ShowRound(round));
        }
        if game.round < latest.round {
            page.offer("Later game", Intent::ShowRound(game.round + 1));
        }
        self.offer_other_seat(page);
        page.offer("New game", Intent::NewGame);
        page.public_link = Some(view.link.clone());
        battle
    }

    fn in_play(
        &self,
        view: &View,
        game: &SeriesView,
        seat: Seat,
        battle: &mut Battle,
        page: &mut Page,
    ) {
        let Some(friend) = view.players.get(usize::from(seat.other())) else { return };
        let (name, is_due) = (&friend.name, !battle.may_shoot);
        let leave = |label| Offer::plain(label, Intent::Leave);
        let is_away = !friend.here && self.other_key.is_none();
        let alert = match self.wait {
            None => {
                battle.headline = format!("{name} is placing the ships…");
                page.offers.push(leave("Call it off"));
                None
            }
            Some(0) if is_due => {
                let text = format!("{name} has not shot for over {}.", span(game.patience));
                let text = text + " The game is kept, so you can also go on waiting.";
                Some(Prompt::saying(text).with(leave("Leave without a loss")))
            }
            Some(wait) if is_due && is_away => Some(Prompt::saying(format!(
                "{name} is away, and the game is kept for them. If no shot comes within {}, you \
                 can leave without a loss.",
                span(wait)
            ))),
            Some(_) if is_away => {
                page.notes.push(format!(
                    "{name} is away. You can still shoot, and see at once if you hit."
                ));
                None
            }
            Some(_) => None,
        };
        if is_due && is_away {
            battle.headline = format!("{name} is away");
        }
        for action in self.outbox() {
            match action {
                Action::Shoot(cells) => cells.iter().for_each(|&cell| battle.fire(cell)),
                Action::Resign | Action::Leave => {
                    battle.may_resign = false;
                    battle.hold("Ending the game…");
                    page.offers.clear();
                }
                _ => battle.may_shoot = false,
            }
        }
        let unsent = "The relay cannot be reached. Your move is kept, and is sent when the relay is \
                      back and this game is open.";
        page.alert = page.alert.take().or(match (self.is_offline, self.outbox().is_empty()) {
            (false, true) => alert,
            (true, false) => Some(Prompt::saying(unsent)),
            _ => None,
        });
    }

    fn afterwards(&self, game: &SeriesView, seat: Seat, friend: &str, page: &mut Page) {
        let own = match self.outbox().last() {
            Some(Action::Leave) => RematchState::Left,
            Some(Action::Place(_)) => RematchState::Rematch,
            _ => game.rematch_states[seat],
        };
        match (own, game.rematch_states[seat.other()]) {
            (RematchState::Rematch, RematchState::Left) => {
                page.notes.push(format!("{friend} wants no rematch."))
            }
            (RematchState::Rematch, _) => {
                page.notes.push(format!("Waiting for {friend} to agree to a rematch…"));
            }
            (_, theirs) => {
                page.suggest("Rematch", Intent::Again);
                if theirs == RematchState::Left {
                    page.notes.push(format!("{friend} has left."));
                } else if (own, theirs) == (RematchState::Open, RematchState::Rematch) {
                    page.notes.push(format!("{friend} wants a rematch."));
                    page.offer("No rematch", Intent::Leave);
                }
            }
        }
    }

    fn offer_other_seat(&self, page: &mut Page) {
        if self.other_key.is_some() && self.seat().is_some() {
            page.notes.push("This browser has both seats, so the game counts for nothing.".into());
            page.suggest("Switch seats", Intent::OtherSeat);
        }
    }
}
