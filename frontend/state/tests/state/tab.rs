//! A browser tab without the browser: a machine, its storage, and the effects that it asked for.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use rand::{SeedableRng, rngs::StdRng};
use shared::Name;
use state::{Area, Effect, Machine, News, Storage, Ticket, World};

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub(crate) struct Browser(Rc<RefCell<Local>>);

#[derive(Default)]
struct Local {
    items: BTreeMap<String, String>,
    /// Each write, by the number of its tab.
    writes: Vec<(usize, String)>,
    tabs: usize,
}

pub(crate) struct TabStorage {
    browser: Browser,
    number: usize,
    own: BTreeMap<String, String>,
}

pub(crate) struct Tab<M> {
    pub(crate) machine: M,
    pub(crate) storage: TabStorage,
    /// For the test to run, as late as it likes.
    pub(crate) effects: VecDeque<Effect>,
    pub(crate) now: i64,
    pub(crate) name: Name,
    rng: StdRng,
    writes_heard: usize,
}

impl Browser {
    pub(crate) fn tab<M: Machine + Default>(&self, seed: u64) -> Tab<M> {
        let mut local = self.0.borrow_mut();
        local.tabs += 1;
        Tab {
            machine: M::default(),
            storage: TabStorage { browser: self.clone(), number: local.tabs, own: BTreeMap::new() },
            effects: VecDeque::new(),
            now: 1_800_000_000_000,
            name: Name::clean("Ada"),
            rng: StdRng::seed_from_u64(seed),
            writes_heard: local.writes.len(),
        }
    }

    pub(crate) fn writes(&self) -> usize {
        self.0.borrow().writes.len()
    }
}

impl<M: Machine + Default> Tab<M> {
    pub(crate) fn act(&mut self, intent: M::Intent) {
        self.with(|machine, world| machine.act(intent, world));
    }

    pub(crate) fn hear(&mut self, ticket: Ticket, news: News) {
        self.with(|machine, world| machine.hear(ticket, news, world));
    }

    /// Tells the machine what other tabs have stored since the last time.
    pub(crate) fn catch_up(&mut self) {
        let writes = self.storage.browser.0.borrow().writes[self.writes_heard..].to_vec();
        self.writes_heard += writes.len();
        for (tab, key) in writes {
            if tab != self.storage.number {
                self.with(|machine, world| machine.stored_elsewhere(&key, world));
            }
        }
    }

    /// Only what was stored remains.
    pub(crate) fn reload(&mut self) {
        (self.machine, self.writes_heard) = (M::default(), self.storage.browser.writes());
        self.effects.clear();
    }

    pub(crate) fn with<T>(&mut self, call: impl FnOnce(&mut M, &mut World<'_>) -> T) -> T {
        let mut world = World {
            storage: &mut self.storage,
            rng: &mut self.rng,
            now: self.now,
            name: self.name.clone(),
            effects: Vec::new(),
        };
        let result = call(&mut self.machine, &mut world);
        self.effects.extend(world.effects);
        result
    }
}

impl Storage for TabStorage {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        match area {
            Area::Browser => self.browser.0.borrow().items.get(key).cloned(),
            Area::Tab => self.own.get(key).cloned(),
        }
    }

    fn set(&mut self, area: Area, key: &str, text: Option<String>) {
        let local = &mut *self.browser.0.borrow_mut();
        if area == Area::Browser {
            local.writes.push((self.number, key.into()));
        }
        let items = if area == Area::Browser { &mut local.items } else { &mut self.own };
        match text {
            Some(text) => items.insert(key.into(), text),
            None => items.remove(key),
        };
    }

    fn keys(&self) -> Vec<String> {
        self.browser.0.borrow().items.keys().cloned().collect()
    }
}
