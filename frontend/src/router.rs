//! A few routes over the History API. They need too little of `leptos_router` to be worth its weight.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{MouseEvent, UrlSearchParams};

use crate::browser;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Route {
    Home,
    Mastermind,
    Battleship,
    Unknown,
}

impl Route {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Home => "Pegboard",
            Self::Mastermind => "Mastermind · Pegboard",
            Self::Battleship => "Battleship · Pegboard",
            Self::Unknown => "No such page · Pegboard",
        }
    }
}

/// Reading it tracks the address bar.
#[derive(Clone, Copy)]
pub(crate) struct Router(Trigger);

impl Router {
    pub(crate) fn new() -> Self {
        let router = Self(Trigger::new());
        browser::listen(ev::popstate, move |_| router.0.notify());
        browser::listen(ev::click, move |event| router.follow_link(&event));
        router
    }

    pub(crate) fn route(self) -> Route {
        self.0.track();
        let path = location().pathname().unwrap_or_default().to_ascii_lowercase();
        match path.trim_end_matches('/') {
            "" | "/index.html" => Route::Home,
            "/mastermind" => Route::Mastermind,
            "/battleship" => Route::Battleship,
            _ if self.room().is_some() => Route::Battleship,
            _ => Route::Unknown,
        }
    }

    /// What follows `/g/`.
    pub(crate) fn room(self) -> Option<String> {
        self.0.track();
        let path = location().pathname().ok()?.to_ascii_lowercase();
        let room = js_sys::decode_uri_component(path.strip_prefix("/g/")?).ok()?;
        Some(room.into())
    }

    /// A parameter of the query or the fragment.
    pub(crate) fn parameter(self, name: &str) -> Option<String> {
        self.0.track();
        let find = |part: Result<String, JsValue>| {
            UrlSearchParams::new_with_str(part.ok()?.get(1..)?).ok()?.get(name)
        };
        find(location().search()).or_else(|| find(location().hash()))
    }

    pub(crate) fn go(self, to: &str) {
        self.push(to);
        self.0.notify();
    }

    /// Adds to the history, for what is on the screen already.
    pub(crate) fn push(self, to: &str) {
        // Refused only to a page that navigates hundreds of times in seconds.
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(to)));
    }

    /// Gives what is on the screen its proper address, and leaves the history as long as it was.
    pub(crate) fn replace(self, to: &str) {
        if here().is_ok_and(|here| here != to) {
            let _ = window()
                .history()
                .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(to)));
        }
    }

    fn follow_link(self, event: &MouseEvent) {
        let elsewhere = event.button() != 0
            || event.ctrl_key()
            || event.meta_key()
            || event.shift_key()
            || event.alt_key();
        let link =
            browser::closest(event, "a[href^='/']").and_then(|link| link.get_attribute("href"));
        if let Some(to) = link.filter(|_| !elsewhere) {
            event.prevent_default();
            if location().pathname().is_ok_and(|here| here != to) {
                self.go(&to);
            }
        }
    }
}

fn here() -> Result<String, JsValue> {
    Ok(location().pathname()? + &location().search()? + &location().hash()?)
}
