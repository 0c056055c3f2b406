//! The page's side of `/ws/room`, in a race or a challenge.

use shared::{
    ErrorCode, Name, Refusal, Token,
    mastermind::race::{Phase, RaceView, Standing},
    room::{
        Action, GameKind, GameView, View,
        message::{ClientMessage, ServerMessage},
    },
};

use super::entry::Entry;
use crate::{
    Area, News, Sound, Ticket, World,
    kept::{Kept, Seated},
    mastermind::{
        coach::Coach,
        draft::{Draft, Edit},
    },
    world::RESEND_MS,
};

pub struct Visit {
    /// The latest. It stays on the screen while the socket is down.
    pub view: Option<View>,
    /// While the player may guess.
    pub draft: Option<Draft>,
    /// Whose board the coach is reviewing.
    pub reviewed: Option<usize>,
    pub coach: Coach,
    /// Of the countdown or the round, rounded up.
    pub seconds_left: Option<u32>,
    pub is_offline: bool,
    pub is_projector: bool,
    pub problem: Option<String>,
    /// What to open, until the relay has named the room.
    room: Result<Token, GameKind>,
    key: Token,
    /// From when the player asks for a seat.
    entry: Option<Entry>,
    socket: Ticket,
    /// What the relay has yet to take. The first has been sent, if the socket is up.
    outbox: Vec<Action>,
    retry: Option<Ticket>,
    /// The next tick, and when the wait ends on the device's clock.
    timer: Option<(Ticket, i64)>,
}

impl Visit {
    pub fn room(&self) -> Option<Token> {
        self.room.as_ref().ok().copied()
    }

    pub fn race(&self) -> Option<&RaceView> {
        self.view.as_ref()?.game.race()
    }

    pub fn is_challenge(&self) -> bool {
        self.view.as_ref().is_some_and(|view| matches!(view.game, GameView::Challenge(_)))
    }

    /// The player's index in the room.
    pub fn seat(&self) -> Option<usize> {
        self.view.as_ref()?.you
    }

    /// The player's line of the standings.
    pub fn own(&self) -> Option<&Standing> {
        self.race()?.standing(self.seat()?)
    }

    pub(super) fn create(kind: GameKind, world: &mut World<'_>) -> Self {
        Self::new(Err(kind), None, world)
    }

    pub(super) fn enter(room: Token, is_projector: bool, world: &mut World<'_>) -> Self {
        let entry = Entry::load(world.storage, room).filter(|_| !is_projector);
        Self { is_projector, ..Self::new(Ok(room), entry, world) }
    }

    fn new(room: Result<Token, GameKind>, entry: Option<Entry>, world: &mut World<'_>) -> Self {
        Self {
            view: None,
            draft: None,
            reviewed: None,
            coach: Coach::default(),
            seconds_left: None,
            is_offline: false,
            is_projector: false,
            problem: None,
            room,
            key: entry.as_ref().map_or_else(|| world.token(), |entry| entry.key),
            entry,
            socket: world.open("/ws/room"),
            outbox: Vec::new(),
            retry: None,
            timer: None,
        }
    }

    pub(super) fn close(self, world: &mut World<'_>) {
        world.close(self.socket);
    }

    /// The key is stored first, so that a reload finds the seat even if no view came.
    pub(super) fn join(&mut self, world: &mut World<'_>) {
        let Some(room) = self.room().filter(|_| self.entry.is_none()) else { return };
        let lacks_name = !self.is_challenge() && world.name == Name::clean("");
        self.problem = lacks_name.then(|| "Type your name first, for the standings.".into());
        if !lacks_name {
            self.entry.insert(Entry::new(room, self.key, world.now)).keep(world.storage);
            self.greet(world);
        }
    }

    /// Another tab has taken a seat, which is this tab's too.
    pub(super) fn stored_elsewhere(&mut self, key: &str, world: &mut World<'_>) {
        if let Some(room) = self.room().filter(|&room| key == Entry::key(room))
            && self.entry.is_none()
            && !self.is_projector
            && let Some(entry) =
                Entry::load(world.storage, room).filter(|entry| entry.seat.is_some())
        {
            (self.key, self.entry) = (entry.key, Some(entry));
            self.greet(world);
        }
    }

    /// Returns what is wrong, as does [`guess`](Self::guess).
    pub(super) fn edit(&mut self, edit: Edit, world: &mut World<'_>) -> Option<String> {
        let (board, key) = (self.race()?.board, self.draft_key()?);
        let draft = self.draft.as_mut().filter(|_| self.outbox.is_empty())?;
        let mistake = draft.play(edit, board, world);
        world.storage.save(Area::Tab, &key, draft);
        mistake
    }

    pub(super) fn guess(&mut self, world: &mut World<'_>) -> Option<String> {
        let guess = self.draft.as_ref()?.code(self.race()?.board);
        guess.map(|guess| self.queue(Action::Guess(guess.into()), world)).err()
    }

    pub(super) fn queue(&mut self, action: Action, world: &mut World<'_>) {
        if self.outbox.last() != Some(&action) {
            self.problem = None;
            self.outbox.push(action);
            if self.outbox.len() == 1 {
                self.send_next(world);
            }
        }
    }

    pub(super) fn review(&mut self, player: usize, world: &mut World<'_>) {
        if self.reviewed.replace(player) != Some(player) {
            self.coach = Coach::default();
        }
        self.coach.retry();
        self.follow_review(world);
    }

    /// The error ends the visit.
    pub(super) fn hear(
        &mut self,
        ticket: Ticket,
        news: News,
        world: &mut World<'_>,
    ) -> Result<(), Refusal> {
        match news {
            News::Opened if ticket == self.socket => self.greet(world),
            News::Lost if ticket == self.socket => self.is_offline = true,
            News::Message(text) if ticket == self.socket => {
                match serde_json::from_str(&text).ok() {
                    Some(ServerMessage::View(view)) => self.on_view(*view, world),
                    Some(ServerMessage::Error(refusal)) => self.on_refusal(refusal, world)?,
                    _ => {}
                }
            }
            News::Answered(answer) => self.coach.hear(ticket, answer),
            News::Woken if Some(ticket) == self.retry => {
                self.is_offline = true;
                self.greet(world);
            }
            News::Woken => {
                if let Some((_, end)) = self.timer.filter(|&(tick, _)| tick == ticket) {
                    self.count_down(Some(end), world);
                }
            }
            _ => {}
        }
        self.follow_review(world);
        Ok(())
    }

    fn greet(&self, world: &mut World<'_>) {
        let greeting = match (&self.room, &self.entry) {
            (Err(kind), _) => ClientMessage::Create {
                key: self.key,
                name: Some(world.name.to_string()),
                game: kind.clone(),
            },
            (Ok(room), Some(Entry { seat: None, .. })) => ClientMessage::Join {
                room: room.to_string(),
                key: self.key,
                name: Some(world.name.to_string()),
            },
            (Ok(room), _) => ClientMessage::Watch { room: room.to_string(), key: Some(self.key) },
        };
        world.send(self.socket, &greeting);
    }

    /// One at a time, since each has its number.
    fn send_next(&self, world: &mut World<'_>) {
        if let (Some(view), Some(action), false) =
            (&self.view, self.outbox.first(), self.is_offline)
        {
            world.send(self.socket, &ClientMessage::Act { n: view.acted, action: action.clone() });
        }
    }

    fn on_view(&mut self, mut view: View, world: &mut World<'_>) {
        let Some(race) = view.game.race() else { return };
        let (stage, wait, is_open) = ((race.round, race.phase), race.wait, race.secret.is_some());
        let (old_stage, old_draft) =
            (self.race().map(|old| (old.round, old.phase)), self.draft_key());
        let old_rows = self.race().map(|old| old.rows.len());
        if old_rows.is_some_and(|rows| rows < race.rows.len()) {
            world.play(if race.rows.iter().any(|row| row.wins()) {
                Sound::Won
            } else {
                Sound::Feedback
            });
        }
        self.room = Ok(view.room);
        self.keep(&view, world);
        let taken = self.view.take().map_or(0, |old| {
            if view.players.is_empty() {
                view.players = old.players;
            }
            view.acted.saturating_sub(old.acted) as usize
        });
        self.view = Some(view);
        self.outbox.drain(..taken.min(self.outbox.len()));
        let is_new_stage = old_stage != Some(stage);
        if is_new_stage {
            // What was meant for one round must not land in the next.
            self.outbox.retain(|action| matches!(action, Action::Lock(_) | Action::Remove(_)));
            (self.reviewed, self.coach, self.problem) =
                (self.seat().filter(|_| is_open), Coach::default(), None);
        }
        if std::mem::take(&mut self.is_offline) || taken > 0 || is_new_stage {
            self.send_next(world);
        }
        self.follow_draft(old_draft, world);
        self.count_down(wait.map(|wait| world.now + i64::from(wait)), world);
    }

    fn on_refusal(&mut self, refusal: Refusal, world: &mut World<'_>) -> Result<(), Refusal> {
        let is_joining = self.entry.as_ref().is_some_and(|entry| entry.seat.is_none());
        match refusal.code() {
            _ if self.room.is_err() => return Err(refusal),
            ErrorCode::UnknownGame => {
                if let Some(entry) = &mut self.entry {
                    entry.note_gone();
                    entry.keep(world.storage);
                }
                return Err(refusal);
            }
            _ if is_joining => {
                self.entry.take().inspect(|entry| entry.forget(world.storage));
                self.greet(world);
            }
            ErrorCode::Limit | ErrorCode::Storage => self.retry = Some(world.wake(RESEND_MS)),
            code => {
                self.outbox.clear();
                if code == ErrorCode::GameOver {
                    // It crossed with the round's end, which the view tells.
                    return Ok(());
                }
            }
        }
        self.problem = Some(refusal.to_string());
        Ok(())
    }

    fn keep(&mut self, view: &View, world: &mut World<'_>) {
        if view.you.is_none() {
            // A relay that was restored from a backup may not know of a seat.
            self.entry
                .take_if(|entry| entry.seat.is_some())
                .inspect(|entry| entry.forget(world.storage));
            return;
        }
        let before = self.entry.clone();
        let entry = self.entry.get_or_insert_with(|| Entry::new(view.room, self.key, world.now));
        entry.seat = view.you;
        entry.note(view, world.now);
        if before.as_ref() != Some(entry) {
            entry.keep(world.storage);
        }
    }

    /// Where the row that is being put together is stored, while the player may guess.
    fn draft_key(&self) -> Option<String> {
        let race = self.race().filter(|race| race.phase == Phase::Playing)?;
        let own = self.own().filter(|own| own.millis.is_none())?;
        Some(format!("mastermind.draft.{}.{}.{}", self.room()?, race.round, own.guesses))
    }

    fn follow_draft(&mut self, old_key: Option<String>, world: &mut World<'_>) {
        let key = self.draft_key();
        if key == old_key {
            return;
        }
        old_key.inspect(|old| world.storage.set(Area::Tab, old, None));
        let mut next = self.draft.take().filter(|_| self.own().is_some_and(|own| own.guesses > 0));
        next.iter_mut().for_each(Draft::next_row);
        self.draft = key.zip(self.race()).map(|(key, race)| {
            let stored =
                world.storage.load(Area::Tab, &key).filter(|draft: &Draft| draft.fits(race.board));
            let draft = stored.or(next).unwrap_or_else(|| Draft::new(race.board));
            world.storage.save(Area::Tab, &key, &draft);
            draft
        });
    }

    fn follow_review(&mut self, world: &mut World<'_>) {
        let race = self.view.as_ref().and_then(|view| view.game.race());
        if let Some((race, player)) = race.zip(self.reviewed) {
            let rows = race.standing(player).map_or(&[][..], |standing| &standing.rows);
            self.coach.follow(race.board, rows, world);
        }
    }

    /// Each view sets it anew, so a device's clock matters only from one to the next.
    fn count_down(&mut self, end: Option<i64>, world: &mut World<'_>) {
        let left = end.map(|end| u32::try_from(end - world.now).unwrap_or(0));
        self.seconds_left = left.map(|left| left.div_ceil(1000));
        let tick = left.filter(|&left| left > 0).map(|left| world.wake((left - 1) % 1000 + 1));
        self.timer = tick.zip(end);
    }
}
