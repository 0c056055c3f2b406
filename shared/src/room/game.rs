//! The game in a room, of whichever kind. Times are Unix milliseconds.

use super::{
    event::{Action, GameKind},
    view::GameView,
};
use crate::{
    battleship::referee::{IllegalMove, Seat, Series},
    error::{ErrorCode, Refusal},
    mastermind::{
        Code,
        race::{Challenge, Phase, Race, Viewer},
    },
};

#[derive(Clone)]
pub(super) enum RoomGame {
    /// With whether the second seat is taken.
    Battleship(Box<Series>, bool),
    Race(Race),
    Challenge(Challenge),
}

impl RoomGame {
    pub(super) fn new(kind: &GameKind, patience: u32) -> Result<Self, Refusal> {
        Ok(match kind {
            GameKind::Battleship(rules) => {
                Self::Battleship(Series::new(*rules, patience).into(), false)
            }
            GameKind::Race(rules) => Self::Race(Race::new(*rules)?),
            GameKind::Challenge(rules) => Self::Challenge(Challenge::new(rules)?),
        })
    }

    pub(super) fn race(&self) -> Option<&Race> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }

    pub(super) fn takes_players(&self, now: i64) -> bool {
        match self {
            Self::Battleship(series, is_full) => !is_full && !series.is_over(),
            Self::Race(race) => race.progress(now).1 != Phase::Over,
            Self::Challenge(_) => true,
        }
    }

    pub(super) fn has_replay(&self) -> bool {
        match self {
            Self::Battleship(series, _) => series.has_replay(),
            Self::Race(race) => race.has_begun(),
            Self::Challenge(_) => true,
        }
    }

    pub(super) fn join(&mut self, now: i64) -> Result<(), Refusal> {
        match self {
            Self::Battleship(_, true) => {
                let message = "Someone has already taken this invitation. You can watch the game, \
                               or ask your friend for a new link.";
                return Err(Refusal::new(ErrorCode::InvitationUsed, message));
            }
            Self::Battleship(series, _) if series.is_over() => {
                let message = "This invitation was cancelled. Ask your friend for a new link.";
                return Err(Refusal::new(ErrorCode::GameOver, message));
            }
            Self::Battleship(_, is_full) => *is_full = true,
            Self::Race(race) => race.join(now)?,
            Self::Challenge(challenge) => challenge.join(now),
        }
        Ok(())
    }

    /// `drawn` is the secret that the relay drew for a `start`.
    pub(super) fn act(
        &mut self,
        player: usize,
        action: &Action,
        drawn: Option<Code>,
        now: i64,
    ) -> Result<(), Refusal> {
        match (self, action) {
            (Self::Battleship(series, is_full), action) => {
                let seat = Seat::try_from(player).map_err(|_| foreign())?;
                match action {
                    Action::Place(ships) => series.place(seat, ships, now),
                    Action::Shoot(cells) => series.shoot(seat, cells, now),
                    Action::Resign if *is_full => series.resign(seat),
                    Action::Resign | Action::Leave => series.leave(seat, now),
                    Action::Rematch if !*is_full && series.is_over() => {
                        Err(IllegalMove::Over.into())
                    }
                    Action::Rematch => series.rematch(seat),
                    _ => Err(foreign()),
                }
            }
            (Self::Race(race), action) => match *action {
                Action::Guess(ref pegs) => race.play(player, Some(pegs), now),
                Action::Resign => race.play(player, None, now),
                Action::Start => race.start(player, drawn.ok_or_else(foreign)?, now),
                Action::End => race.end_round(player, now),
                Action::Secret(secret) => race.set_secret(player, secret, now),
                Action::Race(races) => race.set_host_races(player, races, now),
                Action::Lock(locked) => race.lock(player, locked),
                Action::Remove(other) => race.remove(player, other, now),
                _ => Err(foreign()),
            },
            (Self::Challenge(challenge), Action::Guess(pegs)) => {
                challenge.play(player, Some(pegs), now)
            }
            (Self::Challenge(challenge), Action::Resign) => challenge.play(player, None, now),
            (Self::Challenge(_), _) => Err(foreign()),
        }
    }

    pub(super) fn view(
        &self,
        viewer: Viewer<'_>,
        round: Option<usize>,
        now: i64,
    ) -> Option<GameView> {
        match self {
            Self::Battleship(series, _) => {
                let seat = viewer.player.and_then(|player| Seat::try_from(player).ok());
                series.view(seat, round, now).map(GameView::Battleship)
            }
            Self::Race(race) => race.view(viewer, round, now).map(GameView::Race),
            Self::Challenge(challenge) => {
                (round.unwrap_or(0) == 0).then(|| GameView::Challenge(challenge.view(viewer)))
            }
        }
    }
}

fn foreign() -> Refusal {
    let message = "That action is for another kind of game. See \"kind\" in this room's view.";
    Refusal::new(ErrorCode::BadMessage, message)
}
