//! The page's side of `/ws/battleship`.

use shared::{
    ErrorCode, Refusal,
    battleship::{
        Entry, Event, Fix, Fleet, Log, Move, Outcome, Player, Role, Side,
        message::{ClientMessage, ServerMessage},
    },
};

use super::{
    advice::{self, Advice},
    exchange::{Exchange, Program},
};
use crate::{
    News, Ticket, World,
    battleship::{
        intent::Intent,
        kept::{self, Kept},
        opponent::{Next, Opponent, RESEND_MS},
        page::{Lobby, Offer, Page, Prompt, RECONNECTING, Screen, Wire},
        preferences::Preferences,
    },
};

/// A program would have answered by then.
const STALL_MS: u32 = 3000;
const RESTARTED: &str =
    "The relay was stopped or restarted, which ended this game. Your fleet is kept for a new one.";

pub(in crate::battleship) struct Call {
    game: Exchange,
    socket: Option<Ticket>,
    line: Line,
    /// A move that is not in the log yet, and the last entry before it.
    pending: Option<(Move, u16)>,
    addresses: Vec<String>,
    caller: Option<Advice>,
    /// Rings if the program stays silent after the last entry.
    stall: Option<Ticket>,
    is_stalled: bool,
    /// A refusal that may pass, and when to try again.
    problem: Option<(Refusal, Ticket)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Opening,
    /// The relay has attached this socket to the game.
    Up,
    /// The socket keeps trying.
    Down,
    /// Another tab has the game.
    Replaced,
}

impl Call {
    /// `fleet` is as it is drawn. Nothing is stored until the relay has given the game a token.
    pub(in crate::battleship) fn start(
        fleet: Fleet,
        program: Program,
        world: &mut World<'_>,
    ) -> Box<Self> {
        let game = Exchange {
            id: world.token(),
            touched: world.now,
            fleet: program.habits.turned_fleet(fleet),
            log: Log::new(Role::Connector, program.habits.settings),
            table: None,
            stopped: None,
            program: Some(program),
            theirs: None,
        };
        Self::resume(game, world)
    }

    pub(in crate::battleship) fn resume(game: Exchange, world: &mut World<'_>) -> Box<Self> {
        let is_live = game.table.is_some() || !game.is_over();
        Box::new(Self {
            game,
            socket: is_live.then(|| world.open("/ws/battleship")),
            line: Line::Opening,
            pending: None,
            addresses: Vec::new(),
            caller: None,
            stall: None,
            is_stalled: false,
            problem: None,
        })
    }

    fn greeting(&self, world: &World<'_>) -> Option<ClientMessage> {
        let (game, name) = (&self.game, Some(world.name.to_string()));
        let Program { address, port, habits, .. } = game.program.clone()?;
        let (settings, last_port) = (habits.settings, Preferences::load(world.storage).last_port);
        Some(match (game.table, address) {
            (Some(token), _) => {
                ClientMessage::Resume { token: token.to_string(), round: 0, seen: game.log.last() }
            }
            (None, Some(address)) => ClientMessage::Connect { name, address, settings },
            (None, None) => ClientMessage::Host { name, port, last_port, settings },
        })
    }

    fn send(&self, message: &ClientMessage, world: &mut World<'_>) {
        self.socket.into_iter().for_each(|socket| world.send(socket, message));
    }

    /// Sends whatever the relay may not have had. It ignores what it has.
    fn resend(&mut self, world: &mut World<'_>) {
        if let Some((play, seen)) = self.pending.filter(|_| self.line == Line::Up) {
            self.send(&ClientMessage::Play { play, seen }, world);
        }
        self.answer_or_wait(world);
    }

    fn answer_or_wait(&mut self, world: &mut World<'_>) {
        let Exchange { log, fleet, .. } = &self.game;
        let is_up = self.line == Line::Up;
        if let Some(play) = Player::new(log.turns(), Side::Us, *fleet).owed().filter(|_| is_up) {
            self.send(&ClientMessage::Play { play, seen: log.last() }, world);
        }
        let theirs = log.turns().due().side() == Some(Side::Them) && !self.game.is_over();
        (self.stall, self.is_stalled) = ((theirs && is_up).then(|| world.wake(STALL_MS)), false);
    }

    fn play(&mut self, play: Move, world: &mut World<'_>) {
        (self.pending, self.problem) = (Some((play, self.game.log.last())), None);
        self.resend(world);
    }

    fn on_message(&mut self, message: ServerMessage, world: &mut World<'_>) -> Next {
        match message {
            ServerMessage::Table { token, role, settings, .. } => {
                if self.game.table.replace(token).is_none() {
                    self.game.log = Log::new(role, settings);
                    Exchange::prune(world.storage);
                    self.keep(world);
                }
                (self.line, self.problem) = (Line::Up, None);
                self.resend(world);
            }
            ServerMessage::Listening { port, addresses } => {
                self.addresses = addresses;
                Preferences::default().change(world.storage, &|all| all.last_port = Some(port));
            }
            ServerMessage::Caller { text, fix } => {
                self.caller = Some((text, fix.into_iter().collect()))
            }
            ServerMessage::Entry(entry) => return self.on_entry(entry, world),
            ServerMessage::Report { text } => {
                self.game
                    .program
                    .iter_mut()
                    .for_each(|program| program.report = Some(text.clone()));
                self.game.keep(world.storage);
            }
            ServerMessage::Replaced => {
                self.line = Line::Replaced;
                self.hang_up(world);
            }
            ServerMessage::Shutdown => return self.stop(Prompt::saying(RESTARTED), world),
            ServerMessage::Error(refusal) => return self.on_refusal(refusal, world),
            _ => {}
        }
        Next::Same
    }

    fn on_entry(&mut self, entry: Entry, world: &mut World<'_>) -> Next {
        let ours = entry.from == Side::Us;
        self.pending.take_if(|(play, _)| match (play, &entry.event) {
            (Move::Shot(_), Event::Shot(_)) | (Move::Setting(_), Event::Setting(_)) => ours,
            _ => false,
        });
        if self.game.log.replay(entry).is_err() {
            let message =
                "The relay's record of this game does not match this page's. Start a new game.";
            return self.stop(Prompt::saying(message), world);
        }
        self.pending.take_if(|_| self.game.is_over());
        self.keep(world);
        self.answer_or_wait(world);
        Next::Same
    }

    fn on_refusal(&mut self, refusal: Refusal, world: &mut World<'_>) -> Next {
        let prompt = Prompt::saying(&refusal);
        match refusal.code() {
            ErrorCode::Forbidden => {
                let host = Offer::plain("Let it call you instead", Intent::Host(String::new()));
                return self.stop(prompt.with(host), world);
            }
            code if code == ErrorCode::UnknownGame || self.game.table.is_none() => {
                return self.stop(prompt, world);
            }
            // A move that crossed with the end of the game, or with the other side's.
            ErrorCode::GameOver | ErrorCode::OutOfTurn => self.pending = None,
            _ => self.problem = Some((refusal, world.wake(RESEND_MS))),
        }
        Next::Same
    }

    /// A game that has begun stays on the screen, with its log.
    fn stop(&mut self, reason: Prompt, world: &mut World<'_>) -> Next {
        if !self.game.has_begun() {
            self.give_up(world);
            return Next::Setup(Some(reason));
        }
        self.game.stopped = Some(reason.text);
        self.give_up(world);
        Next::Same
    }

    /// Ends the game on the relay too, if that can be reached.
    fn give_up(&mut self, world: &mut World<'_>) {
        self.send(&ClientMessage::Leave, world);
        self.hang_up(world);
        (self.game.table, self.pending, self.problem) = (None, None, None);
        if !self.game.has_begun() {
            return self.game.forget(world.storage);
        }
        if !self.game.is_over() {
            self.game.stopped = Some("You left this game.".into());
        }
        self.game.keep(world.storage);
    }

    fn hang_up(&mut self, world: &mut World<'_>) {
        self.socket.take().into_iter().for_each(|socket| world.close(socket));
    }

    fn keep(&mut self, world: &mut World<'_>) {
        self.game.touched = world.now;
        self.game.keep(world.storage);
    }

    fn again(&mut self, world: &mut World<'_>) -> Next {
        let Some(program) = self.game.program.clone() else { return Next::Same };
        let fleet = program.habits.turned_fleet(self.game.fleet);
        self.give_up(world);
        Next::Game(Self::start(fleet, Program { report: None, ..program }, world))
    }

    /// Whether `fix` can take effect in this game.
    fn takes(&self, fix: Fix) -> bool {
        fix.is_live() && self.game.has_begun() && !self.game.is_over()
    }

    fn alert(&self) -> Option<Prompt> {
        let Exchange { log, stopped, .. } = &self.game;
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
            let verb = if self.takes(fix) { "Try" } else { "Start again with" };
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

impl Opponent for Call {
    fn act(&mut self, intent: Intent, world: &mut World<'_>) -> Next {
        match intent {
            Intent::Shoot(cell) => self.play(Move::Shot(self.game.habits().turned(cell)), world),
            Intent::Resign if self.line == Line::Down => self.give_up(world),
            Intent::Resign => self.play(Move::Resign, world),
            Intent::Again => return self.again(world),
            Intent::Leave => {
                self.give_up(world);
                return Next::Setup(None);
            }
            Intent::Retry => {
                let stored = Exchange::load(world.storage, self.game.id);
                return stored
                    .map_or(Next::Setup(None), |game| Next::Game(Self::resume(game, world)));
            }
            Intent::Apply(fix) => {
                if let Some(Program { address, habits, .. }) = &mut self.game.program {
                    habits.settings = habits.settings.with(fix);
                    let address = address.as_deref().unwrap_or_default();
                    Preferences::default().remember(world.storage, address, *habits);
                }
                if !self.takes(fix) {
                    return self.again(world);
                }
                self.play(Move::Setting(fix), world);
            }
            _ => {}
        }
        Next::Same
    }

    fn hear(&mut self, ticket: Ticket, news: News, world: &mut World<'_>) -> Next {
        match news {
            News::Woken if Some(ticket) == self.stall => self.is_stalled = true,
            News::Woken if self.problem.take_if(|(_, retry)| *retry == ticket).is_some() => {
                self.resend(world);
            }
            _ if Some(ticket) != self.socket => {}
            News::Opened => self.greeting(world).iter().for_each(|hello| self.send(hello, world)),
            News::Lost => (self.line, self.stall, self.is_stalled) = (Line::Down, None, false),
            News::Message(text) => {
                if let Ok(message) = serde_json::from_str(&text) {
                    return self.on_message(message, world);
                }
            }
            _ => {}
        }
        Next::Same
    }

    fn page(&self, _: &Preferences) -> Page {
        let (game, is_paused) = (&self.game, self.line == Line::Replaced);
        let address = game.program.as_ref().map(|program| program.address.as_deref());
        let mut page = Page { id: game.id.to_string(), alert: self.alert(), ..Page::default() };
        page.address = (game.table.is_some() || game.has_begun()).then(|| kept::address(game.id));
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

    /// The relay holds the program for a while, so a game in play can be opened again.
    fn close(&mut self, world: &mut World<'_>) {
        if self.game.is_over() && self.socket.is_some() {
            self.give_up(world);
        }
        self.hang_up(world);
    }

    fn wire(&self) -> Option<Wire<'_>> {
        let Program { habits, report, .. } = self.game.program.as_ref()?;
        let log = Some(&self.game.log).filter(|log| log.last() > 0)?;
        Some(Wire { log, habits: *habits, report: report.as_deref() })
    }
}
