//! What the page knows, and what the player can do. Only this and [`table`](super::table) act on
//! the kind of opponent.

use rand::RngExt;
use shared::{
    Name, Refusal,
    battleship::{
        Address, Cell, Due, Fix, Fleet, Log, Move, Player, Reveal, Role, Side, Turns,
        message::{ClientMessage, Invitation},
    },
};

use super::{
    game::{Computer, Friendly, Game, Opponent, Program, Saved},
    preferences::{Habits, Preferences},
};
use crate::browser::{self, socket::Socket};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    Setup,
    Lobby,
    Play,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Line {
    #[default]
    Up,
    /// The socket keeps trying.
    Down,
    /// Another tab has the game.
    Replaced,
}

/// What is known of the game in hand, but not worth saving.
#[derive(Default)]
pub(super) struct Live {
    pub(super) socket: Option<Socket>,
    pub(super) line: Line,
    /// The relay has put this socket at the table.
    pub(super) seated: bool,
    /// A move that is not in the log yet, and the last entry before it.
    pub(super) pending: Option<(Move, u16)>,
    pub(super) revealed: bool,
    pub(super) listening: Vec<String>,
    pub(super) invitation: Option<Invitation>,
    pub(super) caller: Option<(String, Option<Fix>)>,
    /// The entry after which the opponent is being waited for, and whether for long.
    pub(super) waiting: Option<(u16, bool)>,
    /// The fleet that is being placed for a rematch.
    pub(super) rematch: Option<Fleet>,
    /// The computer cannot move until the player tries again.
    pub(super) engine_failed: bool,
}

pub(super) struct State {
    pub(super) saved: Saved,
    pub(super) preferences: Preferences,
    pub(super) live: Live,
    pub(super) name: Name,
    /// The code of an invitation that the player has opened, and not yet taken.
    pub(super) invited: Option<String>,
    pub(super) problem: Option<Refusal>,
    /// False until the page is first shown, so that another page does not take a game over.
    pub(super) loaded: bool,
}

impl State {
    pub(super) fn new(name: Name) -> Self {
        let saved = Saved { fleet: Fleet::random(&mut browser::rng()), game: None };
        Self {
            saved,
            preferences: Preferences::load(),
            live: Live::default(),
            name,
            invited: None,
            problem: None,
            loaded: false,
        }
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.saved.game.as_ref()
    }

    pub(super) fn turns(&self) -> Option<&Turns> {
        self.game().map(Game::turns)
    }

    pub(super) fn screen(&self) -> Screen {
        match self.game() {
            None => Screen::Setup,
            Some(_) if self.live.rematch.is_some() => Screen::Setup,
            Some(game) if game.turns().name(Side::Them).is_none() && !game.is_over() => {
                Screen::Lobby
            }
            Some(_) => Screen::Play,
        }
    }

    /// The fleet on the screen.
    pub(super) fn fleet(&self) -> Fleet {
        self.live.rematch.unwrap_or(self.saved.fleet)
    }

    /// Of the program in play, or else of the address that is typed in.
    pub(super) fn habits(&self) -> Habits {
        match self.game() {
            Some(game) => game.program().map(|program| program.habits).unwrap_or_default(),
            None => self.preferences.habits(&self.preferences.address),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.game().is_some_and(Game::is_over)
    }

    pub(super) fn may_shoot(&self) -> bool {
        let free =
            self.live.pending.is_none() && self.live.line != Line::Replaced && !self.is_over();
        free && self
            .turns()
            .is_some_and(|turns| Player::new(turns, Side::Us, self.saved.fleet).may_shoot())
    }

    /// The page is shown, perhaps by a link to a program or from a friend.
    pub(super) fn arrive(&mut self, peer: Option<String>, invitation: Option<String>) {
        let invitation = invitation.map(|code| code.trim().to_ascii_lowercase());
        let is_taken = |game: &Game| {
            invitation.is_some() && game.friendly().is_some_and(|f| f.invitation == invitation)
        };
        let linked = peer.is_some() || invitation.is_some();
        if !std::mem::replace(&mut self.loaded, true) {
            self.saved = Saved::load(&|game| !linked || is_taken(game));
        }
        if self.game().is_some_and(is_taken) {
            return;
        }
        if linked && self.is_over() {
            self.leave();
        }
        if invitation.is_some() && self.game().is_none() {
            self.saved.fleet = Fleet::random(&mut browser::rng());
        }
        if let Some(peer) = peer {
            self.set_address(&peer);
        }
        self.invited = invitation;
    }

    /// Takes the game back from another tab.
    pub(super) fn play_here(&mut self) {
        (self.saved, self.live) = (Saved::load(&|_| true), Live::default());
    }

    pub(super) fn set_fleet(&mut self, fleet: Fleet) {
        match &mut self.live.rematch {
            Some(next) => *next = fleet,
            None if self.saved.game.is_none() => self.saved.fleet = fleet,
            None => {}
        }
    }

    pub(super) fn set_address(&mut self, address: &str) {
        self.preferences.change(&|all| all.address = address.to_owned());
    }

    pub(super) fn set_habits(&mut self, habits: Habits) {
        self.preferences.remember(&self.preferences.address.clone(), habits);
    }

    pub(super) fn play_computer(&mut self) {
        let mut rng = browser::rng();
        let computer = Computer {
            level: self.preferences.level,
            fleet: Fleet::random(&mut rng),
            seed: rng.random(),
        };
        let log = Log::introduced(Role::Connector, &self.name, &Name::clean("The computer"));
        self.begin(Game { log, ..Game::new(Opponent::Computer(computer)) });
    }

    pub(super) fn connect(&mut self) {
        match self.preferences.address.parse::<Address>() {
            Ok(address) => self.meet(Program {
                address: Some(address.to_string()),
                port: None,
                habits: self.habits(),
                report: None,
            }),
            Err(error) => self.problem = Some(Refusal::new(shared::ErrorCode::BadAddress, error)),
        }
    }

    /// With the settings that are on the screen.
    pub(super) fn host(&mut self, port: &str) {
        match Some(port.trim()).filter(|port| !port.is_empty()).map(str::parse).transpose() {
            Ok(port) => {
                self.meet(Program { address: None, port, habits: self.habits(), report: None })
            }
            Err(_) => {
                let message = "The port to host on must be a number up to 65535. Leave it empty for any free port.";
                self.problem = Some(Refusal::new(shared::ErrorCode::NoPort, message));
            }
        }
    }

    /// Invites a friend, takes a friend's invitation, or agrees to a rematch.
    pub(super) fn play_friend(&mut self) {
        let ours = Reveal::new(self.fleet(), &mut browser::rng());
        if let Some(Opponent::Friend(friendly)) =
            self.saved.game.as_mut().map(|game| &mut game.opponent)
        {
            (friendly.next, self.live.rematch) = (Some(ours), None);
            return self.resend();
        }
        let friendly =
            Friendly { invitation: self.invited.take(), round: 0, ours, next: None, friend: None };
        self.begin(Game::new(Opponent::Friend(Box::new(friendly))));
    }

    /// The same opponent once more. A friend has seen the fleet, so that starts with a new one.
    pub(super) fn again(&mut self) {
        match self.game().map(|game| &game.opponent) {
            Some(Opponent::Computer(_)) => self.play_computer(),
            Some(Opponent::Program(program)) => {
                self.meet(Program { report: None, ..program.clone() })
            }
            Some(Opponent::Friend(_)) => {
                self.live.rematch = Some(Fleet::random(&mut browser::rng()))
            }
            None => {}
        }
    }

    /// Remembers the setting for this peer, and uses it now or in a new game.
    pub(super) fn apply(&mut self, fix: Fix) {
        let in_play = self.screen() == Screen::Play && !self.is_over();
        let Some(Opponent::Program(program)) =
            self.saved.game.as_mut().map(|game| &mut game.opponent)
        else {
            return;
        };
        program.habits.settings = program.habits.settings.with(fix);
        self.preferences.remember(program.address.as_deref().unwrap_or_default(), program.habits);
        if fix.is_live() && in_play { self.play(Move::Setting(fix)) } else { self.again() }
    }

    pub(super) fn shoot(&mut self, cell: Cell) {
        if self.may_shoot()
            && self.turns().is_some_and(|turns| turns.waters(Side::Them).at(cell).is_none())
        {
            self.play(Move::Shot(cell));
        }
    }

    pub(super) fn play(&mut self, play: Move) {
        let Some(game) = self.game() else { return };
        if game.computer().is_some() {
            self.play_locally(Side::Us, play);
        } else {
            (self.live.pending, self.problem) = (Some((play, game.log.last())), None);
            self.resend();
        }
    }

    /// A move in a game against the computer, with the true answer if it is a shot.
    pub(super) fn play_locally(&mut self, side: Side, play: Move) {
        let Some((computer, game)) =
            self.saved.game.as_mut().and_then(|game| Some((game.computer()?, game)))
        else {
            return;
        };
        let fleet = if side == Side::Us { computer.fleet } else { self.saved.fleet };
        // An illegal move changes nothing, and leaves no answer owed.
        let _ = game.log.play(0, side, play);
        if let Some(answer) = Player::new(game.turns(), side.other(), fleet).owed() {
            let _ = game.log.play(0, side.other(), answer);
        }
    }

    /// Whether the next move is the opponent's, in a game that this tab is playing.
    pub(super) fn awaits_opponent(&self) -> bool {
        let theirs = self.turns().map(Turns::due).and_then(Due::side) == Some(Side::Them);
        theirs && !self.is_over() && self.live.line == Line::Up && !self.live.engine_failed
    }

    /// Back to placing the fleet, which stays as it was.
    pub(super) fn leave(&mut self) {
        self.send(&ClientMessage::Leave);
        (self.saved.game, self.live, self.problem) = (None, Live::default(), None);
    }

    fn meet(&mut self, program: Program) {
        self.begin(Game::new(Opponent::Program(program)));
    }

    fn begin(&mut self, game: Game) {
        self.leave();
        self.saved.game = Some(game);
    }
}
