//! Versioned JSON in the browser's storage. Where that is blocked, it lasts as long as the page.
//!
//! A game is also saved for its own tab, so that two tabs can each reload into their own.

use std::cell::RefCell;

use leptos::prelude::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use web_sys::{Storage, StorageEvent};

thread_local! {
    /// What the browser would not take, by key.
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
}

/// A later format adds a variant, and converts the earlier ones in [`decode`].
#[derive(Serialize, Deserialize)]
#[serde(tag = "version")]
enum Versioned<T> {
    #[serde(rename = "1")]
    First(T),
}

pub(crate) fn works() -> bool {
    let probe = |storage: Storage| {
        storage.set_item(&full("probe"), "").and(storage.remove_item(&full("probe"))).is_ok()
    };
    shared().is_some_and(probe)
}

/// What any tab saved last.
pub(crate) fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    decode(&read(shared(), key)?)
}

/// What this tab saved last with [`save_for_tab`].
pub(crate) fn load_for_tab<T: DeserializeOwned>(key: &str) -> Option<T> {
    decode(&read(own(), key)?)
}

/// `value` is a struct.
pub(crate) fn save<T: Serialize>(key: &str, value: &T) {
    write(shared(), key, encode(value));
}

/// Saves for this tab, and for whichever opens next.
pub(crate) fn save_for_tab<T: Serialize>(key: &str, value: &T) {
    let text = encode(value);
    write(own(), key, text.clone());
    write(shared(), key, text);
}

/// What another tab has just saved under `key`.
pub(crate) fn saved_elsewhere<T: DeserializeOwned>(event: &StorageEvent, key: &str) -> Option<T> {
    decode(&event.new_value().filter(|_| event.key() == Some(full(key)))?)
}

fn encode<T: Serialize>(value: &T) -> String {
    serde_json::to_string(&Versioned::First(value)).unwrap_or_default()
}

fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    let Versioned::First(value) = serde_json::from_str(text).ok()?;
    Some(value)
}

fn read(storage: Option<Storage>, key: &str) -> Option<String> {
    let unsaved =
        UNSAVED.with_borrow(|all| all.iter().find(|(k, _)| k == key).map(|(_, text)| text.clone()));
    unsaved.or_else(|| storage?.get_item(&full(key)).ok()?)
}

fn write(storage: Option<Storage>, key: &str, text: String) {
    UNSAVED.with_borrow_mut(|all| {
        all.retain(|(k, _)| k != key);
        if storage.is_none_or(|storage| storage.set_item(&full(key), &text).is_err()) {
            all.push((key.to_owned(), text));
        }
    });
}

fn full(key: &str) -> String {
    format!("pegboard.{key}")
}

fn shared() -> Option<Storage> {
    window().local_storage().ok()?
}

fn own() -> Option<Storage> {
    window().session_storage().ok()?
}
