//! Judging a student's server of Mastermind's line protocol.

mod game;
mod record;
mod review;
mod rule;
mod scenes;
mod scoring;
mod server;
mod session;
mod wire;

use std::{fmt::Display, time::Duration};

use shared::{battleship::tcp::Address, report::Report};

pub(crate) use self::rule::Rule;
use self::session::Session;
use crate::{checked::Checked, program::Launch};

pub(crate) struct Check {
    pub(crate) address: Address,
    pub(crate) timeout: Duration,
    pub(crate) seed: u64,
    /// `None` for a server that someone else starts.
    pub(crate) launch: Option<Launch>,
}

impl Check {
    pub(crate) async fn run(&self) -> Checked<Rule> {
        let mut session = Session::new(self);
        loop {
            let outcome = scenes::play_all(&mut session).await;
            if !session.must_start_over() {
                return review::review(session, outcome.err()).await;
            }
            session = session.start_over().await;
        }
    }
}

/// For a check that could not begin.
pub(crate) fn refused(why: impl Display) -> Checked<Rule> {
    let mut report = Report::of_games(Vec::new(), false);
    for rule in Rule::MARKED {
        report.include(rule, false);
    }
    Checked::refused(report, why)
}
