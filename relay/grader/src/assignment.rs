//! The two things that a class may be set, and what marking needs to know of each.

use std::net::Ipv4Addr;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use shared::{
    Name,
    battleship::tcp::{Address, Role, Side},
    report::ReportRule,
};

use crate::{
    battleship::{self, Direction, PeerTarget, Verbosity},
    checked::id_of,
    class::Terms,
    marks::RoleResult,
    mastermind,
    program::Launch,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Assignment {
    Battleship,
    Mastermind,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RuleName {
    pub(crate) id: String,
    pub(crate) words: String,
}

impl Assignment {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Battleship => "Battleship",
            Self::Mastermind => "Mastermind",
        }
    }

    pub(crate) fn roles(self) -> &'static [Role] {
        match self {
            Self::Battleship => &[Role::Listener, Role::Connector],
            Self::Mastermind => &[Role::Listener],
        }
    }

    /// Those that earn points, in the report's order.
    pub(crate) fn rules(self) -> Vec<RuleName> {
        match self {
            Self::Battleship => battleship::strict_rules().into_iter().map(RuleName::of).collect(),
            Self::Mastermind => mastermind::Rule::MARKED.map(RuleName::of).into(),
        }
    }

    /// `points` are in the order of [`rules`](Self::rules).
    pub(crate) async fn check(
        self,
        terms: &Terms,
        role: Role,
        launch: &Launch,
        seed: u64,
        points: &[f64],
    ) -> Result<RoleResult> {
        Ok(match self {
            Self::Battleship => {
                let checked = battleship_check(terms, role, launch, seed)?.run(&|_| ()).await;
                RoleResult::new(role.word(), checked, &battleship::strict_rules(), points)
            }
            Self::Mastermind => {
                let check = mastermind::Check {
                    address: own_address(terms)?,
                    timeout: terms.timeout,
                    seed,
                    launch: Some(launch.clone()),
                };
                RoleResult::new("server", check.run().await, &mastermind::Rule::MARKED, points)
            }
        })
    }
}

impl RuleName {
    fn of(rule: impl ReportRule) -> Self {
        Self { id: id_of(rule), words: rule.words().into() }
    }
}

pub(crate) fn battleship_check(
    terms: &Terms,
    role: Role,
    launch: &Launch,
    seed: u64,
) -> Result<battleship::Check> {
    let direction = match role {
        Role::Connector => Direction::Listen((Ipv4Addr::LOCALHOST, terms.port.unwrap_or(0)).into()),
        Role::Listener => Direction::Dial(own_address(terms)?),
    };
    Ok(battleship::Check {
        target: PeerTarget { direction, name: Name::clean("Pegboard"), settings: terms.settings },
        losers: &[Side::Them],
        strict: true,
        timeout: terms.timeout,
        peer_fleet: terms.fleet,
        shows_fleet: false,
        seed,
        verbosity: Verbosity::Silent,
        launch: Some(launch.clone()),
    })
}

/// Where the program is to listen. Port 0 means any.
pub(crate) fn own_address(terms: &Terms) -> Result<Address> {
    Ok(format!("127.0.0.1:{}", terms.port.unwrap_or(0)).parse()?)
}
