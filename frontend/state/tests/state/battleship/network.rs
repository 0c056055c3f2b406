//! Battleship tabs, and everything that is on its way between them and the relay.

use std::collections::{BTreeMap, VecDeque};

use shared::{
    Route,
    battleship::engine::Level,
    worker::{Answer, Question},
};
use state::{
    Effect, News, Reply, Ticket,
    battleship::{Battle, Battleship, Intent, Page},
    home::{self, Home},
};

use super::relay::{Entered, Relay};
use crate::tab::{Browser, Tab};

pub(crate) struct Network {
    pub(crate) relay: Relay,
    pub(crate) tabs: Vec<Tab<Battleship>>,
    pub(crate) sockets: BTreeMap<Ticket, Socket>,
    /// Timers, and answers of the engine's or the relay's routes, each for a tab.
    pub(crate) later: Vec<(usize, Ticket, News)>,
}

pub(crate) struct Socket {
    pub(crate) tab: usize,
    path: &'static str,
    /// The page has heard that it is open.
    is_open: bool,
    entered: Entered,
    up: VecDeque<String>,
    down: VecDeque<News>,
    /// The last view that it was sent.
    told: Option<String>,
}

impl Network {
    /// A tab for each of `browsers`, at the setup screen.
    pub(crate) fn new(seed: u64, browsers: &[&Browser]) -> Self {
        let tabs = (0..).zip(browsers).map(|(n, browser)| browser.tab(seed * 100 + n)).collect();
        let (sockets, later) = Default::default();
        let mut this = Self { relay: Relay::new(!seed), tabs, sockets, later };
        (0..browsers.len()).for_each(|tab| this.act(tab, Intent::Visit(Route::NewBattleship)));
        this
    }

    pub(crate) fn page(&self, tab: usize) -> &Page {
        self.tabs[tab].machine.page()
    }

    pub(crate) fn battle(&self, tab: usize) -> &Battle {
        self.page(tab).battle().unwrap_or_else(|| panic!("{:?}", self.page(tab)))
    }

    pub(crate) fn act(&mut self, tab: usize, intent: Intent) {
        self.tabs[tab].act(intent);
        self.run_effects(tab);
    }

    pub(crate) fn open(&mut self, tab: usize, address: Option<&str>) {
        self.act(tab, Intent::Visit(address.map_or(Route::Battleship, Route::parse)));
    }

    /// What the tab's address bar has.
    pub(crate) fn address(&self, tab: usize) -> Option<String> {
        self.page(tab).address.clone().map(String::from)
    }

    pub(crate) fn reload(&mut self, tab: usize, address: Option<&str>) {
        self.sockets.retain(|_, socket| socket.tab != tab);
        self.later.retain(|&(own, ..)| own != tab);
        self.tabs[tab].reload();
        self.open(tab, address);
    }

    pub(crate) fn cut(&mut self, ticket: Ticket) {
        let Socket { tab, path, .. } = self.sockets[&ticket];
        self.sockets.insert(ticket, Socket::new(tab, path));
        self.tell(tab, ticket, News::Lost);
    }

    pub(crate) fn cut_all(&mut self, tab: usize) {
        let own = self.sockets.iter().filter(|(_, socket)| socket.tab == tab);
        own.map(|(&ticket, _)| ticket)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|own| self.cut(own));
    }

    /// Whether there was a message for the relay.
    pub(crate) fn deliver_up(&mut self, ticket: Ticket) -> bool {
        let Some(socket) = self.sockets.get_mut(&ticket) else { return false };
        let Some(text) = socket.up.pop_front() else { return false };
        let answer = self.relay.receive(socket.path, &mut socket.entered, &text);
        socket.told.take_if(|_| answer.is_none());
        socket.down.extend(answer.map(|answer| News::Message(answer.to_string())));
        for socket in self.sockets.values_mut() {
            let news =
                self.relay.news(&mut socket.entered).into_iter().map(|news| news.to_string());
            let fresh =
                news.filter(|text| socket.told.replace(text.clone()).as_ref() != Some(text));
            socket.down.extend(fresh.map(News::Message));
        }
        true
    }

    /// Whether there was news for the page.
    pub(crate) fn deliver_down(&mut self, ticket: Ticket) -> bool {
        let Some(socket) = self.sockets.get_mut(&ticket) else { return false };
        let Some(news) = socket.down.pop_front() else { return false };
        socket.is_open = true;
        let tab = socket.tab;
        self.tell(tab, ticket, news);
        true
    }

    pub(crate) fn deliver_later(&mut self, index: usize) {
        let (tab, ticket, news) = self.later.remove(index);
        self.tell(tab, ticket, news);
    }

    /// Until every socket is quiet.
    pub(crate) fn flush(&mut self) {
        let step = |this: &mut Self, ticket| this.deliver_up(ticket) || this.deliver_down(ticket);
        while self
            .sockets
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .any(|own| step(self, own))
        {}
    }

    /// Until every timer has rung too.
    pub(crate) fn settle(&mut self) {
        self.flush();
        while !self.later.is_empty() {
            self.deliver_later(0);
            self.flush();
        }
    }

    /// Once it has heard from the relay.
    pub(crate) fn home(&self, browser: &Browser) -> Tab<Home> {
        let mut home = browser.tab::<Home>(0);
        home.act(home::Intent::Show);
        while let Some(effect) = home.effects.pop_front() {
            if let Effect::Fetch(ticket, path) = effect {
                home.hear(ticket, self.fetched(&path));
            }
        }
        home
    }

    fn fetched(&self, path: &str) -> News {
        News::Fetched(Some(Reply { body: self.relay.get(path), date: None }))
    }

    pub(crate) fn tell(&mut self, tab: usize, ticket: Ticket, news: News) {
        self.tabs[tab].hear(ticket, news);
        self.run_effects(tab);
    }

    pub(crate) fn run_effects(&mut self, tab: usize) {
        while let Some(effect) = self.tabs[tab].effects.pop_front() {
            match effect {
                Effect::Open(ticket, path) => {
                    _ = self.sockets.insert(ticket, Socket::new(tab, path))
                }
                Effect::Send(ticket, text) => {
                    let open = self.sockets.get_mut(&ticket).filter(|socket| socket.is_open);
                    open.into_iter().for_each(|socket| socket.up.push_back(text.clone()));
                }
                // What was sent arrives, and what was on its way back comes too late.
                Effect::Close(ticket) => {
                    while self.deliver_up(ticket) {}
                    let late =
                        self.sockets.remove(&ticket).into_iter().flat_map(|socket| socket.down);
                    self.later.extend(late.map(|news| (tab, ticket, news)));
                }
                Effect::Fetch(ticket, path) => self.later.push((tab, ticket, self.fetched(&path))),
                Effect::Ask(ticket, Question::Turn { seed, grid: chart, shots, .. }) => {
                    let cells = Level::Easy.turn(&chart, seed.into(), shots);
                    self.later.push((tab, ticket, News::Answered(Some(Answer::Turn { cells }))));
                }
                Effect::Ask(ticket, Question::Chances(chart)) => {
                    let odds = chart.odds().unwrap();
                    let answer =
                        Answer::Chances { cells: odds.millionths(), exact: odds.is_exact() };
                    self.later.push((tab, ticket, News::Answered(Some(answer))));
                }
                Effect::Wake(ticket, _) => self.later.push((tab, ticket, News::Woken)),
                _ => {}
            }
        }
    }
}

impl Socket {
    fn new(tab: usize, path: &'static str) -> Self {
        let (entered, up, told) = Default::default();
        Self { tab, path, is_open: false, entered, up, down: [News::Opened].into(), told }
    }
}
