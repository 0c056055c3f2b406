//! A browser's storage, as one of its tabs sees it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use client::{Area, Storage};

type Items = BTreeMap<(Area, String), String>;

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub(crate) struct Browser(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    items: Items,
    /// Each write, by the number of its tab.
    writes: Vec<(usize, String)>,
}

pub(crate) struct TabStorage {
    pub(crate) browser: Browser,
    number: usize,
    own: Items,
    writes_heard: usize,
}

impl Browser {
    pub(crate) fn tab(&self, number: usize) -> TabStorage {
        TabStorage { browser: self.clone(), number, own: Items::new(), writes_heard: self.writes() }
    }

    pub(crate) fn writes(&self) -> usize {
        self.0.borrow().writes.len()
    }
}

impl TabStorage {
    /// The keys that other tabs have written since the last time.
    pub(crate) fn news(&mut self) -> Vec<String> {
        let writes = &self.browser.0.borrow().writes;
        let unheard = &writes[std::mem::replace(&mut self.writes_heard, writes.len())..];
        unheard.iter().filter(|(tab, _)| *tab != self.number).map(|(_, key)| key.clone()).collect()
    }

    fn read<T>(&self, area: Area, read: impl FnOnce(&Items) -> T) -> T {
        if area >= Area::Tab { read(&self.own) } else { read(&self.browser.0.borrow().items) }
    }
}

impl Storage for TabStorage {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.read(area, |items| items.get(&(area, key.into())).cloned())
    }

    fn set(&mut self, area: Area, key: &str, text: Option<String>) {
        let shared = &mut *self.browser.0.borrow_mut();
        shared.writes.extend((area < Area::Tab).then(|| (self.number, key.into())));
        let items = if area >= Area::Tab { &mut self.own } else { &mut shared.items };
        match text {
            Some(text) => items.insert((area, key.into()), text),
            None => items.remove(&(area, key.into())),
        };
    }

    fn keys(&self, area: Area, prefix: &str) -> Vec<String> {
        self.read(area, |items| {
            items
                .keys()
                .filter(|(own, key)| *own == area && key.starts_with(prefix))
                .map(|(_, key)| key.clone())
                .collect()
        })
    }
}
