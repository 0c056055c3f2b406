//! Waiting for the opponent.

use std::net::SocketAddr;

use client::battleship::{Cover, Invitation, Lobby, Screen, Wait};
use leptos::prelude::*;

use super::{parts::Shown, prompts::waiting, wire_log};
use crate::ui::{command, copy_field, group, invitation, live, nothing, paragraph, status, when};

pub(super) fn lobby(shown: Shown) -> AnyView {
    let lobby = move || match &shown.page.read().screen {
        Screen::Lobby(lobby) => lobby.clone(),
        _ => Lobby::default(),
    };
    let lines =
        vec![live(move || waiting(&lobby().wait).0.into()), live(move || waiting(&lobby().wait).1)];
    let card = vec![
        status(
            live(move || if lobby().wait == Wait::Cancelled { "" } else { "waiting" }.to_owned()),
            lines,
        ),
        shown.seeking(),
        shown.notes(),
        when(move || !lobby().addresses.is_empty(), move || listening(&lobby().addresses)),
        when(
            move || lobby().invitation.is_some(),
            move || {
                lobby()
                    .invitation
                    .map_or_else(nothing, |Invitation { link, code }| invitation(link, code))
            },
        ),
        shown.alert(),
        shown.offers(),
        shown.links(),
    ];
    group("lobby", vec![group("card", card), wire_log::wire_log(shown.game)])
}

pub(super) fn cover(shown: Shown, cover: &Cover) -> AnyView {
    let headline = format!("Pass the device to {}", super::words::at_device(cover.next));
    let shots: Vec<String> = cover
        .report
        .iter()
        .map(|shot| format!("{}: {}", shot.at, if shot.hit { "hit" } else { "miss" }))
        .collect();
    let lines = vec![live(move || headline.clone()), live(move || shots.join("; "))];
    group("lobby", vec![group("card", vec![status(live(String::new), lines), shown.offers()])])
}

fn listening(addresses: &[String]) -> AnyView {
    let Some((first, others)) = addresses.split_first() else { return nothing() };
    let mut children = vec![copy_field("Address to pass on", "Copy address", first.clone())];
    if !others.is_empty() {
        children.push(paragraph("muted", &format!("It can also use {}.", others.join(" or "))));
    }
    children
        .push(command("No program yet? Run", &format!("relay battleship bot --connect {first}")));
    if first.parse::<SocketAddr>().is_ok_and(|address| address.ip().is_loopback()) {
        let lead = "Only programs on this computer can call. To let a classmate in, restart the relay with";
        children.push(command(lead, "relay serve --lan"));
    }
    children.into_any()
}
