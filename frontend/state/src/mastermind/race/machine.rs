//! Which race or challenge a tab is in, and the secret that is being set by hand.

use shared::{
    Token,
    mastermind::{Board, race::ChallengeRules},
    room::{Action, GameKind},
};

use super::{entry, visit::Visit};
use crate::{
    Machine, News, Ticket, World,
    mastermind::draft::{Draft, Edit},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// This room has turned out to be a race or a challenge.
    Recognise(Token),
    /// The page is shown, at a room's address or else to set one up. A projector takes no seat.
    Enter {
        room: Option<Token>,
        is_projector: bool,
    },
    Leave,
    Create(GameKind),
    Join,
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
pub struct Races {
    pub visit: Option<Visit>,
    /// The secret that is being set.
    pub picking: Option<(Board, Draft)>,
    /// What is wrong with the row.
    pub mistake: Option<String>,
    /// Why there is no room.
    pub refusal: Option<String>,
}

impl Machine for Races {
    type Intent = Intent;

    fn act(&mut self, intent: Intent, world: &mut World<'_>) {
        let is_creating = self.visit.as_ref().is_some_and(|visit| visit.room().is_none());
        match (intent, &mut self.picking, &mut self.visit) {
            (Intent::Recognise(room), ..) => entry::make_known(world.storage, room),
            // So a double tap opens one room, and the page that waits for it does not cancel it.
            (Intent::Enter { room: None, .. } | Intent::Create(_) | Intent::Pick(_), ..)
                if is_creating => {}
            (Intent::Enter { room, is_projector }, ..) => {
                self.leave(world);
                self.visit = room.map(|room| Visit::enter(room, is_projector, world));
            }
            (Intent::Leave, ..) => self.leave(world),
            (Intent::Create(kind), ..) => self.create(kind, world),
            (Intent::Pick(board), ..) => {
                (self.picking, self.mistake) =
                    (board.map(|board| (board, Draft::new(board))), None);
            }
            (Intent::Edit(edit), Some((board, draft)), _) => {
                self.mistake = draft.play(edit, *board, world)
            }
            (Intent::Submit, Some((board, draft)), visit) => match (draft.code(*board), visit) {
                (Err(mistake), _) => self.mistake = Some(mistake),
                (Ok(secret), None) => {
                    let kind = GameKind::Challenge(ChallengeRules::new(*board, secret, &[], 0));
                    self.create(kind, world);
                }
                (Ok(secret), Some(visit)) => {
                    visit.queue(Action::Secret(Some(secret)), world);
                    self.picking = None;
                }
            },
            (.., None) => {}
            (Intent::Edit(edit), _, Some(visit)) => self.mistake = visit.edit(edit, world),
            (Intent::Submit, _, Some(visit)) => self.mistake = visit.guess(world),
            (Intent::Join, _, Some(visit)) => visit.join(world),
            (Intent::Act(action), _, Some(visit)) => {
                self.picking.take_if(|_| action == Action::Start);
                visit.queue(action, world);
            }
            (Intent::Review(player), _, Some(visit)) => visit.review(player, world),
        }
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) {
        if let Some(Err(refusal)) = self.visit.as_mut().map(|visit| visit.hear(ticket, news, world))
        {
            self.leave(world);
            self.refusal = Some(refusal.to_string());
        }
    }

    fn stored_elsewhere(&mut self, key: &str, world: &mut World<'_>) {
        self.visit.iter_mut().for_each(|visit| visit.stored_elsewhere(key, world));
    }
}

impl Races {
    fn create(&mut self, kind: GameKind, world: &mut World<'_>) {
        self.leave(world);
        self.visit = Some(Visit::create(kind, world));
    }

    fn leave(&mut self, world: &mut World<'_>) {
        std::mem::take(self).visit.into_iter().for_each(|visit| visit.close(world));
    }
}
