//! The page's machines in simulated tabs, against the real rules.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod battleship;
mod mastermind;
mod tab;
