//! A crowd that looks for opponents all at once.

use std::time::Instant;

use futures::{StreamExt, future::join_all, stream};
use serde_json::json;

use crate::{
    measure::{AT_ONCE, UNLIMITED},
    support::{Client, Relay},
};

const SEEKERS: usize = 1000;

pub(crate) async fn run() {
    let relay = Relay::start(UNLIMITED).await;
    let mut seekers: Vec<Client> =
        stream::iter(0..SEEKERS).map(|_| relay.room()).buffered(AT_ONCE).collect().await;
    let began = Instant::now();
    let seeks = seekers.iter_mut().enumerate().map(async |(n, seeker)| {
        seeker.send(json!({"type": "seek", "key": format!("{n:032x}"), "name": "Sam", "game": {"kind": "battleship"}})).await;
        seeker.until("view").await;
    });
    join_all(seeks).await;
    println!("{SEEKERS} seekers were all in their rooms after {:.0?}", began.elapsed());
}
