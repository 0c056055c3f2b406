//! Waiting for the opponent.

use std::net::SocketAddr;

use client::battleship::{Cover, Lobby, Screen, Wait};
use leptos::prelude::*;

use super::{
    parts::{AlertBox, Extras, Notes, Offers, Seeking, Shown},
    prompts::waiting,
    protocol::Protocol,
    words::at_device,
};
use crate::{
    language::t,
    ui::{Command, CopyField, Glyph, Icon, Invitation, Status},
};

#[component]
pub(super) fn LobbyScreen(shown: Shown) -> impl IntoView {
    let lobby = Memo::new(move |_| {
        if let Screen::Lobby(lobby) = &shown.page.read().screen {
            lobby.clone()
        } else {
            Lobby::default()
        }
    });
    let lines = vec![
        Signal::derive(move || waiting(&lobby.read().wait).0),
        Signal::derive(move || waiting(&lobby.read().wait).1),
    ];
    let (addresses, invitation) = (
        Memo::new(move |_| lobby.read().addresses.clone()),
        Memo::new(move |_| lobby.read().invitation.clone()),
    );
    view! {
        <div class="lobby">
            <div class="card">
                <Status lines mood=move || if lobby.read().wait == Wait::Cancelled { "" } else { "waiting" } />
                <Seeking shown />
                {move || view! { <Listening addresses=addresses.get() /> }}
                {move || invitation.get().map(|invitation| view! { <Invitation link=invitation.link code=invitation.code /> })}
                <Notes shown />
                <AlertBox shown />
                <div class="actions"><Offers shown /></div>
                <Extras shown />
            </div>
            <Protocol game=shown.game />
        </div>
    }
}

#[component]
pub(super) fn CoverScreen(shown: Shown, cover: Cover) -> impl IntoView {
    let shots: Vec<String> = cover
        .report
        .iter()
        .map(|shot| {
            format!("{}: {}", shot.at, t!("cell", state = if shot.hit { "hit" } else { "miss" }))
        })
        .collect();
    let lines =
        [t!("pass-device-to", name = at_device(cover.next)), shots.join("; ")].map(Signal::stored);
    view! {
        <div class="lobby">
            <div class="card cover">
                <Icon glyph=Glyph::Device />
                <Status lines=lines.into() />
                <div class="actions"><Offers shown /></div>
            </div>
        </div>
    }
}

#[component]
fn Listening(addresses: Vec<String>) -> impl IntoView {
    let (first, others) = addresses.split_first()?;
    let (value, line) = (first.clone(), format!("relay battleship bot --connect {first}"));
    let others = (!others.is_empty()).then(|| t!("other-addresses", addresses = others.join(", ")));
    let is_local = first.parse::<SocketAddr>().is_ok_and(|address| address.ip().is_loopback());
    Some(view! {
        <CopyField label=t!("address-to-pass-on") action=t!("copy-address") value />
        {others.map(|others| view! { <p class="muted">{others}</p> })}
        <Command lead=t!("no-program-run") line />
        {is_local.then(|| view! { <Command lead=t!("let-classmate-in") line="relay serve --lan" /> })}
    })
}
