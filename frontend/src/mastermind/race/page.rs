//! A room's page, for its host, its players and whoever watches.

use client::mastermind::{Together, together::Intent};
use leptos::prelude::*;
use shared::{
    Route,
    mastermind::{Board, race::Phase},
    room::Action,
};

use super::{host, setup, standings, words};
use crate::{
    browser,
    mastermind::{
        board::playfield,
        controller::Races,
        desk::{Desk, Move, Position},
        hands::focus_board,
        pegs,
        review::review,
        rules::scoring,
        together::challenge_button,
        words::mistake,
    },
    profile::{name_field, name_field_if_nameless},
    refusals,
    ui::{
        button, card, checkbox, confetti, download_link, effect, fold, form, group, invitation,
        keyed_view, link, live, live_text, nothing, notice, paragraph, redrawn, status, submit,
        when,
    },
};

pub(crate) fn race_page(races: Races) -> AnyView {
    let is_challenge = move || races.app.read().route() == Some(&Route::Challenge);
    let screen = move || match &races.read().room {
        Some(room) => format!("{:?} {}", room.id().map(|id| id.to_string()), room.is_projector()),
        None => is_challenge().to_string(),
    };
    let content = keyed_view(screen, move || {
        browser::show_screen("h1");
        match races.is(|visit| visit.room.is_some()) {
            true => room(races),
            false if is_challenge() => setup::challenge(races, desk(races)),
            false => setup::race(races),
        }
    });
    view! { <h1 class="unseen" tabindex="-1">"Mastermind together"</h1> {content} }.into_any()
}

fn desk(races: Races) -> Desk {
    let act = move |made| match made {
        Move::Edit(edit) => races.act(Intent::Edit(edit)),
        Move::Submit => races.act(Intent::Submit),
        Move::Escape => {}
    };
    Desk::new(live(move || position(&races.read())), Box::new(act))
}

/// The secret that is being set, or else the player's own board.
fn position(visit: &Together) -> Option<Position> {
    if let Some((board, draft, wrong)) = visit.picking.clone() {
        let problem = mistake(wrong, board);
        let board = Board::new(board.pegs(), board.colours(), 1, board.repeats()).ok()?;
        return Some(Position {
            board,
            rows: Vec::new(),
            draft: Some(draft),
            secret: None,
            problem,
        });
    }

    let race = visit.race().filter(|race| {
        !visit.hides_secret() && visit.own().is_some() && (race.is_on() || !race.rows.is_empty())
    })?;
    Some(Position {
        board: race.board,
        rows: race.rows.clone(),
        draft: visit.pad.draft().cloned(),
        secret: race.secret,
        problem: mistake(visit.pad.mistake, race.board),
    })
}

fn room(races: Races) -> AnyView {
    let desk = desk(races);
    let lines = [words::headline, words::detail, words::news]
        .map(|line| live(move || races.look(line).unwrap_or_default()));
    let phase = move || races.look(|visit| Some(visit.race()?.phase));
    let mood = move || match phase() {
        Some(Phase::Countdown) => "counting",
        _ if races.is(|visit| visit.own().is_some_and(|own| own.won)) => "won",
        _ => "",
    };
    let clock = live_text(move || races.look(words::clock).unwrap_or_default());
    let top = vec![
        status(live(move || mood().into()), lines.into()),
        view! { <p class="clock" role="timer">{clock}</p> }.into_any(),
        redrawn(move || races.look(|visit| Some(notice(&problem(visit)?, Vec::new())))),
        // A board of one's own shows it otherwise.
        redrawn(move || {
            let secret = races
                .look(|visit| visit.race()?.secret.filter(|_| !visit.hides_secret()))
                .filter(|_| desk.get().is_none())?;
            Some(group(
                "better",
                vec![pegs::mark("title", "The secret".into()), pegs::small_code(secret)],
            ))
        }),
    ];
    let is_picking = move || races.read().picking.is_some();
    let board = keyed_view(
        move || format!("{} {}", desk.get().is_some(), is_picking()),
        move || match desk.get() {
            Some(_) if is_picking() => {
                let beside = group(
                    "actions",
                    vec![
                        secret_switch(races),
                        button("Cancel", move || races.act(Intent::Pick(None))),
                    ],
                );
                view! { <div class="masker" class:masked=move || !races.read().shows_secret>{setup::picker(desk, beside)}</div> }.into_any()
            }
            Some(Position { board, .. }) => group(
                "playfield",
                vec![playfield(desk, board, "Guess", Box::new(|| [nothing(), nothing()]))],
            ),
            None => nothing(),
        },
    );
    let is_playing = move || races.is(|visit| visit.pad.draft().is_some());
    let side = vec![
        when(move || races.is(may_join), move || join(races)),
        when(move || races.is(is_host), move || host::controls(races)),
        keyed_view(move || races.look(shown_code).unwrap_or_default(), move || invite(races)),
        when(
            move || races.is(|visit| visit.view().is_some_and(|view| !view.other_seats.is_empty())),
            move || button("Switch seats", move || races.act(Intent::SwitchSeat)),
        ),
        when(
            move || races.is(|visit| visit.is_challenge() && visit.seat() == Some(0)),
            move || secret_switch(races),
        ),
        standings::standings(races),
        standings::rounds(races),
        when(
            move || races.is(|visit| visit.race().is_some_and(|race| race.secret.is_some())),
            move || afterwards(races),
        ),
        when(move || !races.is(Together::hides_secret), move || standings::boards(races)),
        keyed_view(
            move || races.look(words::review_title).unwrap_or_default(),
            move || reviewed(races),
        ),
        when(move || is_playing() || races.is(is_early), move || help(races)),
    ];
    // Each round starts at the top, and ends there.
    let stage = Memo::new(move |_| phase().map_or(0, |phase| 1 + phase as usize));
    effect(move |_| {
        stage.with(|_| ());
        if untrack(is_playing) { focus_board() } else { browser::show_screen("h1") }
    });
    let class = move || {
        let stage = if desk.get().is_some() { "" } else { " stage" };
        let begun = if phase() == Some(Phase::Lobby) || races.is(Together::is_challenge) {
            ""
        } else {
            " begun"
        };
        let projector = if races.is(|visit| visit.is_projector()) { " projector" } else { "" };
        ["mastermind race", stage, begun, projector].concat()
    };
    view! { <div class=live(class)>{group("top", top)} {board} {group("side", side)}</div> }
        .into_any()
}

fn secret_switch(races: Races) -> AnyView {
    checkbox(
        "Show the secret",
        move || races.read().shows_secret,
        move |on| races.act(Intent::ShowSecret(on)),
    )
}

fn problem(visit: &Together) -> Option<String> {
    let nameless = visit.lacks_name.then(|| "Type your name first, for the standings.".into());
    nameless.or(visit.room.as_ref()?.refusal.as_ref().map(refusals::refusal))
}

fn is_host(visit: &Together) -> bool {
    visit.seat() == Some(0) && !visit.is_challenge()
}

fn may_join(visit: &Together) -> bool {
    !visit.is_projector()
        && visit.view().is_some_and(|view| view.you.is_none() && view.code.is_some())
}

/// There is time to read the rules.
fn is_early(visit: &Together) -> bool {
    !visit.is_projector()
        && !is_host(visit)
        && visit.race().is_some_and(|race| race.phase == Phase::Lobby)
}

/// For whoever asks others in.
fn shown_code(visit: &Together) -> Option<String> {
    let view = visit.view().filter(|view| view.you == Some(0) || visit.is_projector())?;
    Some(view.code?.to_string())
}

fn invite(races: Races) -> AnyView {
    let drawn = |visit: &Together| {
        let (code, link) = (shown_code(visit)?, visit.view()?.link.clone());
        let title = if visit.is_challenge() { "Send it to a friend" } else { "Join in" };
        let name = name_field_if_nameless(races.app).filter(|_| visit.is_challenge());
        Some(group(
            "invite",
            vec![card(title, name.into_iter().chain([invitation(link, code)]).collect())],
        ))
    };
    races.look(drawn).unwrap_or_else(nothing)
}

fn join(races: Races) -> AnyView {
    let label =
        if races.is(Together::is_challenge) { "Take the challenge" } else { "Join the race" };
    group(
        "card",
        vec![form(vec![name_field(races.app), submit(label)], move || races.act(Intent::Join))],
    )
}

fn reviewed(races: Races) -> AnyView {
    let Some(title) = races.look(words::review_title) else { return nothing() };
    let player = races.look(|visit| visit.reviewed).unwrap_or(0);
    let read = move || {
        races
            .look(|visit| Some((visit.race()?.standing(player)?.rows.clone(), visit.coach.clone())))
    };
    review(&title, live(read), Box::new(move || races.act(Intent::Review(player))))
}

/// Once the secret is out.
fn afterwards(races: Races) -> AnyView {
    redrawn(move || {
        races.look(|visit| {
            let (race, own) = (visit.race()?, visit.own());
            let mut actions = Vec::new();
            if !visit.is_challenge() {
                actions.push(download_link(
                    "Save results as CSV",
                    &format!("/api/rooms/{}/results.csv", visit.view()?.room),
                ));
            }
            // In the middle of a race, it would take the player out of the room.
            if race.phase == Phase::Over && !visit.is_projector() {
                let played = own
                    .and_then(|own| own.millis)
                    .filter(|_| !visit.is_challenge() && !race.rows.is_empty());

                actions.extend(played.map(|_| challenge_button(races.app)));
                actions.push(link("button", "Host a race", &Route::Race));
                actions.push(link("button", "Play alone", &Route::Mastermind(None)));
                actions.extend(
                    own.filter(|own| own.won && own.place == 1 && race.racers > 1 && race.done > 1)
                        .map(|_| confetti()),
                );
            }
            Some(group("actions", actions))
        })
    })
}

fn help(races: Races) -> AnyView {
    let repeats = races.is(|visit| visit.race().is_some_and(|race| race.board.repeats()));
    let give_up = move || {
        let yes = button("Yes, give up", move || races.act(Intent::Act(Action::Resign)));
        fold(
            "Give up",
            vec![paragraph("muted", "You cannot go on with this secret afterwards."), yes],
        )
    };
    card(
        "How to play",
        vec![
            scoring(repeats),
            when(move || races.is(|visit| visit.pad.draft().is_some()), give_up),
        ],
    )
}
