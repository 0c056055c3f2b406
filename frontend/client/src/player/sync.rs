//! Brings the relay up to date with this browser, and then the browser with the relay. It makes one
//! request at a time, and each can be made twice with no harm.

use serde_json::json;
use shared::{
    Token,
    player::message::{Bundle, Device, Me, Uploaded},
};

use super::{
    parcel::Parcel,
    people::{NameOnRelay, People, Profile},
};
use crate::{
    Failure, Method, News, Request, Ticket, World,
    history::{History, on_device},
};

const FIRST_PAUSE_MS: u32 = 1000;
const LONGEST_PAUSE_MS: u32 = 30_000;
/// A name is sent once its typing has paused for so long.
const TYPING_MS: u32 = 500;

#[derive(Default)]
pub(super) struct Sync {
    /// What is left to send of it.
    pub(super) parcel: Option<Parcel>,
    /// The start of a link that other devices can open.
    pub(super) site: Option<String>,
    pub(super) is_stale: bool,
    /// The relay has said that it has nothing of this player's.
    pub(super) is_unknown: bool,
    has_read_cookie: bool,
    /// The relay will not take the unsent games, which stay here.
    is_refused: bool,
    under_way: Option<(Ticket, Step)>,
    pause: Option<Ticket>,
    failures: u32,
}

enum Step {
    Merge,
    Rename(String),
    SendParcel(Bundle),
    SendGames(Vec<Token>),
    Refresh,
    ReadCookie,
    WriteCookie,
}

pub(super) enum Progress {
    Renamed,
    /// The relay has all that this browser had for it, and has given the statistics.
    UpToDate,
    Failed(Failure),
}

impl Sync {
    pub(super) fn wait_for_typing(&mut self, world: &mut World<'_>) {
        self.pause = Some(world.wake(TYPING_MS));
    }

    /// For when there is reason to think that the relay can be reached.
    pub(super) fn stop_pausing(&mut self) {
        self.pause = None;
    }

    pub(super) fn go_on(&mut self, history: &History, world: &mut World<'_>) {
        if self.under_way.is_none() && self.pause.is_none() {
            self.under_way = self
                .next(history, world)
                .map(|(request, step)| (world.fetch(request.by(world.key)), step));
        }
    }

    fn next(&mut self, history: &History, world: &World<'_>) -> Option<(Request, Step)> {
        let profile = Profile::load(world.storage, world.key);
        let upload = |bundle: &Bundle| Request::send(Method::Post, "/api/me/games", bundle);
        if let Some(key) = self.parcel.as_ref().and_then(|parcel| parcel.keys.last()) {
            return Some((merge_request(*key), Step::Merge));
        }
        if profile.name_on_relay == NameOnRelay::Outdated {
            let name = json!({ "name": shared::Name::clean(&profile.name) });
            return Some((
                Request::send(Method::Put, "/api/me", &name),
                Step::Rename(profile.name),
            ));
        }
        if let Some(parcel) = self.parcel.as_mut().filter(|parcel| parcel.finished.items() > 0) {
            let part = parcel.finished.take_request();
            return Some((upload(&part), Step::SendParcel(part)));
        }
        let mut unsent: Vec<Token> =
            history.unsent().filter(|_| !self.is_refused).take(Bundle::MAX_ITEMS).collect();
        if !unsent.is_empty() {
            let games =
                unsent.iter().filter_map(|&id| on_device::game(world.storage, id)).collect();
            let mut rest = Bundle { games, ..Bundle::default() };
            let part = rest.take_request();
            unsent.retain(|&id| rest.games.iter().all(|game| game.room != id));
            return Some((upload(&part), Step::SendGames(unsent)));
        }
        if std::mem::take(&mut self.is_stale) {
            return Some((Request::get("/api/me"), Step::Refresh));
        }
        match (self.has_read_cookie, &self.site) {
            (false, _) => Some((Request::get("/api/device"), Step::ReadCookie)),
            (true, None) => Some((cookie_request(People::load(world.storage)), Step::WriteCookie)),
            (true, Some(_)) => None,
        }
    }

    pub(super) fn hear(
        &mut self,
        ticket: Ticket,
        news: &News,
        history: &mut History,
        world: &mut World<'_>,
    ) -> Option<Progress> {
        self.pause.take_if(|pause| *pause == ticket);
        let (_, step) = self.under_way.take_if(|(own, _)| *own == ticket)?;
        let failure = match self.finish(&step, news, history, world) {
            Ok(progress) => {
                self.failures = 0;
                return progress;
            }
            Err(failure) => failure,
        };
        match (step, &mut self.parcel) {
            (Step::SendParcel(part), Some(parcel)) => parcel.finished.extend(part),
            (Step::SendGames(_), _) => self.is_refused = !failure.may_pass(),
            (Step::Refresh, _) => self.is_stale = true,
            _ => {}
        }
        self.pause =
            Some(world.wake((FIRST_PAUSE_MS << self.failures.min(5)).min(LONGEST_PAUSE_MS)));
        self.failures += 1;
        Some(Progress::Failed(failure))
    }

    fn finish(
        &mut self,
        step: &Step,
        news: &News,
        history: &mut History,
        world: &mut World<'_>,
    ) -> Result<Option<Progress>, Failure> {
        match step {
            Step::Merge => {
                news.body::<Me>()?;
                self.parcel.as_mut().map(|parcel| parcel.keys.pop());
            }
            Step::Rename(sent) => {
                news.body::<Me>()?;
                Profile::change(world.storage, world.key, |profile| {
                    if profile.name == *sent {
                        profile.name_on_relay = NameOnRelay::Same;
                    }
                });
                return Ok(Some(Progress::Renamed));
            }
            Step::SendParcel(_) => {
                news.body::<Uploaded>()?;
            }
            Step::SendGames(games) => {
                news.body::<Uploaded>()?;
                history.note_sent(games, world);
            }
            Step::Refresh => {
                let Me { name, statistics, known } = news.body()?;
                self.is_unknown = !known;
                Profile::change(world.storage, world.key, |profile| match name {
                    _ if profile.name_on_relay == NameOnRelay::Outdated => {}
                    Some(name) if Some(&name) == profile.given_name().as_ref() => {
                        profile.name_on_relay = NameOnRelay::Same
                    }
                    Some(name) => {
                        (profile.name, profile.name_on_relay) =
                            (name.to_string(), NameOnRelay::Same)
                    }
                    // Another device has erased it, or has had the player forgotten.
                    None if profile.name_on_relay == NameOnRelay::Same => {
                        (profile.name, profile.name_on_relay) =
                            (String::new(), NameOnRelay::Missing)
                    }
                    None if self.parcel.is_some() && profile.given_name().is_some() => {
                        profile.name_on_relay = NameOnRelay::Outdated
                    }
                    None => profile.name_on_relay = NameOnRelay::Missing,
                });
                if statistics.is_empty() {
                    on_device::remove_sent(world.storage);
                }
                history.set_statistics(&statistics, world.storage);
                let is_all_sent = self
                    .parcel
                    .as_ref()
                    .is_none_or(|parcel| parcel.keys.is_empty() && parcel.finished.items() == 0);
                return Ok((is_all_sent && !self.is_stale).then_some(Progress::UpToDate));
            }
            Step::ReadCookie => {
                // It may be all that is left of them, so it is never overwritten unread.
                let mut kept = news.body::<Device>()?.keys;
                People::change(world.storage, |people| {
                    kept.retain(|key| !people.contains(key));
                    people.extend(kept);
                });
                self.has_read_cookie = true;
                return Ok(None);
            }
            Step::WriteCookie => {
                self.site = Some(news.body::<Device>()?.site);
                return Ok(None);
            }
        }
        self.is_stale = true;
        Ok(None)
    }
}

pub(super) fn merge_request(key: Token) -> Request {
    Request::send(Method::Post, "/api/me/merge", &json!({ "key": key }))
}

pub(super) fn cookie_request(people: People) -> Request {
    Request::send(Method::Put, "/api/device", &people.for_cookie())
}
