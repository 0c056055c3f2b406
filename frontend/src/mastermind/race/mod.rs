//! Races and challenges.

mod host;
mod page;
mod setup;
mod standings;
mod words;

pub(crate) use self::page::race_page;
