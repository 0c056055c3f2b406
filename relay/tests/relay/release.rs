//! What release af570dd stored and said keeps working. See `tests/released/af570dd/README.md`.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use futures::SinkExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Client, Peer, Relay, contains, listener, run};

/// Clients were told to ignore any other, so later releases may add them.
const RELEASED_TYPES: &str = "pong error replaced shutdown waiting game feedback over record \
    unseated table listening caller invitation entry friend report";

fn released(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released/af570dd").join(file)
}

/// A relay on a copy of the released database, whose games outlast the calendar.
async fn upgraded(options: &str) -> Relay {
    let mut relay = Relay::start("").await;
    relay.program.signal("TERM").await;
    relay.program.end().await;
    for suffix in ["db-wal", "db-shm"] {
        let _ = fs::remove_file(relay.file().with_extension(suffix));
    }
    fs::copy(released("games.db"), relay.file()).unwrap();
    relay.restart(&format!("--game-expiry 1e9 {options}")).await;
    relay
}

/// The value of each `$name$` in a transcript.
#[derive(Default)]
struct Names(HashMap<String, String>);

impl Names {
    fn fill(&self, text: &str) -> String {
        let fill =
            |text: String, (name, value): (_, &String)| text.replace(&format!("${name}$"), value);
        self.0.iter().fold(text.into(), fill)
    }

    /// Whether `now` holds all that `then` did. A new `$name$` takes the rest of its string.
    fn fits(&mut self, then: &Value, now: &Value) -> bool {
        match (then, now) {
            (_, Value::Number(_)) if then == "<number>" => true,
            (_, Value::Array(list)) if then == "<list>" => !list.is_empty(),
            (Value::String(then), Value::String(now)) => {
                let then = self.fill(then);
                let Some((start, name)) = then.split_once('$') else { return then == *now };
                let value = now.strip_prefix(start).filter(|value| !value.is_empty());
                value.map(|value| self.0.insert(name.replace('$', ""), value.into())).is_some()
            }
            (Value::Array(then), Value::Array(now)) => {
                then.len() == now.len() && then.iter().zip(now).all(|(a, b)| self.fits(a, b))
            }
            (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, then)| {
                match (key.as_str(), then, now.get(key)) {
                    // An error may say more than it did.
                    ("message", Value::String(then), Some(Value::String(now))) => {
                        now.contains(&self.fill(then))
                    }
                    (_, _, now) => now.is_some_and(|now| self.fits(then, now)),
                }
            }),
            _ => then == now,
        }
    }
}

async fn next_released(client: &mut Client) -> Option<Value> {
    loop {
        let message = client.recv().await?;
        if RELEASED_TYPES.split(' ').any(|kind| message["type"] == kind) {
            return Some(message);
        }
    }
}

async fn replay(file: &str) {
    let transcript = fs::read_to_string(released(file)).unwrap();
    let mut steps = (1..)
        .zip(transcript.lines())
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let serves = steps.next().unwrap().1.strip_prefix("relay serves ").unwrap();
    let (route, options) = serves.split_once(' ').unwrap_or((serves, ""));
    let (relay, (port, address)) = (upgraded(options).await, listener().await);
    let mut names = Names::default();
    names.0.extend([("relay".into(), relay.address.clone()), ("peer".into(), address)]);
    let (mut clients, mut peer) = (HashMap::<&str, Client>::new(), None::<Peer>);

    for (number, line) in steps {
        // Shown only on failure, where the last one is the step that hung or failed.
        println!("{file}:{number}: {line}");
        let mut words = line.splitn(3, ' ');
        let [who, verb, rest] = [(); 3].map(|()| words.next().unwrap_or_default());
        let bytes = || serde_json::from_str::<String>(rest).unwrap();
        match (who, verb) {
            ("relay", "runs") => {
                let ended = run(&format!("{rest} --db '{}'", relay.file().display())).await;
                assert_eq!(ended.code, Some(0), "{ended:?}");
            }
            ("relay", "stops") => relay.program.signal("TERM").await,
            ("peer", "accepts") => peer = Some(Peer::accept(&port).await),
            ("peer", "calls") => peer = Some(Peer::call(&names.fill(rest)).await),
            ("peer", ">") => peer.as_mut().unwrap().send(bytes()).await,
            ("peer", "<") => peer.as_mut().unwrap().receives(&bytes()).await,
            ("peer", "is-closed") => assert_eq!(peer.as_mut().unwrap().rest().await, ""),
            ("peer", "closes") => peer = None,
            (_, "closes") => drop(clients.remove(who).unwrap()),
            (_, ">") => {
                if !clients.contains_key(who) {
                    clients.insert(who, Client::open(&relay.address, route, &[]).await.unwrap());
                }
                let message = Message::text(names.fill(rest));
                clients.get_mut(who).unwrap().ws.send(message).await.unwrap();
            }
            (_, "<") => {
                let now = next_released(clients.get_mut(who).unwrap()).await.expect("a message");
                let fits = names.fits(&serde_json::from_str(rest).unwrap(), &now);
                assert!(fits, "{file}:{number}\nreleased: {}\n     now: {now}", names.fill(rest));
            }
            _ => panic!("{file}:{number} is no step"),
        }
    }
}

#[test]
fn a_reply_may_grow_but_not_shrink_or_change() {
    let then = json!({"token": "$t$", "n": "<number>", "day": null, "message": "No."});
    let now = json!({"token": "a", "n": 1, "day": null, "message": "No. Try this.", "new": 1});
    let mut names = Names::default();
    assert!(names.fits(&then, &now));
    for key in ["token", "n", "day", "message"] {
        let (mut changed, mut missing) = (now.clone(), now.clone());
        changed[key] = json!("b");
        missing.as_object_mut().unwrap().remove(key);
        assert!(!names.fits(&then, &changed) && !names.fits(&then, &missing), "{key}");
    }
}

#[tokio::test]
async fn every_stored_game_resumes_whole() {
    replay("mastermind-stored.txt").await;
}

#[tokio::test]
async fn games_start_and_stored_ones_are_played_to_their_end() {
    replay("mastermind-play.txt").await;
}

#[tokio::test]
async fn players_wait_in_line_and_hear_of_a_stop() {
    replay("mastermind-seats.txt").await;
}

#[tokio::test]
async fn an_idle_player_is_unseated() {
    replay("mastermind-idle.txt").await;
}

#[tokio::test]
async fn friends_play_reveal_rematch_and_leave() {
    replay("battleship-friends.txt").await;
}

#[tokio::test]
async fn a_program_is_dialled() {
    replay("battleship-connect.txt").await;
}

#[tokio::test]
async fn a_program_is_hosted() {
    replay("battleship-host.txt").await;
}

/// The week moves on, so only the lists of all time are known.
#[tokio::test]
async fn the_leaderboards_and_the_daily_counts_are_kept() {
    let relay = upgraded("").await;
    let answers = fs::read_to_string(released("http.txt")).unwrap();
    for (path, then) in answers.lines().map(|line| line.split_once(' ').unwrap()) {
        let (mut then, now): (Value, _) =
            (serde_json::from_str(then).unwrap(), relay.json(path).await);
        if then.as_object_mut().unwrap().remove("week").is_some() {
            assert!(now["week"].is_array(), "{now}");
        }
        assert!(Names::default().fits(&then, &now), "{path}\nreleased: {then}\n     now: {now}");
    }
}

#[tokio::test]
async fn the_commands_read_the_released_database_and_its_backup() {
    let folder = TempDir::new().unwrap();
    let [db, backup] = ["games.db", "backup.db"].map(|name| folder.path().join(name));
    fs::copy(released("games.db"), &db).unwrap();
    let copied = run(&format!("backup '{}' --db '{}'", backup.display(), db.display())).await;
    assert_eq!(copied.code, Some(0), "{copied:?}");

    let then = fs::read_to_string(released("scores-list.txt")).unwrap();
    for file in [db, backup] {
        let now = run(&format!("scores list --db '{}'", file.display())).await;
        assert_eq!(now.code, Some(0), "{now:?}");
        for mode in ["classic", "super"] {
            let start = then.find(&format!("{mode}, all time")).unwrap();
            let week = format!("{mode}, last seven days:");
            contains(&now.out, &then[start..then.find(&week).unwrap() + week.len()]);
        }
    }
}
