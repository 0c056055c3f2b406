//! Who may ask, and what HTTP answers.

use serde_json::json;

use crate::support::{Client, Program, Relay, contains, room::create};

#[tokio::test]
async fn a_socket_needs_the_relays_own_origin_or_a_named_one() {
    let relay =
        Relay::start("--allow-origin http://localhost:8081 --public-url https://games.example.org")
            .await;
    for (origin, allowed) in [
        (format!("http://{}", relay.address).as_str(), true),
        ("http://localhost:8081", true),
        ("https://games.example.org", true),
        ("http://localhost:8082", false),
        ("https://games.example.org.example.net", false),
        ("null", false),
    ] {
        for game in ["mastermind", "battleship", "room"] {
            assert_eq!(
                Client::open(&relay.address, game, &[("origin", origin)]).await.is_ok(),
                allowed,
                "{origin}"
            );
        }
    }
}

#[tokio::test]
async fn a_host_name_must_be_known() {
    let relay = Relay::start("--public-url https://games.example.org").await;
    for (host, status) in [
        ("localhost:1", "200"),
        ("[::1]:1", "200"),
        ("GAMES.example.org", "200"),
        ("example.net", "403"),
    ] {
        contains(
            &relay.get("/api/leaderboard", &format!("Host: {host}\r\n")).await,
            &format!("HTTP/1.1 {status}"),
        );
    }
    assert!(Client::open(&relay.address, "battleship", &[("host", "example.net")]).await.is_err());
    contains(&relay.get("/healthz", "Host: example.net\r\n").await, "200 OK");
}

#[tokio::test]
async fn every_response_has_the_security_policy() {
    let relay = Relay::start("").await;
    for path in ["/", "/healthz", "/assets/gone.js"] {
        contains(
            &relay.get(path, "").await,
            "content-security-policy: default-src 'none'; script-src 'self' 'wasm-unsafe-eval';",
        );
    }
}

#[tokio::test]
async fn options_come_from_the_environment_and_the_database_has_a_default_place() {
    let home = tempfile::TempDir::new().unwrap();
    let prelude = format!(
        "unset XDG_DATA_HOME; export HOME='{}' RELAY_BIND=localhost:0",
        home.path().display()
    );
    let mut relay = Program::start(&prelude, "serve");
    let mut player = Client::open(&relay.address().await, "mastermind", &[]).await.unwrap();
    player.ask(json!({"type": "start"}), "game").await;
    contains(&relay.log(), &format!("are in {}", home.path().display()));
}

#[tokio::test]
async fn a_sub_path_is_in_every_link_whether_or_not_the_proxy_takes_it_off() {
    let relay = Relay::start("--public-url https://school.example/games/index.html").await;
    let host = relay.enter(create()).await;
    let link = format!("https://school.example/games/g/{}", host.id().as_str().unwrap());
    for prefix in ["", "/games"] {
        contains(&relay.json(&format!("{prefix}{}", host.path())).await, &link);
    }
    contains(&relay.get("/gameshealthz", "").await, "404");
}

#[tokio::test]
async fn an_empty_variable_counts_as_not_set() {
    let help = crate::support::run("serve --help").await.out;
    let names = help.split("[env: ").skip(1).map(|rest| rest.split('=').next().unwrap());
    let empty: Vec<String> = names.map(|name| format!("{name}=")).collect();
    assert!(empty.len() > 30 && empty.contains(&"RELAY_PUBLIC_URL=".into()));
    let relay = Relay::start_after(&format!("export {}", empty.join(" ")), "").await;
    contains(&relay.get("/healthz", "").await, "200 OK");
}

#[cfg(unix)]
#[tokio::test]
async fn a_bad_value_names_the_variable_that_it_came_from() {
    let mut relay = crate::support::Program::start("export RELAY_MAX_PLAYERS=ten", "serve");
    contains(&relay.end().await.err, "RELAY_MAX_PLAYERS");
}
