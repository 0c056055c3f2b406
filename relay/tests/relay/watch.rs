//! `relay battleship watch`.

use serde_json::Value;

use crate::support::{Framing, Peer, Program, Student, contains, listener};

/// The watch, the connector and the listener.
async fn between(options: &str) -> (Program, Peer, Peer) {
    let (listener, address) = listener().await;
    let mut watch =
        Program::start("", &format!("battleship watch --listen 0 --connect {address} {options}"));
    let connector = Peer::call(&watch.address().await).await;
    (watch, connector, Peer::accept(&listener).await)
}

#[tokio::test]
async fn bytes_pass_unchanged_and_each_message_is_told_as_it_happens() {
    let (mut watch, mut connector, mut listener) = between("").await;
    connector.send("Ada\r\n").await;
    listener.receives("Ada\r\n").await;
    contains(&watch.line().await, "connector  Ada\\r\\n       name: Ada");
    listener.send("\x1b[2JBob\n").await;
    connector.receives("\x1b[2JBob\n").await;
    connector.send("(2, 8)\n").await;
    listener.receives("(2, 8)\n").await;
    drop(listener);
    assert_eq!(connector.rest().await, "");
    drop(connector);
    let ended = watch.end().await;
    contains(&ended.out, "shot at 2,8");
    contains(&ended.out, "The connector is at fault. Puts brackets");
    assert!(ended.code == Some(1) && !ended.out.contains('\x1b'));
}

#[tokio::test]
async fn two_programs_that_understand_each_other_finish() {
    for framing in [Student::PERFECT.framing, Framing::Raw, Framing::JavaUtf] {
        let (mut watch, mut connector, mut listener) = between("--json").await;
        let student = Student { framing, ..Student::PERFECT };
        let won =
            tokio::join!(student.play(&mut connector, false), student.play(&mut listener, true));
        assert_eq!(won, (Some(true), Some(false)));
        drop((connector, listener));
        let ended = watch.end().await;
        let said: Value = serde_json::from_str(&ended.out).unwrap();
        assert_eq!((ended.code, &said["winner"]), (Some(0), &"connector".into()), "{ended:?}");
        let verdict = if framing == Student::PERFECT.framing { "pass" } else { "fail" };
        assert_eq!([&said["connector"]["verdict"], &said["listener"]["verdict"]], [verdict; 2]);
    }
}

#[tokio::test]
async fn the_side_that_crashes_or_hangs_on_a_proper_message_is_at_fault() {
    for crashes in [true, false] {
        let (mut watch, mut connector, mut listener) = between("--json --timeout 3").await;
        connector.send("Ada\n").await;
        listener.receives("Ada\n").await;
        listener.send("Bob\n").await;
        connector.receives("Bob\n").await;
        connector.send("9,4\n").await;
        listener.receives("9,4\n").await;
        let _kept = (!crashes).then_some(listener);
        let said: Value = serde_json::from_str(&watch.end().await.out).unwrap();
        assert_eq!([&said["at_fault"], &said["listener"]["first_cause"]], ["listener", "answer"]);
        assert_eq!(said["connector"]["verdict"], "no_verdict");
        contains(&said["cause"], "9,4");
    }
}
