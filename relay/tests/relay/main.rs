//! Tests of the real binary, over real sockets. They are one program, so that they link once.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod backups;
mod check;
mod class;
mod clock;
mod database;
mod disk;
mod faults;
mod growth;
mod habits;
mod limits;
mod lines;
mod mastermind;
mod odds;
mod owner;
mod players;
mod privacy;
mod programs;
mod proxy;
mod races;
mod release;
mod rooms;
mod rooms_faults;
mod rooms_limits;
mod rooms_secrecy;
mod running;
mod scores;
mod seats;
mod solo;
mod solve;
mod support;
mod uploads;
mod watch;
mod web;
