//! The browser's storage. What it will not take lasts as long as the page.

use std::cell::RefCell;

use leptos::prelude::*;
use state::{Area, Storage};
use web_sys::StorageEvent;

const PREFIX: &str = "pegboard.";

thread_local! {
    static UNSAVED: RefCell<Vec<(Area, String, String)>> = RefCell::default();
    static FAILING: ArcRwSignal<bool> = ArcRwSignal::new(area(Area::Browser).is_none());
}

pub(crate) struct Store;

/// Whether storage is blocked or full. Reading it tracks that.
pub(crate) fn is_failing() -> bool {
    FAILING.with(Get::get)
}

/// The key that another tab has written.
pub(crate) fn key_of(event: &StorageEvent) -> Option<String> {
    Some(event.key()?.strip_prefix(PREFIX)?.to_owned())
}

impl Storage for Store {
    fn get(&self, within: Area, key: &str) -> Option<String> {
        let unsaved = UNSAVED.with_borrow(|all| {
            all.iter().find(|item| item.0 == within && item.1 == key).map(|(.., text)| text.clone())
        });
        unsaved.or_else(|| area(within)?.get_item(&[PREFIX, key].concat()).ok()?)
    }

    fn set(&mut self, within: Area, key: &str, text: Option<String>) {
        let full = [PREFIX, key].concat();
        let taken = area(within).is_some_and(|storage| match &text {
            Some(text) => storage.set_item(&full, text).is_ok(),
            None => storage.remove_item(&full).is_ok(),
        });
        let failing = UNSAVED.with_borrow_mut(|all| {
            all.retain(|item| item.0 != within || item.1 != key);
            all.extend(text.filter(|_| !taken).map(|text| (within, key.to_owned(), text)));
            !taken || !all.is_empty()
        });
        FAILING
            .with(|signal| signal.maybe_update(|old| std::mem::replace(old, failing) != failing));
    }

    fn keys(&self) -> Vec<String> {
        let stored = area(Area::Browser).into_iter().flat_map(|storage| {
            (0..storage.length().unwrap_or(0)).filter_map(move |index| storage.key(index).ok()?)
        });
        let mut keys: Vec<String> =
            stored.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect();
        UNSAVED.with_borrow(|all| {
            for (within, key, _) in all {
                if *within == Area::Browser && !keys.contains(key) {
                    keys.push(key.clone());
                }
            }
        });
        keys
    }
}

fn area(area: Area) -> Option<web_sys::Storage> {
    match area {
        Area::Browser => window().local_storage().ok()?,
        Area::Tab => window().session_storage().ok()?,
    }
}
