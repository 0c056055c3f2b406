//! No message or route carries a hidden fleet, or any key, to the wrong viewer.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    Relay,
    room::{Member, create, fleet, join, key, shot, watch},
};

/// Each fleet has a row of its own, which tells whose it is wherever it turns up.
struct Audit {
    relay: Relay,
    /// The host, the guest and a spectator.
    members: Vec<Member>,
    placed_by: Vec<(u8, usize)>,
    revealed: Vec<u8>,
}

/// The row of every ship, at any depth and under any name.
fn ships_in(value: &Value) -> Vec<u8> {
    match value {
        Value::Object(ship) if ship.contains_key("bow") => {
            vec![ship["bow"]["y"].as_u64().unwrap() as u8]
        }
        Value::Object(fields) => fields.values().flat_map(ships_in).collect(),
        Value::Array(items) => items.iter().flat_map(ships_in).collect(),
        _ => Vec::new(),
    }
}

impl Audit {
    async fn place(&mut self, player: usize, row: u8) {
        self.placed_by.push((row, player));
        self.act(player, json!({"place": fleet(row)})).await;
    }

    async fn act(&mut self, player: usize, action: Value) {
        self.members[player].act(action).await;
        self.check().await;
    }

    /// Reads all that each socket was sent, and asks afresh in every way that there is.
    async fn check(&mut self) {
        let (id, path) = (self.members[0].id(), self.members[0].path());
        let mut told = Vec::new();
        for member in &mut self.members {
            let you = member.latest().await["you"].as_u64().map(|you| you as usize);
            told.extend(member.heard.drain(..).map(|message| (you, message)));
        }
        for (viewer, message) in [
            (None, watch(&id)),
            (None, json!({"type": "watch", "room": id, "key": key(7)})),
            (Some(0), join(&id, 0)),
        ] {
            told.push((viewer, self.relay.enter(message).await.view));
        }
        for query in
            ["", "?round=0", "?round=1", "?round=2", "?round=3", &format!("?key={}&you=0", key(0))]
        {
            told.push((None, self.relay.json(&format!("{path}{query}")).await));
        }
        for (viewer, message) in told {
            assert!(!message.to_string().contains("c0ffee"), "a key in {message}");
            for row in ships_in(&message) {
                let own = viewer.is_some_and(|viewer| self.placed_by.contains(&(row, viewer)));
                assert!(own || self.revealed.contains(&row), "{viewer:?} was sent {message}");
            }
        }
    }

    async fn restart(&mut self) {
        self.check_files();
        self.relay.program.signal("KILL").await;
        self.relay.restart("").await;
        let id = self.members[0].id();
        self.members = Vec::new();
        for message in [join(&id, 0), join(&id, 1), watch(&id)] {
            self.members.push(self.relay.enter(message).await);
        }
        self.check().await;
    }

    fn check_files(&self) {
        let (file, log) = (self.relay.file(), self.relay.program.log());
        assert!(!log.contains(self.members[0].id().as_str().unwrap()));
        let stored = [file.with_extension("db-wal"), file].map(|file| fs::read(file).unwrap());
        let bytes = [&stored[0], &stored[1], log.as_bytes()].concat();
        for key in [
            &b"c0ffee00c0ffee"[..],
            b"c0ffee01c0ffee",
            b"\xc0\xff\xee\x00\xc0",
            b"\xc0\xff\xee\x01\xc0",
        ] {
            assert!(!bytes.windows(key.len()).any(|window| window == key));
        }
    }
}

#[tokio::test]
async fn a_fleet_shows_only_to_its_owner_until_its_match_is_over() {
    let relay = Relay::start("").await;
    let host = relay.enter(create()).await;
    let id = host.id();
    let mut audit = Audit { relay, members: vec![host], placed_by: vec![], revealed: vec![] };
    audit.place(0, 0).await;
    for message in [join(&id, 1), watch(&id)] {
        audit.members.push(audit.relay.enter(message).await);
    }
    audit.check().await;
    audit.place(1, 1).await;
    assert_eq!(ships_in(&audit.members[1].view), [1, 1]);
    for x in 0..5 {
        audit.act(1, shot(x, 0)).await;
        audit.members[1].may_not(shot(9, 9), "out_of_turn").await;
        audit.act(0, shot(x, 1)).await;
    }
    audit.restart().await;
    audit.revealed.extend([0, 1]);
    audit.act(1, shot(5, 0)).await;
    assert_eq!(ships_in(&audit.members[2].view), [0, 0, 1, 1]);

    // A fleet that is placed early for a rematch, while the last match is still on show.
    audit.act(1, json!("rematch")).await;
    audit.place(1, 2).await;
    audit.restart().await;
    audit.act(0, json!("rematch")).await;
    audit.place(0, 3).await;
    audit.act(0, shot(0, 2)).await;
    audit.revealed.extend([2, 3]);
    audit.act(1, json!("resign")).await;

    // Fleets that never play: one withdrawn, and one whose match is called off.
    audit.act(0, json!("rematch")).await;
    audit.place(0, 4).await;
    audit.act(0, json!("leave")).await;
    audit.act(0, json!("rematch")).await;
    audit.place(0, 5).await;
    audit.act(1, json!("rematch")).await;
    audit.act(1, json!("leave")).await;
    audit.restart().await;
}
