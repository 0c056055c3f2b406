//! Tabs and a relay, with nothing passing between them until a test lets it.

use std::collections::VecDeque;

use shared::mastermind::{Code, Mode, message::Day};
use state::{
    Effect, News, Ticket,
    mastermind::{Edit, Game, Intent, Mastermind},
};

use super::relay::Relay;
use crate::tab::{Browser, Tab};

pub(super) struct Lab {
    pub(super) relay: Relay,
    pub(super) tabs: Vec<Tab<Mastermind>>,
    /// Each tab's socket has the tab's number on the relay.
    lines: Vec<Line>,
    seed: u64,
}

#[derive(Default)]
struct Line {
    socket: Option<Ticket>,
    is_open: bool,
    up: VecDeque<String>,
    down: VecDeque<News>,
    replies: VecDeque<(Ticket, News)>,
    timers: Vec<Ticket>,
}

impl Lab {
    pub(super) fn new(seed: u64) -> Self {
        Self { relay: Relay::new(seed), tabs: Vec::new(), lines: Vec::new(), seed }
    }

    /// Tab 0 of a new browser, seated in this mode.
    pub(super) fn playing(mode: Mode) -> (Self, Browser) {
        let (mut lab, browser) = (Self::new(1), Browser::default());
        lab.open(&browser, Some(mode));
        lab.settle();
        (lab, browser)
    }

    pub(super) fn open(&mut self, browser: &Browser, mode: Option<Mode>) -> usize {
        let tab = self.tabs.len();
        self.tabs.push(browser.tab((self.seed << 8) + 1 + tab as u64));
        self.lines.push(Line::default());
        self.act(tab, Intent::Enter { game: None, mode });
        tab
    }

    pub(super) fn page(&self, tab: usize) -> &Mastermind {
        &self.tabs[tab].machine
    }

    pub(super) fn game(&self, tab: usize) -> Game {
        self.page(tab).game().unwrap().clone()
    }

    pub(super) fn secret(&self, tab: usize) -> Code {
        self.relay.games[&self.game(tab).id].secret
    }

    pub(super) fn wrong(&self, tab: usize) -> Code {
        self.game(tab).board.codes().find(|&code| code != self.secret(tab)).unwrap()
    }

    pub(super) fn act(&mut self, tab: usize, intent: Intent) {
        self.tabs[tab].act(intent);
        self.run_effects(tab);
    }

    /// Acts, and lets everything arrive.
    pub(super) fn press(&mut self, tab: usize, intent: Intent) {
        self.act(tab, intent);
        self.settle();
    }

    pub(super) fn submit(&mut self, tab: usize, guess: Code) {
        self.act(tab, Intent::Edit(Edit::Fill(guess)));
        self.act(tab, Intent::Guess);
    }

    pub(super) fn miss(&mut self, tab: usize) {
        self.submit(tab, self.wrong(tab));
        self.settle();
    }

    pub(super) fn win(&mut self, tab: usize) {
        self.submit(tab, self.secret(tab));
        self.settle();
    }

    pub(super) fn give_up(&mut self, tab: usize) {
        self.act(tab, Intent::StartOver);
        self.press(tab, Intent::Confirm(true));
    }

    /// At the address of its game.
    pub(super) fn reload(&mut self, tab: usize) {
        let game = self.page(tab).game().map(|game| game.id);
        self.tabs[tab].reload();
        self.lines[tab] = Line::default();
        self.relay.hang_up(tab);
        self.act(tab, Intent::Enter { game, mode: None });
    }

    /// Loses the socket, with all that is on its way.
    pub(super) fn cut(&mut self, tab: usize) {
        let line = &mut self.lines[tab];
        (line.is_open, line.up, line.down) = Default::default();
        self.relay.hang_up(tab);
        if let Some(socket) = line.socket {
            self.hear(tab, socket, News::Lost);
        }
    }

    pub(super) fn next_day(&mut self) {
        self.relay.now += Day(1).start();
    }

    pub(super) fn fire_timers(&mut self, tab: usize) {
        for timer in std::mem::take(&mut self.lines[tab].timers) {
            self.hear(tab, timer, News::Woken);
        }
    }

    /// The socket connects, or else one message reaches the relay.
    pub(super) fn upstream(&mut self, tab: usize) -> bool {
        let line = &mut self.lines[tab];
        if let Some(socket) = line.socket.filter(|_| !line.is_open) {
            line.is_open = true;
            self.hear(tab, socket, News::Opened);
            return true;
        }
        line.up.pop_front().map(|text| self.relay.receive(tab, &text)).is_some() | self.post()
    }

    /// One message reaches the tab.
    pub(super) fn downstream(&mut self, tab: usize) -> bool {
        let line = &mut self.lines[tab];
        let next = line.socket.zip(line.down.pop_front());
        next.map(|(socket, news)| self.hear(tab, socket, news)).is_some()
    }

    /// One HTTP reply reaches the tab.
    pub(super) fn reply(&mut self, tab: usize) -> bool {
        let next = self.lines[tab].replies.pop_front();
        next.map(|(ticket, news)| self.hear(tab, ticket, news)).is_some()
    }

    pub(super) fn catch_up(&mut self, tab: usize) {
        self.tabs[tab].catch_up();
        self.run_effects(tab);
    }

    pub(super) fn make_room(&mut self) {
        self.relay.make_room();
        self.post();
    }

    pub(super) fn settle(&mut self) {
        for _ in 0..1000 {
            let moved = (0..self.tabs.len()).filter(|&tab| {
                self.catch_up(tab);
                self.upstream(tab) | self.downstream(tab) | self.reply(tab)
            });
            if moved.count() == 0 {
                return;
            }
        }
        panic!("the page and the relay never fall silent");
    }

    fn post(&mut self) -> bool {
        let posted = self.relay.outbox.drain(..).map(|(tab, message)| {
            self.lines[tab].down.push_back(News::Message(serde_json::to_string(&message).unwrap()));
        });
        posted.count() > 0
    }

    fn hear(&mut self, tab: usize, ticket: Ticket, news: News) {
        self.tabs[tab].hear(ticket, news);
        self.run_effects(tab);
    }

    fn run_effects(&mut self, tab: usize) {
        let line = &mut self.lines[tab];
        for effect in self.tabs[tab].effects.drain(..) {
            match effect {
                Effect::Open(socket, _) => assert_eq!(line.socket.replace(socket), None),
                Effect::Send(socket, text) => {
                    assert!(line.is_open && line.socket == Some(socket));
                    line.up.push_back(text);
                }
                Effect::Close(_) => {
                    (line.socket, line.is_open, line.up, line.down) = Default::default();
                    self.relay.hang_up(tab);
                }
                Effect::Fetch(ticket, path) => {
                    line.replies.push_back((ticket, News::Fetched(Some(self.relay.get(&path)))));
                }
                Effect::Wake(ticket, _) => line.timers.push(ticket),
                _ => {}
            }
        }
    }
}
