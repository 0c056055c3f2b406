//! Holds the page's state for the components to read, and runs its effects in the browser.

use std::{marker::PhantomData, ops::Deref};

use client::{
    App, Effect, Intent, News, Sound, Ticket, World,
    battleship::{self, Battleship},
    mastermind::{Solo, Together, solo, together},
    player::{self, Player},
    puzzles::{self, Puzzles},
};
use gloo_timers::future::TimeoutFuture;
use leptos::{ev, prelude::*, reactive::signal::guards::Mapped, task::spawn_local};
use shared::{Route, Token};

use crate::{
    browser::{self, engine, socket, sound, store},
    router::Router,
};

#[derive(Clone, Copy)]
pub(crate) struct Controller {
    app: RwSignal<App>,
    pub(crate) key: Token,
    pub(crate) router: Router,
}

/// One part of the state, with its intents.
pub(crate) struct Part<T> {
    pub(crate) app: Controller,
    part: PhantomData<fn() -> T>,
}

pub(crate) trait AppPart: 'static {
    type Intent;

    fn of(app: &App) -> &Self;

    fn intent(intent: Self::Intent) -> Intent;
}

impl Controller {
    pub(crate) fn start(key: Token, router: Router) -> Self {
        let this = Self { app: RwSignal::new(App::default()), key, router };
        this.call(|app, world| *app = App::start(world));
        store::follow_other_tabs(key, move |key| {
            this.call(|app, world| app.stored_elsewhere(key, world))
        });
        browser::listen(ev::online, move |_| this.act(Intent::Reconnect));
        this
    }

    pub(crate) fn read(self) -> impl Deref<Target = App> {
        self.app.read()
    }

    pub(crate) fn act(self, intent: Intent) {
        self.call(|app, world| app.act(intent, world));
    }

    pub(crate) fn part<T>(self) -> Part<T> {
        Part { app: self, part: PhantomData }
    }

    pub(crate) fn play(self, sound: Sound) {
        if self.app.read_untracked().player.profile.has_sound {
            sound::play(sound);
        }
    }

    fn hear(self, ticket: Ticket, news: News) {
        self.call(|app, world| app.hear(ticket, &news, world));
    }

    fn call(self, call: impl FnOnce(&mut App, &mut World<'_>)) {
        let (storage, rng) = (&mut store::Store(self.key), &mut browser::rng());
        let mut world =
            World { storage, rng, now: browser::now(), key: self.key, effects: Vec::new() };
        call(&mut self.app.write(), &mut world);
        store::write_through();
        for effect in world.effects {
            self.run(effect);
        }
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::Open(ticket, path) => {
                socket::open(ticket, path, Box::new(move |news| self.hear(ticket, news)))
            }
            Effect::Send(ticket, text) => socket::send(ticket, text),
            Effect::Close(ticket) => socket::close(ticket),
            Effect::Fetch(ticket, request) => {
                spawn_local(async move {
                    self.hear(ticket, News::Fetched(browser::request(request).await))
                });
            }
            Effect::Ask(ticket, question) => {
                spawn_local(async move {
                    self.hear(ticket, News::Answered(engine::ask(question).await))
                });
            }
            Effect::Wake(ticket, millis) => spawn_local(async move {
                // A browser takes a longer delay for none at all.
                TimeoutFuture::new(millis.min(i32::MAX as u32)).await;
                self.hear(ticket, News::Woken);
            }),
            Effect::Flush(ticket) => {
                spawn_local(async move { self.hear(ticket, News::Flushed(store::flush().await)) })
            }
            Effect::PushAddress(route) => self.router.push(&route),
            Effect::ReplaceAddress(route) => self.router.replace(&route),
            Effect::Restart => spawn_local(async {
                // If storage fails, the cookie says who plays.
                store::flush().await;
                let _ = location().replace(&browser::url(Route::Home));
            }),
            Effect::WarmUp => engine::warm_up(),
            Effect::Download(name, text) => _ = browser::download(name, &text),
            Effect::Play(sound) => self.play(sound),
        }
    }
}

impl<T> Clone for Part<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Part<T> {}

impl<T: AppPart> Part<T> {
    pub(crate) fn read(self) -> impl Deref<Target = T> {
        Mapped::new_with_guard(self.app.read(), T::of)
    }

    pub(crate) fn act(self, intent: T::Intent) {
        self.app.act(T::intent(intent));
    }
}

impl AppPart for Player {
    type Intent = player::Intent;

    fn of(app: &App) -> &Self {
        &app.player
    }

    fn intent(intent: Self::Intent) -> Intent {
        Intent::Player(intent)
    }
}

impl AppPart for Solo {
    type Intent = solo::Intent;

    fn of(app: &App) -> &Self {
        &app.solo
    }

    fn intent(intent: Self::Intent) -> Intent {
        Intent::Solo(intent)
    }
}

impl AppPart for Together {
    type Intent = together::Intent;

    fn of(app: &App) -> &Self {
        &app.together
    }

    fn intent(intent: Self::Intent) -> Intent {
        Intent::Together(intent)
    }
}

impl AppPart for Battleship {
    type Intent = battleship::Intent;

    fn of(app: &App) -> &Self {
        &app.battleship
    }

    fn intent(intent: Self::Intent) -> Intent {
        Intent::Battleship(intent)
    }
}

impl AppPart for Puzzles {
    type Intent = puzzles::Intent;

    fn of(app: &App) -> &Self {
        &app.puzzles
    }

    fn intent(intent: Self::Intent) -> Intent {
        Intent::Puzzles(intent)
    }
}
