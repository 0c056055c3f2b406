//! The files that a teacher gets. Names and programs' output stay text in each.

mod mark;
mod page;
mod pairing;
mod reports;
mod tables;

pub(super) use self::{
    mark::Mark,
    page::page,
    pairing::{Pairing, Played},
    reports::{feedback, gradescope, junit, summary},
    tables::{marks, pairings},
};
