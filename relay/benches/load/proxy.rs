//! A shot and its answer: through the relay, through websockify, and over TCP alone.
//!
//! One thread plays both ends with blocking sockets, and the three routes take turns game by game.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    process::Stdio,
    time::{Duration, Instant},
};

use serde_json::json;
use tokio::process::Command;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client::client_with_config};

use crate::{
    measure::{UNLIMITED, percentile},
    support::{Client, Relay, eventually},
};

const GAMES: usize = 60;
/// The top six rows, which leaves the peer room for its fleet.
const SHOTS: u16 = 60;

type Page = WebSocket<TcpStream>;

pub(crate) async fn run() {
    let (relay, peer) =
        (Relay::start(&format!("{UNLIMITED} --allow-peer 127.0.0.1")).await, free_port());
    let (target, source) = (address(&peer), address(&free_port()));
    let mut websockify = Command::new("websockify");
    websockify.args([&source, &target]).stderr(Stdio::null()).kill_on_drop(true);
    let _websockify = websockify.spawn().expect("`make bench` installs websockify");
    eventually("websockify listens", async || TcpStream::connect(&source).is_ok()).await;

    let mut times: [Vec<Duration>; 3] = Default::default();
    for _ in 0..GAMES {
        times[0].extend(through_the_relay(&relay.address, &peer));
        times[1].extend(through_websockify(&source, &peer));
        times[2].extend(direct(&peer));
    }
    let [ours, theirs, direct] = times.map(|mut times| percentile(&mut times, 50));
    println!("A shot and its answer, the median of {}", GAMES * usize::from(SHOTS));
    println!("  relay {ours:.1?}, websockify {theirs:.1?}, direct TCP {direct:.1?}");
    println!(
        "  the relay takes {:.2} times as long as websockify, and {:.1} times as long as direct TCP",
        ours.div_duration_f64(theirs),
        ours.div_duration_f64(direct)
    );
}

fn through_the_relay(relay: &str, listener: &TcpListener) -> Vec<Duration> {
    let mut page = open(relay, "/ws/battleship");
    let connect = json!({"type": "connect", "name": "Ada", "address": address(listener)});
    page.send(Message::text(connect.to_string())).unwrap();
    let mut peer = accept(listener);
    send(&mut peer, "Bob\n");
    receive(&mut peer, "Ada\n");
    until(&mut page, "Bob");
    let play =
        |play| Message::text(json!({"type": "play", "move": play, "seen": u16::MAX}).to_string());
    let turn = |(x, y, shot): (u16, u16, String)| {
        let message = play(json!({"shot": {"x": x, "y": y}}));
        let time = timed(&mut page, message, &mut peer, &shot, "answer");
        send(&mut peer, &shot);
        until(&mut page, "shot");
        page.send(play(json!({"answer": false}))).unwrap();
        receive(&mut peer, "0\n");
        until(&mut page, "answer");
        time
    };
    shots().map(turn).collect()
}

fn through_websockify(source: &str, listener: &TcpListener) -> Vec<Duration> {
    let (mut page, mut peer) = (open(source, "/"), accept(listener));
    let turn = |(.., shot): (u16, u16, String)| {
        let time = timed(&mut page, Message::binary(shot.clone()), &mut peer, &shot, "0\n");
        send(&mut peer, &shot);
        page.read().unwrap();
        page.send(Message::binary("0\n")).unwrap();
        receive(&mut peer, "0\n");
        time
    };
    shots().map(turn).collect()
}

fn direct(listener: &TcpListener) -> Vec<Duration> {
    let (mut caller, mut peer) = (call(&address(listener)), accept(listener));
    let turn = |(.., shot): (u16, u16, String)| {
        let start = Instant::now();
        send(&mut caller, &shot);
        miss(&mut peer, &shot);
        receive(&mut caller, "0\n");
        start.elapsed()
    };
    shots().map(turn).collect()
}

/// From sending `message`, which `peer` gets as `shot`, to hearing `answer`.
fn timed(
    page: &mut Page,
    message: Message,
    peer: &mut TcpStream,
    shot: &str,
    answer: &str,
) -> Duration {
    let start = Instant::now();
    page.send(message).unwrap();
    miss(peer, shot);
    until(page, answer);
    start.elapsed()
}

fn miss(peer: &mut TcpStream, shot: &str) {
    receive(peer, shot);
    send(peer, "0\n");
}

fn until(page: &mut Page, wanted: &str) {
    while !page.read().unwrap().to_text().unwrap().contains(wanted) {}
}

fn shots() -> impl Iterator<Item = (u16, u16, String)> {
    (0..SHOTS).map(|n| (n % 10, n / 10)).map(|(x, y)| (x, y, format!("{x},{y}\n")))
}

fn free_port() -> TcpListener {
    TcpListener::bind("127.0.0.1:0").unwrap()
}

fn address(listener: &TcpListener) -> String {
    listener.local_addr().unwrap().to_string()
}

fn open(address: &str, path: &str) -> Page {
    let url = format!("ws://{address}{path}");
    client_with_config(url, call(address), Some(Client::config())).unwrap().0
}

fn call(address: &str) -> TcpStream {
    prepared(TcpStream::connect(address).unwrap())
}

fn accept(listener: &TcpListener) -> TcpStream {
    prepared(listener.accept().unwrap().0)
}

fn prepared(stream: TcpStream) -> TcpStream {
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
    stream
}

fn send(stream: &mut TcpStream, text: &str) {
    stream.write_all(text.as_bytes()).unwrap();
}

fn receive(stream: &mut TcpStream, expected: &str) {
    let mut bytes = vec![0; expected.len()];
    stream.read_exact(&mut bytes).unwrap();
    assert_eq!(bytes, expected.as_bytes());
}
