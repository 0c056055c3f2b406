//! The player's own page: their name, their statistics, their devices and their games as a file.

mod device_offer;
mod words;

use client::player::{BadFile, Intent, MAX_FILE_BYTES, Outcome, Player, Task, Topic};
use leptos::{prelude::*, task::spawn_local};
use shared::{
    Name, Route,
    mastermind::{Mode, message::Day},
    player::Statistics,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use crate::{
    battleship, browser,
    controller::{Controller, Part},
    mastermind::words::mode_name,
    profile::name_field,
    ui::{
        button, card, copy_field, group, keyed_view, link, live_text, local_link_warning, notice,
        paragraph, qr_code, redrawn, table, text,
    },
};

type Me = Part<Player>;

pub(crate) fn me_page(app: Controller) -> AnyView {
    let me: Me = app.part();
    let statistics = Memo::new(move |_| app.read().history.statistics.clone());
    let about =
        "There is no sign-up. This browser has a secret key, by which the relay knows your games.";
    let cards = vec![
        device_offer::device_offer(me),
        report(me, Topic::Link),
        group(
            "card",
            vec![
                name_field(app),
                paragraph("muted", about),
                link("button", "All your games", &Route::Games),
            ],
        ),
        redrawn(move || mastermind_statistics(&statistics.read())),
        redrawn(move || battleship::statistics(&statistics.read())),
        redrawn(move || {
            statistics.read().is_empty().then(|| {
                card("Your statistics", vec![paragraph("muted", "Finish a game to begin them.")])
            })
        }),
        devices(me),
        people(me),
        transfer(me),
        forgetting(me),
    ];
    view! { <div class="personal"><h1 tabindex="-1">"You"</h1>{cards}</div> }.into_any()
}

fn mastermind_statistics(statistics: &Statistics) -> Option<AnyView> {
    let row = |&mode: &Mode| {
        let tally = statistics.of_mode(mode)?;
        // A daily's streak ends with a day that is missed.
        let today = Some(Day::at(browser::now()));
        let figures = [tally.games, tally.wins, tally.streak_on(today), tally.longest_streak]
            .map(|n| n.to_string());
        Some([mode_name(mode).to_owned()].into_iter().chain(figures).collect())
    };
    let rows: Vec<Vec<String>> = Mode::ALL.iter().filter_map(row).collect();
    let heads = &["Mode", "Games", "Wins", "Streak", "Longest"];
    (!rows.is_empty())
        .then(|| card("Your Mastermind statistics", vec![table("tallies", heads, rows, None)]))
}

fn devices(me: Me) -> AnyView {
    let link = move || match &me.read().outcome {
        Some(Outcome::DeviceLink(route)) => Some(
            me.read()
                .site()
                .map_or_else(|| browser::whole_url(route), |site| format!("{site}{route}")),
        ),
        _ => None,
    };
    let shown = move || match link() {
        None => button("Add a device", move || me.act(Intent::AddDevice)),
        Some(link) => {
            browser::focus("[aria-label='Device link']");
            let warning = "Open it on the other device, or scan the code. Whoever has this link can play as you, so keep it private.";
            let parts = [
                paragraph("", warning),
                qr_code(&link, "The link as a QR code"),
                copy_field("Device link", "Copy link", link.clone()),
            ];
            group("stack", parts.into_iter().chain(local_link_warning(&link)).collect())
        }
    };
    let about = "Play as the same person on a phone and a laptop, with one list of games and one set of statistics.";
    card(
        "Your devices",
        vec![
            paragraph("muted", about),
            keyed_view(move || link().unwrap_or_default(), shown),
            report(me, Topic::Devices),
        ],
    )
}

fn people(me: Me) -> AnyView {
    let others = Memo::new(move |_| me.read().others.clone());
    let buttons = redrawn(move || {
        let switch = |(number, (key, name)): (usize, (_, Option<Name>))| {
            let name = name.map_or_else(|| format!("player {number}"), |name| name.to_string());
            button(&format!("Switch to {name}"), move || me.act(Intent::Switch(Some(key))))
        };
        let new = button("Add a person", move || me.act(Intent::Switch(None)));
        Some(group("actions", (2..).zip(others.get()).map(switch).chain([new]).collect()))
    });
    let about = "Each person has their own name, games and line on the leaderboard.";
    card(
        "People on this device",
        vec![paragraph("muted", about), buttons, report(me, Topic::People)],
    )
}

fn transfer(me: Me) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is a change too.
        input.set_value("");
        spawn_local(async move { me.act(Intent::Import(read(&file).await)) });
    };
    let import = view! {
        <label class="button">
            {text("Import")}
            <input class="unseen" type="file" accept=".json,application/json" on:change=chosen />
        </label>
    };
    let about = "A file takes your games to another relay, or keeps a copy. It holds your key, so keep it private: \
        whoever imports it becomes one player with you.";
    let question = redrawn(move || {
        let Some(Task::AskingWhose(name, _)) = &me.read().task else { return None };
        let question = format!(
            "This file is {name}'s. Importing it makes you and {name} one player, for good. If that is someone else, \
             press \"Add a person\" first, and import it as them."
        );
        let answer = |label, is_own| button(label, move || me.act(Intent::ImportAsOwn(is_own)));
        Some(notice(&question, vec![answer("Do not import", false), answer("That is me", true)]))
    });
    let buttons =
        group("actions", vec![button("Export", move || me.act(Intent::Export)), import.into_any()]);
    card(
        "Your games as a file",
        vec![paragraph("muted", about), buttons, question, report(me, Topic::File)],
    )
}

async fn read(file: &File) -> Result<String, BadFile> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(BadFile::TooLarge);
    }
    JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string())
        .ok_or(BadFile::Unreadable)
}

fn forgetting(me: Me) -> AnyView {
    let is_asked = RwSignal::new(false);
    let ask = move |asked: bool| {
        is_asked.set(asked);
        browser::keep_focus(".forget .button");
    };
    let question = move || match is_asked.get() {
        false => button("Forget me", move || ask(true)),
        true => notice(
            "Forget you for good, on every device? This cannot be undone.",
            vec![
                button("Keep my games", move || ask(false)),
                button("Yes, forget me", move || me.act(Intent::Forget)),
            ],
        ),
    };
    let about = "Deletes your name, your solo games, your statistics and your lines on the leaderboards. Those you \
        played with keep their games, with a nameless opponent.";
    let question =
        group("forget stack", vec![keyed_view(move || is_asked.get().to_string(), question)]);
    card("Leaving", vec![paragraph("muted", about), question, report(me, Topic::Forgetting)])
}

/// What is under way or has come of it, beside the button that asked for it.
fn report(me: Me, topic: Topic) -> AnyView {
    let said = Memo::new(move |_| {
        let player = Some(me.read()).filter(|player| player.topic == topic)?;
        let under_way = player.task.as_ref().map(|task| Ok(words::under_way(task).to_owned()));
        under_way.or(player.outcome.as_ref().map(words::outcome))
    });
    let done = move || said.get().and_then(Result::ok).unwrap_or_default();
    view! {
        <p class="done" class:unseen=move || done().is_empty() aria-live="polite">{live_text(done)}</p>
        {redrawn(move || Some(notice(&said.get()?.err()?, Vec::new())))}
    }
    .into_any()
}
