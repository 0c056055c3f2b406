//! A race or a challenge, and the secret that is being set by hand.

use shared::{
    KeyHash, RoomRoute, Route, Token,
    mastermind::{
        Board,
        race::{ChallengeRules, Phase, RaceRules, RaceView, Standing},
    },
    player::Kind,
    room::{Action, GameKind, View},
};

use super::{
    coach::Coach,
    draft::{Draft, Edit, Mistake},
    pad::{Pad, Position, sound_of},
};
use crate::{Effect, World, player::Profile, room::RoomClient};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Host(RaceRules),
    Join,
    SwitchSeat,
    Act(Action),
    /// Begin to set a secret on this board, or stop.
    Pick(Option<Board>),
    /// Of the secret while one is being set, and otherwise of the guess.
    Edit(Edit),
    Submit,
    /// This player's board.
    Review(usize),
}

#[derive(Default)]
pub struct Together {
    /// `None` while one is being set up.
    pub room: Option<RoomClient>,
    pub pad: Pad,
    /// The secret that is being set, and what is wrong with it.
    pub picking: Option<(Board, Draft, Option<Mistake>)>,
    /// Whose board the coach is reviewing.
    pub reviewed: Option<usize>,
    pub coach: Coach,
    /// The player has asked to join, and has no name for the standings.
    pub lacks_name: bool,
    /// The round, its phase and the player's rows, as they were last followed.
    seen: Option<(usize, Phase, usize)>,
}

impl Together {
    pub fn view(&self) -> Option<&View> {
        self.room.as_ref()?.view.as_ref()
    }

    pub fn race(&self) -> Option<&RaceView> {
        self.view()?.game.race()
    }

    pub fn is_challenge(&self) -> bool {
        self.room.as_ref().and_then(RoomClient::kind) == Some(Kind::Challenge)
    }

    pub fn is_projector(&self) -> bool {
        self.room.as_ref().is_some_and(RoomClient::is_projector)
    }

    /// The player's index in the room.
    pub fn seat(&self) -> Option<usize> {
        self.view()?.you
    }

    /// The player's line of the standings.
    pub fn own(&self) -> Option<&Standing> {
        self.race()?.standing(self.seat()?)
    }

    pub(crate) fn address(&self) -> Option<Route> {
        let room = RoomRoute::new(self.room.as_ref()?.id()?);
        Some(Route::Room(RoomRoute { is_projector: self.is_projector(), ..room }))
    }

    /// Of a game that was played. Asking twice opens one room.
    pub(crate) fn challenge(
        &mut self,
        rules: ChallengeRules,
        source: Token,
        world: &mut World<'_>,
    ) {
        let id = KeyHash::from(world.key).derive(&format!("challenge {source}"));
        self.leave(world);
        self.room = Some(RoomClient::create(id, GameKind::Challenge(rules), Vec::new(), world));
    }

    pub(crate) fn act(&mut self, intent: Intent, world: &mut World<'_>) {
        match (intent, &mut self.picking, &mut self.room) {
            (Intent::Host(rules), _, None) => self.create(GameKind::Race(rules), world),
            (Intent::Pick(board), ..) => {
                self.picking = board.map(|board| (board, Draft::new(board), None))
            }
            (Intent::Edit(edit), Some((board, draft, mistake)), _) => {
                *mistake = draft.play(edit, *board, world)
            }
            (Intent::Submit, Some((board, draft, mistake)), room) => {
                match (draft.code(*board), room) {
                    (Err(wrong), _) => *mistake = Some(wrong),
                    (Ok(secret), None) => {
                        let rules = ChallengeRules::new(*board, secret, &[], 0);
                        self.create(GameKind::Challenge(rules), world);
                    }
                    (Ok(secret), Some(room)) => {
                        room.queue(Action::Secret(Some(secret)), world);
                        self.picking = None;
                    }
                }
            }
            (Intent::Host(_), ..) | (.., None) => {}
            (Intent::Edit(edit), _, Some(room)) => self.pad.edit(edit, room, world),
            (Intent::Submit, _, Some(room)) => self.pad.guess(room, world),
            (Intent::Join, _, Some(room)) => {
                self.lacks_name = Profile::load(world.storage, world.key).given_name().is_none();
                if !self.lacks_name && room.seat().is_none() {
                    room.join(Vec::new(), world);
                }
            }
            (Intent::SwitchSeat, _, Some(room)) => {
                if room.view.as_ref().is_some_and(|view| !view.other_seats.is_empty()) {
                    room.switch_seat(world);
                }
            }
            (Intent::Act(action), _, Some(room)) => {
                self.picking.take_if(|_| action == Action::Start);
                room.queue(action, world);
            }
            (Intent::Review(player), ..) => {
                if self.reviewed.replace(player) != Some(player) {
                    self.coach = Coach::default();
                }
                self.coach.retry();
            }
        }
    }

    /// Brings all that depends on the room up to date.
    pub(crate) fn follow(&mut self, world: &mut World<'_>) {
        let Some(view) = self.room.as_ref().and_then(|room| room.view.as_ref()) else { return };
        let Some(race) = view.game.race() else { return };
        let RaceView { board, round, phase, ref rows, .. } = *race;
        let is_due = phase == Phase::Playing && self.own().is_some_and(|own| own.millis.is_none());
        self.pad.follow(is_due.then_some(Position { room: view.room, board, round, rows }), world);
        let before = self.seen.replace((round, phase, rows.len()));
        world
            .effects
            .extend(before.and_then(|(.., before)| sound_of(before, rows)).map(Effect::Play));
        if before.is_none_or(|before| (before.0, before.1) != (round, phase)) {
            (self.reviewed, self.coach) =
                (view.you.filter(|_| race.secret.is_some()), Coach::default());
        }
        if let Some(player) = self.reviewed {
            self.coach.follow(
                board,
                race.standing(player).map_or(&[], |standing| &standing.rows),
                world,
            );
        }
    }

    pub(crate) fn leave(&mut self, world: &mut World<'_>) {
        if let Some(room) = std::mem::take(self).room {
            room.close(world);
        }
    }

    fn create(&mut self, kind: GameKind, world: &mut World<'_>) {
        *self = Self {
            room: Some(RoomClient::create(world.token(), kind, Vec::new(), world)),
            ..Self::default()
        };
    }
}
