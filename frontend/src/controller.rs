//! Holds a state machine for the components to read, and runs its effects in the browser.

use std::{ops::Deref, rc::Rc};

use gloo_timers::future::TimeoutFuture;
use leptos::{ev, prelude::*, task::spawn_local};
use state::{Effect, Machine, News, Ticket, World};

use crate::{
    browser::{self, engine, socket, store},
    profile::Profile,
};

pub(crate) struct Controller<M> {
    machine: RwSignal<M>,
    pub(crate) profile: Profile,
}

impl<M> Clone for Controller<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Controller<M> {}

impl<M: Machine + Default + Send + Sync + 'static> Controller<M> {
    pub(crate) fn new(profile: Profile) -> Self {
        let this = Self { machine: RwSignal::new(M::default()), profile };
        browser::listen(ev::storage, move |event| {
            if let Some(key) = store::key_of(&event) {
                this.call(|machine, world| machine.stored_elsewhere(&key, world));
            }
        });
        this
    }

    pub(crate) fn read(self) -> impl Deref<Target = M> {
        self.machine.read()
    }

    pub(crate) fn act(self, intent: M::Intent) {
        self.call(|machine, world| machine.act(intent, world));
    }

    fn hear(self, ticket: Ticket, news: News) {
        self.call(|machine, world| machine.hear(ticket, news, world));
    }

    fn call(self, call: impl FnOnce(&mut M, &mut World<'_>)) {
        let mut world = World {
            storage: &mut store::Store,
            rng: &mut browser::rng(),
            now: browser::now(),
            name: untrack(|| self.profile.name()),
            effects: Vec::new(),
        };
        call(&mut self.machine.write(), &mut world);
        let tell: Tell = Rc::new(move |ticket, news| self.hear(ticket, news));
        for effect in world.effects {
            run(effect, self.profile, tell.clone());
        }
    }
}

type Tell = Rc<dyn Fn(Ticket, News)>;

fn run(effect: Effect, profile: Profile, tell: Tell) {
    match effect {
        Effect::Open(ticket, path) => {
            socket::open(ticket, path, Box::new(move |news| tell(ticket, news)));
        }
        Effect::Send(ticket, text) => socket::send(ticket, text),
        Effect::Close(ticket) => socket::close(ticket),
        Effect::Fetch(ticket, path) => {
            spawn_local(async move { tell(ticket, News::Fetched(browser::request(&path).await)) });
        }
        Effect::Ask(ticket, question) => {
            spawn_local(async move { tell(ticket, News::Answered(engine::ask(question).await)) });
        }
        Effect::Wake(ticket, millis) => spawn_local(async move {
            // A browser takes a longer delay for none at all.
            TimeoutFuture::new(millis.min(i32::MAX as u32)).await;
            tell(ticket, News::Woken);
        }),
        Effect::WarmUp => engine::warm_up(),
        Effect::Download(name, text) => _ = browser::download(name, &text),
        Effect::Play(sound) => profile.play(sound),
    }
}
