//! Lists of a player's games, and the page that has all of them.

mod thumbnail;
mod words;

use client::{
    Intent,
    history::{Filter, Listed, Status},
};
use leptos::prelude::*;
use shared::{Route, player::Kind};

use crate::{
    controller::Controller,
    refusals,
    ui::{anchor, button, choice, group, link, list, notice, paragraph, redrawn, text, when},
};

const KINDS: [(Option<Kind>, &str); 5] = [
    (None, "All"),
    (Some(Kind::Mastermind), "Solo"),
    (Some(Kind::Battleship), "Battleship"),
    (Some(Kind::Race), "Races"),
    (Some(Kind::Challenge), "Challenges"),
];
const STATUSES: [(Option<Status>, &str); 4] = [
    (None, "Any"),
    (Some(Status::Open), "Open"),
    (Some(Status::Won), "Won"),
    (Some(Status::Lost), "Lost"),
];

pub(crate) fn games_page(app: Controller) -> AnyView {
    let filter = move || {
        app.read().history.catalogue.as_ref().map(|catalogue| catalogue.filter).unwrap_or_default()
    };
    let kinds = choice(
        "Kind of game",
        &KINDS.map(|(_, label)| label),
        move || KINDS.iter().position(|&(kind, _)| kind == filter().kind).unwrap_or(0),
        move |index| app.act(Intent::Filter(Filter { kind: KINDS[index].0, ..untrack(filter) })),
    );
    let statuses = choice(
        "Result",
        &STATUSES.map(|(_, label)| label),
        move || STATUSES.iter().position(|&(status, _)| status == filter().status).unwrap_or(0),
        move |index| {
            app.act(Intent::Filter(Filter { status: STATUSES[index].0, ..untrack(filter) }))
        },
    );
    let games = Memo::new(move |_| app.read().history.all_games());
    let end = redrawn(move || {
        let state = app.read();
        let (catalogue, more) =
            (state.history.catalogue.as_ref()?, move || app.act(Intent::MoreGames));
        Some(match &catalogue.failure {
            Some(_) if state.history.is_offline => return None,
            Some(failure) => notice(&refusals::failure(failure), vec![button("Try again", more)]),
            None if catalogue.has_more() => button("Show more", more),
            None if !games.read().is_empty() => return None,
            None if catalogue.is_loading() => paragraph("muted", "Loading…"),
            None if catalogue.filter != Filter::default() => {
                paragraph("muted", "None of your games is of that kind.")
            }
            None => group(
                "stack",
                vec![
                    paragraph("muted", "You have no games yet."),
                    link("button primary", "Play one", &Route::Home),
                ],
            ),
        })
    });
    let listed = redrawn(move || game_list("All your games", &games.read()));
    view! {
        <div class="personal">
            <h1 tabindex="-1">"All your games"</h1>
            {offline_note(app)}
            {group("actions", vec![kinds, statuses])}
            {group("card", vec![listed, end])}
        </div>
    }
    .into_any()
}

pub(crate) fn offline_note(app: Controller) -> AnyView {
    let note = "The relay cannot be reached, so these are your games as they were last seen. Practice, Custom and \
        Battleship against the computer work without it.";
    when(move || app.read().history.is_offline, move || notice(note, Vec::new()))
}

/// `None` if there are none.
pub(crate) fn game_list(label: &'static str, games: &[Listed]) -> Option<AnyView> {
    let line = |Listed { address, summary }: &Listed| {
        let (class, standing) = words::badge(summary);
        let (instant, date) = words::date(summary.at);
        let parts = vec![
            thumbnail::thumbnail(&summary.game),
            group(
                "",
                vec![
                    paragraph("title", &words::title(summary)),
                    paragraph("muted", &words::detail(summary)),
                ],
            ),
            group(
                "end",
                vec![
                    paragraph(class, standing),
                    view! { <time datetime=instant>{text(date)}</time> }.into_any(),
                ],
            ),
        ];
        anchor("", address, parts)
    };
    (!games.is_empty()).then(|| list("games", label, games.iter().map(line).collect()))
}
