//! A game against a program on TCP. The fleet stays in the browser, which answers each shot, and
//! the log changes only by the relay's entries.

mod advice;
mod client;
mod game;
mod screens;
mod unseen;

pub(super) use client::ProgramClient;
pub use game::Stop;
pub(crate) use game::{Program, ProgramGame};
pub(super) use unseen::Unseen;
