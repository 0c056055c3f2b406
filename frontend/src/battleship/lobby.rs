//! Waiting for the opponent.

use leptos::prelude::*;
use shared::battleship::message::Invitation;

use super::{
    Battleship,
    game::Opponent,
    prompts,
    state::{Line, State},
    wire_log,
};
use crate::ui::{
    button, command, copy_field, group, live, notice, paragraph, redrawn, status, when,
};

/// The clear border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

pub(super) fn lobby(game: Battleship) -> AnyView {
    let lines = [0, 1].map(|line| {
        live(move || describe(&game.read()).map(|lines| lines[line].clone()).unwrap_or_default())
    });
    let card = vec![
        status(live(|| "waiting".to_owned()), lines.into()),
        when(
            move || !game.read().live.listening.is_empty(),
            move || listening(&game.read().live.listening),
        ),
        when(
            move || game.read().live.invitation.is_some(),
            move || {
                game.read().live.invitation.iter().map(invitation).collect::<Vec<_>>().into_any()
            },
        ),
        redrawn(move || prompts::advice(game)),
        button("Cancel", move || game.change(State::leave)),
    ];
    let has_wire = move || {
        game.read().game().is_some_and(|game| game.program().is_some() && game.log.last() > 0)
    };
    group("lobby", vec![group("card", card), when(has_wire, move || wire_log::wire_log(game))])
}

fn describe(state: &State) -> Option<[String; 2]> {
    let game = state.game()?;
    let (headline, detail) = match &game.opponent {
        _ if state.live.line == Line::Replaced => ("Paused", String::new()),
        _ if state.live.line == Line::Down => {
            ("Reconnecting…", "The relay cannot be reached. The page keeps trying.".into())
        }
        Opponent::Program(program) => match &program.address {
            Some(address) if state.live.seated => {
                ("Connected", format!("Waiting for {address} to send its name."))
            }
            Some(address) => ("Connecting…", format!("Calling {address}.")),
            None => ("Waiting for a program", "Have it connect to this address.".into()),
        },
        Opponent::Friend(friendly) if friendly.invitation.is_none() => {
            ("Waiting for your friend", "Send this link, or let them scan the code.".into())
        }
        _ => ("Joining the game…", String::new()),
    };
    Some([headline.to_owned(), detail])
}

fn listening(addresses: &[String]) -> AnyView {
    let Some((first, others)) = addresses.split_first() else { return crate::ui::nothing() };
    let mut children = vec![copy_field("Address to pass on", "Copy address", first.clone())];
    if !others.is_empty() {
        children.push(paragraph("muted", &format!("It can also use {}.", others.join(" or "))));
    }
    children
        .push(command("No program yet? Run", &format!("relay battleship bot --connect {first}")));
    children.into_any()
}

fn invitation(Invitation { link, qr, local }: &Invitation) -> AnyView {
    let mut path = String::new();
    for (y, row) in (QUIET_ZONE..).zip(qr) {
        row.match_indices('1')
            .for_each(|(x, _)| path += &format!("M{} {y}h1v1h-1z", x + QUIET_ZONE));
    }
    let side = qr.len() + 2 * QUIET_ZONE;
    let only_here = "Only this computer can open the link.";
    let cure =
        || command("For a friend on your network, restart the relay with", "relay serve --lan");
    let mut children = vec![
        view! { <svg class="qr" viewBox=format!("0 0 {side} {side}") role="img" aria-label="The link as a QR code"><path d=path /></svg> }.into_any(),
        copy_field("Invitation link", "Copy link", link.clone()),
    ];
    children.extend(local.then(|| notice(only_here, vec![cure()])));
    children.into_any()
}
