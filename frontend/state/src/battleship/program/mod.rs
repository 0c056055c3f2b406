//! A game against a program on TCP. The fleet stays in the browser, which answers each shot, and
//! the log changes only by the relay's entries.

mod advice;
mod call;
mod exchange;
mod screens;

pub(super) use call::Call;
pub(super) use exchange::{Exchange, Program};
