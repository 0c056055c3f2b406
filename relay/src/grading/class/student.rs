//! One submission, and its check.

use std::{net::Ipv4Addr, time::Duration};

use shared::{
    Name,
    battleship::{
        Fleet,
        tcp::{Role, Rule, Settings, Side},
    },
};

use crate::{
    grading::{
        check::{Check, Checked},
        program::Launch,
    },
    peer::{Direction, PeerTarget, Verbosity},
};

pub(in crate::grading) struct Student {
    /// The folder's, safe to print.
    pub(in crate::grading) name: String,
    pub(in crate::grading) build: Option<Launch>,
    /// For each role that the program is to take.
    pub(in crate::grading) roles: Vec<(Role, Launch)>,
    /// Hard-coded in the program.
    pub(in crate::grading) port: Option<u16>,
    pub(in crate::grading) timeout: Duration,
    pub(in crate::grading) settings: Settings,
    pub(in crate::grading) fleet: Option<Fleet>,
    /// For every rule, in the report's order.
    pub(in crate::grading) points: Vec<(Rule, f64)>,
}

impl Student {
    /// Unless it is `strict`, one game that the check means to win.
    pub(in crate::grading) async fn check(
        &self,
        role: Role,
        launch: &Launch,
        seed: u64,
        strict: bool,
    ) -> Checked {
        let (ip, port) = (Ipv4Addr::LOCALHOST, self.port.unwrap_or(0));
        let direction = match (role, format!("{ip}:{port}").parse()) {
            (Role::Connector, _) => Direction::Listen((ip, port).into()),
            (Role::Listener, Ok(address)) => Direction::Dial(address),
            (Role::Listener, Err(error)) => return Checked::refused(error),
        };
        let check = Check {
            target: PeerTarget {
                direction,
                name: Name::clean("Pegboard"),
                settings: self.settings,
            },
            losers: &[Side::Them],
            strict,
            timeout: self.timeout,
            peer_fleet: self.fleet,
            shows_fleet: false,
            seed,
            verbosity: Verbosity::Silent,
            launch: Some(launch.clone()),
        };
        check.run(&|_| ()).await
    }
}
