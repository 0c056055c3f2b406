//! A few routes over the History API. They need too little of `leptos_router` to be worth its weight.

use leptos::{ev, prelude::*};
use state::mastermind::race;
use wasm_bindgen::JsValue;
use web_sys::{MouseEvent, UrlSearchParams};

use crate::browser::{self, store::Store};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Route {
    Home,
    Mastermind,
    /// Setting one up, or the room of a race or a challenge.
    Race,
    /// Setting one up.
    Challenge,
    Battleship,
    Unknown,
}

impl Route {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Home => "Pegboard",
            Self::Mastermind => "Mastermind · Pegboard",
            Self::Race | Self::Challenge => "Mastermind together · Pegboard",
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
        match path().to_ascii_lowercase().trim_end_matches('/') {
            "" | "/index.html" => Route::Home,
            "/mastermind" => Route::Mastermind,
            "/race" => Route::Race,
            "/challenge" => Route::Challenge,
            "/battleship" => Route::Battleship,
            // Any other room is Battleship's until its first view says otherwise.
            _ => match self.room() {
                Some(room) if race::is_known(&Store, &room) => Route::Race,
                Some(_) => Route::Battleship,
                None => Route::Unknown,
            },
        }
    }

    /// What follows `/g/`.
    pub(crate) fn room(self) -> Option<String> {
        self.0.track();
        let path = path().to_ascii_lowercase();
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

    /// Goes on to `to` in place of this address.
    pub(crate) fn redirect(self, to: &str) {
        self.replace(to);
        self.0.notify();
    }

    /// Adds to the history, for what is on the screen already.
    pub(crate) fn push(self, to: &str) {
        let to = &browser::url(to);
        // Refused only to a page that navigates hundreds of times in seconds.
        let _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(to)));
    }

    /// Gives what is on the screen its proper address, and leaves the history as long as it was.
    pub(crate) fn replace(self, to: &str) {
        let to = &browser::url(to);
        if here().is_ok_and(|here| here != *to) {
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
        let link = browser::closest(event, "a[href^='/']:not([target=_blank])")
            .and_then(|link| link.get_attribute("href"));
        let to = link.as_deref().and_then(browser::path_of);
        if let Some(to) = to.filter(|to| !elsewhere && !to.starts_with("/api/")) {
            event.prevent_default();
            if path() != to {
                self.go(to);
            }
        }
    }
}

/// Without any sub-path.
fn path() -> String {
    let address = location().pathname().unwrap_or_default();
    browser::path_of(&address).unwrap_or(&address).to_owned()
}

fn here() -> Result<String, JsValue> {
    Ok(location().pathname()? + &location().search()? + &location().hash()?)
}
