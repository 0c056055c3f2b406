//! A room's players, and the names under which they are shown.

use std::sync::Arc;

use crate::{key::KeyHash, name::Name};

const TRAITS: [&str; 32] = [
    "Amber", "Bold", "Brave", "Bright", "Calm", "Clever", "Cosmic", "Daring", "Eager", "Fancy",
    "Gentle", "Golden", "Happy", "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry", "Mighty",
    "Nimble", "Noble", "Plucky", "Proud", "Quick", "Royal", "Silver", "Snowy", "Sunny", "Swift",
    "Wise", "Witty",
];
const ANIMALS: [&str; 33] = [
    "Badger", "Bison", "Condor", "Crane", "Dolphin", "Eagle", "Falcon", "Finch", "Fox", "Gecko",
    "Heron", "Ibis", "Jaguar", "Koala", "Lemur", "Lion", "Llama", "Lynx", "Moose", "Orca", "Otter",
    "Owl", "Panda", "Penguin", "Puffin", "Raven", "Robin", "Seal", "Swan", "Tiger", "Toucan",
    "Wolf", "Zebra",
];

/// Its members are shared, since a room is copied for each change.
#[derive(Clone, Default)]
pub(super) struct Roster(Vec<Arc<Member>>);

#[derive(Clone)]
pub(super) struct Member {
    pub(super) key: KeyHash,
    pub(super) name: Name,
    pub(super) renames: u8,
    /// The host of a race chose the name, so it stays.
    pub(super) was_named_by_host: bool,
    pub(super) acted: u32,
}

impl Roster {
    pub(super) fn add(&mut self, key: KeyHash, name: Name) {
        self.0.push(Arc::new(Member { key, name, renames: 0, was_named_by_host: false, acted: 0 }));
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn get(&self, seat: usize) -> Option<&Member> {
        self.0.get(seat).map(Arc::as_ref)
    }

    pub(super) fn change(&mut self, seat: usize, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.0.get_mut(seat) {
            change(Arc::make_mut(member));
        }
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = KeyHash> {
        self.0.iter().map(|member| member.key)
    }

    /// `name`, with a number if a player other than the one in seat `own` has it.
    pub(super) fn distinct(&self, name: Name, own: Option<usize>) -> Name {
        let is_taken = |name: &Name| {
            let mut members = self.0.iter().enumerate();
            members.any(|(seat, member)| {
                member.name.as_str().eq_ignore_ascii_case(name.as_str()) && Some(seat) != own
            })
        };
        let stem: String = name.as_str().chars().take(Name::MAX_CHARS - 6).collect();
        let earlier = self.0.iter().take(own.unwrap_or(usize::MAX));
        let twins = earlier.filter(|member| member.name.as_str().starts_with(&stem));
        let numbered = (twins.count().max(1) + 1..).map(|n| Name::clean(&format!("{stem} {n}")));
        std::iter::once(name.clone()).chain(numbered).find(|name| !is_taken(name)).unwrap_or(name)
    }
}

/// No two seats of a room get the same one, since the two lists' lengths share no factor. `seed` is the room's.
pub(super) fn nickname(seat: usize, seed: u8) -> Name {
    let (turn, lap) = (seat + usize::from(seed), seat / (TRAITS.len() * ANIMALS.len()));
    let number = if lap == 0 { String::new() } else { (lap + 1).to_string() };
    Name::clean(&format!(
        "{} {} {number}",
        TRAITS[turn * 7 % TRAITS.len()],
        ANIMALS[turn * 5 % ANIMALS.len()]
    ))
}
